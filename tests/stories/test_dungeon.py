"""Dungeons, from `/dungeon` to the leaderboard."""

import io
import re

import pytest
from PIL import Image

from benchmarks.dungeon_party import choose
from bot.core.cards.routes import Action
from rules.dungeon import GAME, Delve
from tests.support.matches import board, cards, lobby, make, start, stored_state
from tests.support.reading import (
    actions,
    control,
    controls,
    everything,
    last,
    offered,
    refused,
    text,
)

# What the card says at each of the article's nine types of encounter, and at the end.
SCENES = {
    "item": {"en": "Who takes it", "ru": "Кто возьмёт"},
    "monsters": {"en": "You meet a (group|band) of", "ru": "Вы встретили (группу|отряд)"},
    "key item": {"en": "picks up the", "ru": "подбирает находку"},
    "information": {"en": "It takes Intelligence", "ru": "Нужен Интеллект"},
    "trade": {"en": r"You pay \d+ gold", "ru": r"Вы платите \d+ золот"},
    "modifier": {"en": "feels it at once|never be quite the same", "ru": "перемену|меняется"},
    "obstacle": {"en": "failing hurts", "ru": "за неудачу платят"},
    "wall": {"en": "It is a very good wall", "ru": "Очень хорошая стена"},
    "trap": {"en": "the one it was waiting for", "ru": "ко двору"},
    "victory": {"en": "The guardian is slain", "ru": "Страж повержен"},
}
SEED = 18


async def peek(server):
    return Delve.model_validate(await stored_state(server))


async def take_hero(server, person, role):
    await person.choose(board(server), Action.LOBBY, "join:role", role)


async def move(server, person):
    await make(person, board(server), choose(state := await peek(server), GAME.to_move(state)[0]))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_live_party_meets_all_nine_encounters_and_wins_without_its_absent_member(
    server, language
):
    server.dice.seed(SEED)
    pyotr, anna, absent = server.pyotr, server.anna, server.gm
    await pyotr.slash("dungeon")
    await lobby(server, pyotr, ":more")
    for person, role in ((anna, "cleric"), (absent, "wizard")):
        await take_hero(server, person, role)
    await start(server, "lead=anybody")
    assert sorted(server.pinged(board(server))) == sorted([anna.id, absent.id])

    seen, posted = [text(board(server))], len(cards(server))
    while Action.MATCH_MOVE in actions(board(server)):
        if len(seen) == 20:
            await server.simulator.restart()
        await move(server, (pyotr, anna)[len(seen) % 2])
        seen.append(text(board(server)))

    story = "\n".join(seen)
    assert [name for name, words in SCENES.items() if not re.search(words[language], story)] == []
    assert 30 <= len(seen) <= 55
    assert len(cards(server)) == posted + 1, "only the end is announced"
    top = text(await server.stranger.slash("games top", game="dungeon"))
    assert all(name in top for name in ("pyotr", "anna", "gm"))


async def test_one_player_runs_six_heroes_and_each_can_be_picked(server):
    await server.pyotr.slash("dungeon")
    for role in ("warrior", "burglar", "cleric", "druid", "wizard"):
        await lobby(server, server.pyotr, ":more")
        await take_hero(server, server.pyotr, role)
    assert "6" in refused(await server.anna.choose(board(server), Action.LOBBY, "role", "druid"))
    await start(server)
    while "Who takes it?" not in text(board(server)):
        await move(server, server.pyotr)
    shown = [one for c in controls(board(server)) for one in c.get("options", [c])]
    labels = {one.get("value") or one["custom_id"].partition("|")[2]: one["label"] for one in shown}
    for at, hero in enumerate((await peek(server)).heroes):
        assert hero.name["en"] in labels[f"who:{at}"]


async def test_picking_a_class_changes_ones_hero(server):
    await server.pyotr.slash("dungeon")
    for person, role in ((server.pyotr, "druid"), (server.anna, "cleric"), (server.anna, "wizard")):
        await take_hero(server, person, role)
    assert "already have your place" in refused(await lobby(server, server.anna, ":join"))
    await start(server, "hirelings=no")
    assert [hero.calling_id for hero in (await peek(server)).heroes] == ["druid", "wizard"]


async def test_a_party_waits_for_its_leader_and_a_late_one_only_loses_the_lead(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.pyotr, ":more")
    await lobby(server, server.anna, ":join")
    await start(server, "timer=12")
    assert "not your turn" in refused(await make(server.anna, board(server), "rest"))
    before = await peek(server)
    for _ in range(2):  # Misses that are not in a row cost neither of his seats.
        await server.wait(13)
        assert "pyotr ran out of time" in text(board(server))
        assert (await peek(server)).but(company=None, decisions=0, last_seat=None) == before.but(
            company=None
        )
        for person in (server.anna, server.pyotr, server.anna):
            await make(person, board(server), "pass")
        assert server.pinged(board(server)) == [server.pyotr.id]
    assert "Computer" not in everything(server.channel)


async def test_hirelings_join_a_lone_player_and_anybody_may_read_the_pages(server):
    await server.pyotr.slash("dungeon")
    await start(server)
    card = board(server)
    assert Image.open(io.BytesIO(server.download(card))).format == "PNG"
    party = refused(await server.stranger.click(card, Action.MATCH_PAGE, "party"))
    assert re.findall(r"(\w+) of level 5", party) == ["warrior", "cleric", "burglar", "wizard"]
    assert party.count("hireling") == 3
    assert len(re.findall(r"spells \d/\d/\d", party)) == 2
    page = await server.stranger.click(card, Action.MATCH_PAGE, "notes")
    notes = refused(page)
    strip, whole = (Image.open(io.BytesIO(server.download(one))) for one in (card, last(page)))
    assert strip.width == whole.width
    assert strip.height < 0.6 * whole.height
    assert f"You are at {(await peek(server)).at}" in notes
    places = offered(card, Action.MATCH_MOVE, "|go")
    assert places
    assert all(place.removeprefix("go:") in notes for place in places)
    assert "slay the guardian" in refused(await server.anna.click(card, Action.HOW_TO_PLAY))


async def test_a_stranger_a_late_click_and_a_made_up_move_change_nothing(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.anna, ":join")
    await start(server, "lead=anybody")
    menu = control(board(server), Action.MATCH_MOVE, "|camp")["custom_id"]
    before = await peek(server)
    assert "/dungeon" in refused(await server.stranger.press(board(server), menu, "rest"))
    assert "cannot be done now" in refused(
        await server.anna.press(board(server), menu, "cast:raise_dead")
    )
    assert await peek(server) == before
    await server.anna.press(board(server), menu, "rest")
    assert "Day 2, 6:00 · last move: anna" in text(board(server))
    assert "/games mine" in refused(await server.pyotr.press(board(server), menu, "rest"))
    assert (await peek(server)).decisions == 1


async def test_the_party_goes_on_with_the_hero_of_a_player_who_resigns(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.anna, ":join")
    await start(server, "hirelings=no")
    question = await server.pyotr.click(board(server), Action.RESIGN_QUESTION)
    await server.pyotr.click(question, Action.RESIGN)
    await move(server, server.anna)
    state = await peek(server)
    assert (state.last_seat, state.standing) == (1, [0, 1])
    assert "(🤖 pyotr)" in text(board(server))
