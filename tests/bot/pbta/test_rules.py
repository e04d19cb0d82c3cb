"""A game's rules: brought from Foundry, read, added to and replaced."""

import re

import pytest

from bot.core.cards.routes import Action
from rules.pbta import game_file
from tests.support import rounds
from tests.support.pbta import MOVES, OLDER, create
from tests.support.reading import actions, everything, messages, number, refused, text


def file(words):
    return "game.toml", words.encode()


@pytest.fixture
async def errantry(server):
    await server.gm.slash("campaign start", name="Errantry", rules=file(OLDER))
    await create(server.anna, "Wynn", stats="Grit 1, Charm 2")
    return await server.gather("The bridge")


async def test_a_foundry_file_leads_to_a_first_roll_and_its_gm_hears_what_is_unused(server):
    started = await server.gm.slash("campaign start", name="Errantry", rules=file(OLDER))
    [report] = [one for one in messages(started) if one.ephemeral]
    for unused in ("rollShifting", "npc", "friends (TextMany)", "customLabel", "success (10+)"):
        assert unused in text(report)
    await server.gm.click(report, Action.PBTA_EXPERIENCE)

    await create(server.anna, "Wynn", stats="Old Lore +1")
    server.dice.load(2, 3)
    rolled = text(await server.anna.slash("move", move="plain_roll", stat="lore"))
    assert "6 — Trouble..." in rolled
    assert "Lessons" not in rolled


async def test_a_bad_or_misplaced_file_starts_nothing(server):
    async def start(words):
        return refused(await server.gm.slash("campaign start", name="X", rules=file(words)))

    assert "rollResults: no range has a total of 7" in await start(OLDER.replace("7-9", "8-9"))
    assert "/house upload" in await start(MOVES)
    assert "Kolmogorov World" in await start('format = "kolmogorov-rules"\n' + MOVES)
    assert "/character import" in await start('{"format": "kolmogorov-sheet"}')
    assert "/campaign start" in refused(await server.gm.slash("campaign info"))


async def test_a_gm_writes_a_playbook_and_a_long_move_in_forms(errantry):
    gm, anna, long = errantry.gm, errantry.anna, "When you swear, " + "mean it. " * 400 + "Amen."
    assert "GM" in refused(await anna.slash("house move", move="Swear"))
    await gm.submit(await gm.slash("house playbook", playbook="Knight"), name="Knight")
    boxes = {"name": "Swear", "text": long, "stat": ["grit"], "playbook": ["knight"]}
    form = await gm.slash("house move", move="Swear")
    assert "10+, 7-9, 6-" in refused(await gm.submit(form, results="8+: Heard.", **boxes))
    await gm.submit(await gm.slash("house move", move="Swear"), results="10+: Heard.", **boxes)
    form = await gm.slash("house playbook", playbook="knight")
    await gm.submit(form, name="Knight", stats="Grit +3", moves="swear")

    await create(errantry.pyotr, "Kay", "knight")
    errantry.dice.load(4, 3, 1, 1)
    assert "Heard." in text(await errantry.pyotr.slash("move", move="swear"))
    missed = await errantry.pyotr.slash("move", move="swear")
    assert "Amen." not in text(missed)
    page = await gm.click(missed, Action.PBTA_RULE)
    assert "Amen." in text(page)

    await gm.click(page, Action.PBTA_WITHDRAW)
    assert "no move" in refused(await errantry.pyotr.slash("move", move="swear"))
    assert "Heard." in await errantry.chronicle()


async def test_the_file_is_replaced_in_play_and_the_former_one_brings_it_all_back(errantry):
    gm, anna = errantry.gm, errantry.anna
    assert "GM" in refused(await anna.slash("house upload", file=file(MOVES)))
    await gm.slash("house upload", file=file(MOVES))
    await anna.slash("track", value="harm", amount="3")
    call = await gm.slash("gm ask", character="Wynn", move="parley")
    other = re.sub("charm|harm", lambda word: {"charm": "poise"}.get(word[0], "ruin"), OLDER)

    replaced = await gm.slash("house upload", file=file(other))

    assert "Withdrawn: Parley" in everything(errantry.channel)
    assert "Harm" not in text(await anna.slash("sheet"))
    assert "Ruin 0/6" in text(errantry.board())
    assert "Withdrawn: Parley" in refused(replaced)
    assert "No longer on the sheets: Charm, Harm" in refused(replaced)
    assert "rules have changed" in refused(await anna.click(call, Action.PBTA_CALL))
    assert "to answer" not in text(errantry.board())
    await gm.slash("house upload", file=errantry.attachments(replaced)[0])
    assert f"to answer #{number(call)}" in text(errantry.board())
    assert "Harm 3/6" in text(await anna.slash("sheet"))
    errantry.dice.load(4, 4)
    await anna.click(call, Action.PBTA_CALL)
    assert "10 — Done!" in text(errantry.shown(number(call) + 3))


async def test_the_exported_file_is_the_same_game(ferry):
    exported = ferry.download(await ferry.gm.slash("house export"))
    assert game_file.read(exported).moves == game_file.example().moves


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_page_is_drawn_and_none_speaks_of_hussars(ferry, language):
    shown = [await ferry.anna.slash(one) for one in ("rules", "help", "sheet", "house list")]
    shown += [await ferry.gm.slash(one) for one in ("help", "desk", "campaign info", "house list")]
    for key, entry in game_file.example().pages.items():
        shown.append(page := await ferry.anna.slash("rules", query=key))
        assert entry.text[language] in text(page)
        assert Action.PBTA_WITHDRAW not in actions(page)
        await ferry.wait(0.01)
    shown.append(await ferry.anna.slash("attack"))

    words = "\n".join([*map(text, shown), everything(ferry.channel), everything(ferry.scene)])
    assert not re.search(r"(?i)hussar|\bmechs?\b|гусар|палаш|kolmogorov", words)


async def test_a_call_for_a_stat_that_is_gone_is_not_awaited(errantry):
    gm, anna = errantry.gm, errantry.anna
    one = await gm.slash("gm ask", character="Wynn", move="charm")
    several = await gm.slash("gm ask", character="Wynn")
    await gm.slash("house upload", file=file(OLDER.replace('charm = "Charm"', "")))

    assert text(await gm.slash("desk")).count("must roll") == 1
    assert "rules have changed" in refused(await anna.click(one, Action.PBTA_CALL))
    assert "no stat “Charm”" in refused(await anna.click(several, Action.PBTA_CALL, "charm"))


async def test_a_roll_is_corrected_after_its_move_is_withdrawn(errantry):
    gm = errantry.gm
    await gm.slash("house upload", file=file(MOVES))
    errantry.dice.load(2, 2)
    missed = await errantry.anna.slash("move", move="parley")
    await gm.click(await gm.slash("rules", query="parley"), Action.PBTA_WITHDRAW)

    corrected = text(await gm.slash("gm correct", number=number(missed), bonus=1, reason="Aid"))

    assert "7 — Nearly" in corrected
    assert "Lessons 1 → 0/5" in corrected


async def test_a_pasted_move_rolls_what_it_says_and_keeps_its_emphasis(errantry):
    gm, words = errantry.gm, "When you *wade in*, **roll+GRIT**. On a 10+, you are through."
    form = await gm.slash("house move", move="Cut & Thrust")
    rolls = rounds.boxes(form)["stat"]["component"]["options"]
    untouched = [one["value"] for one in rolls if one["default"]]
    page = await gm.submit(form, name="Cut & Thrust", text=words, stat=untouched)
    errantry.dice.load(3, 3)

    rolled = text(await errantry.anna.slash("move", move="cut and thrust"))

    assert "7 — Nearly" in rolled
    for shown in (rolled, text(page)):
        assert "When you wade in, roll+GRIT." in shown


async def test_a_gm_hears_of_a_move_in_a_file_that_was_given_no_roll(errantry):
    report = await errantry.gm.slash("house upload", file=file(MOVES.replace('stat = "Charm"', "")))
    assert "are not rolled: Parley\n" in refused(report)
