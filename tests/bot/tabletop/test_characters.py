"""Characters who are made in one form."""

import json

import pytest

from bot.core.cards.routes import Action
from bot.core.tables import JournalRow
from tests.support.pictures import picture
from tests.support.reading import (
    actions,
    control,
    controls,
    everything,
    markdown,
    number,
    offered,
    refused,
    text,
)
from tests.support.sheets import MIRA


def boxes(form):
    inputs = (one["component"] for one in form.modal["components"])
    return {one["custom_id"]: one for one in inputs}


async def test_a_name_is_enough_and_plays_at_once(freeform):
    form = await freeform.stranger.slash("character create")
    assert [key for key, box in boxes(form).items() if box["required"]] == ["name"]
    assert next(iter(boxes(form))) == "name"
    await freeform.stranger.submit(form, name="Pip")
    assert "Pip joins the party" in everything(freeform.channel)
    assert "Pip · awaited" in text(freeform.board())


async def test_a_sheet_shows_all_that_was_typed(freeform):
    sheet = await freeform.pyotr.slash("sheet", character="mira")
    for shown in ("three ports", "9/9", "Spell slots 2/3", "Sleight of Hand 6", "1d20+Dex"):
        assert shown in text(sheet)
    assert "(https://example.com/sheets/mira)" in markdown(sheet)
    assert actions(sheet) == [Action.SHOW_SHEET]  # He can turn to his own, but not edit hers.


async def test_a_refused_form_hands_back_what_was_typed(freeform):
    answer = refused(
        await freeform.stranger.create(name="Pip", description="Small.", numbers="Str high")
    )
    assert "“Str high” cannot be read" in answer
    assert "Small." in answer
    assert "already called" in refused(await freeform.stranger.create(name="MIRA"))


async def test_with_approval_a_sheet_waits_is_returned_and_is_approved(freeform):
    gm, pip, home = freeform.gm, freeform.stranger, freeform.channel
    await gm.slash("campaign edit", approval=True)
    await pip.create(name="Pip", numbers="Str 30")
    first = home.last_message
    admit = control(first, Action.ADMIT)["custom_id"]
    assert freeform.pinged(first) == [gm.id]
    assert "waiting for the GM" in refused(await pip.slash("say", text="Hello"))
    assert "GM" in refused(await pip.at(home).click(first, Action.ADMIT))

    card = await gm.click(await gm.slash("desk"), Action.ENTRY)
    await gm.submit(await gm.click(card, Action.DECLINE_FORM), text="Too strong.")
    form = await pip.click(await pip.slash("todo"), Action.SHEET_FORM)
    assert boxes(form)["numbers"]["value"] == "Str: 30"
    await pip.submit(form, name="Pip", numbers="Str 3")
    assert "no longer awaits" in refused(await gm.at(home).press(first, admit))
    await gm.at(home).click(home.last_message, Action.ADMIT)
    assert "Str 3" in text(await pip.slash("sheet"))

    await gm.undo(number(home.last_message))
    assert "Pip" not in text(freeform.board())
    assert "Pip: a sheet to approve" in text(await gm.slash("desk"))


async def test_a_player_reads_their_sheet_while_it_waits(freeform):
    gm, pip, home = freeform.gm, freeform.stranger, freeform.channel
    await gm.slash("campaign edit", approval=True)
    await pip.create(name="Pip", numbers="Str 30")
    for shown in (await pip.slash("sheet"), await pip.click(freeform.board(), Action.SHOW_SHEET)):
        assert "with the GM" in refused(shown)
        assert "Str 30" in text(shown)

    form = await gm.at(home).click(home.last_message, Action.DECLINE_FORM)
    await gm.at(home).submit(form, text="Too strong.")
    shown = await pip.slash("sheet")
    assert "has returned" in refused(shown)
    assert boxes(await pip.click(shown, Action.SHEET_FORM))["name"]["value"] == "Pip"


async def test_a_second_character_who_waits_can_be_read_and_edited(freeform):
    pyotr = freeform.pyotr
    await freeform.gm.slash("campaign edit", approval=True)
    await pyotr.create(name="Wolf", numbers="Bite 4")

    assert "Axe" in text(await pyotr.slash("sheet"))
    assert "Bite 4" in text(await pyotr.slash("sheet", character="wolf"))
    which = await pyotr.slash("character edit")
    bram, wolf = controls(which)
    assert (bram["label"], wolf["label"]) == ("Bram", "Wolf")
    assert boxes(await pyotr.press(which, wolf["custom_id"]))["name"]["value"] == "Wolf"


async def test_a_returned_first_sheet_is_mended_from_any_channel(freeform):
    gm, home = freeform.gm, freeform.channel
    await gm.slash("campaign edit", approval=True)
    await freeform.stranger.create(name="Pip")
    await gm.submit(await gm.at(home).click(home.last_message, Action.DECLINE_FORM), text="No.")
    pip = freeform.stranger.at(freeform.guild.create_text_channel("tavern"))
    todo = await pip.slash("todo")
    await pip.submit(await pip.click(todo, Action.SHEET_FORM), name="Pippa")
    assert "Pippa: a sheet for the GM to approve" in text(home.last_message)


async def test_the_chronicle_lists_a_character_with_only_their_player(freeform):
    assert "- **Bram** (pyotr)" in await freeform.chronicle()


async def test_an_edit_tells_the_table_of_numbers_and_never_overwrites_play(freeform):
    anna = freeform.anna
    stale = await anna.slash("character edit")
    await anna.slash("track", value="hp", amount="-4", reason="Thorns")
    assert "changed while" in refused(await anna.submit(stale, **MIRA))
    await anna.submit(await anna.slash("character edit"), name="Mira", numbers="HP 5/9\nDex 5")
    assert "Dex 4 → 5" in text(freeform.channel.last_message)
    forged = await freeform.pyotr.press(freeform.board(), "k1:sheet_form:2:0:")
    assert "another player's" in refused(forged)


async def test_changes_to_different_tracks_are_undone_apart(freeform):
    gm = freeform.gm
    hit = await gm.slash("gm adjust", target="everybody", value="HP", amount="-10")
    assert "Bram: HP 12 → 2/12" in text(hit)
    assert "Mira: HP 9 → 0/9" in text(hit)
    await freeform.anna.slash("track", value="slots", amount="-1")
    assert "HP 0 → 9/9" in text(await gm.slash("gm undo", number=number(hit)))
    await gm.undo(number(hit))
    assert "HP 9/9 · Spell slots 1/3" in text(freeform.board())
    assert "GM" in refused(
        await freeform.anna.slash("gm adjust", target="Mira", value="HP", amount="1")
    )
    assert "another player's" in refused(
        await freeform.anna.slash("track", value="HP", amount="1", character="Bram")
    )


async def test_a_player_with_two_characters_is_awaited_once_and_goes_away_with_both(freeform):
    anna = freeform.anna
    await anna.create(name="Owl", numbers="Feathers 3/3\nPeck: 1d4")
    assert "Owl" in text(await anna.slash("track", value="Feathers", amount="-1"))
    assert "Owl" in text(await anna.slash("roll", dice="peck"))
    sheet = await anna.slash("sheet")
    other = await anna.choose(sheet, Action.SHOW_SHEET, None, *offered(sheet, Action.SHOW_SHEET))
    assert "Feathers" in text(other)
    assert actions(await anna.slash("character edit")) == [Action.SHEET_FORM] * 2

    await anna.slash("say", text="Hoo.", speaker="Owl")
    assert "Mira · posted" in text(freeform.board())
    await freeform.gm.slash("gm masterpost", text="Night falls.")
    await anna.slash("away", days=3)
    assert text(freeform.board()).count("· away") == 2
    await anna.slash("back")
    assert text(freeform.board()).count("· awaited") == 3


async def test_a_retired_character_stays_readable(freeform):
    anna = freeform.anna
    await anna.click(await anna.slash("character retire"), Action.RETIRE_SHEET)
    assert "Mira" not in text(freeform.board())
    assert "out of play" in text(await anna.slash("sheet", character="Mira"))


async def test_a_portrait_is_uploaded(freeform):
    sheet = await freeform.anna.slash("character portrait", image=picture())
    assert sheet.response.embeds[0].author.icon_url.startswith("https://")


async def test_an_erasure_takes_every_character_and_a_waiting_sheet(freeform):
    anna = freeform.anna
    await anna.create(name="Owl", description="Moults in spring.")
    await freeform.gm.slash("campaign edit", approval=True)
    await anna.create(name="Cat", description="Steals herring.")
    await anna.erase()
    stored = await freeform.stored()
    assert not [
        one
        for one in ("three ports", "sheets/mira", "Moults", "herring", str(anna.id))
        if one in stored
    ]
    assert "Owl" not in text(freeform.board())
    assert "approve" not in text(await freeform.gm.slash("desk"))


@pytest.mark.parametrize(
    "damage",
    [{"portrait": "http://x"}, {"link": "a) [b](c"}, {"name": ""}, {"rolls": {"Axe": "1d20+Nil"}},
     {"tracks": {"HP": {"left": 3, "most": 2}}}, {"kind": "other"}],
)  # fmt: skip
async def test_an_import_refuses_a_sheet_that_no_form_could_have_made(freeform, damage):
    archive = json.loads(freeform.download(await freeform.gm.slash("campaign export")))
    archive["characters"][0]["body"] |= damage
    gm = freeform.gm.at(freeform.guild.create_text_channel("there"))
    answer = await gm.slash("campaign import", file=("a.json", json.dumps(archive).encode()))
    assert "characters.0.body" in refused(answer)


async def test_the_largest_party_fits_every_card(freeform):
    gm, numbers = freeform.gm, "\n".join(f"{'Long name ' * 3}{at}: 9/10" for at in range(60))
    players = [freeform.join(f"p{at}") for at in range(4)]
    for at in range(18):
        await players[at // 5].create(
            name=f"{at} {'W' * 70}", description="d" * 2000, numbers=numbers
        )
        if at == 4:
            assert "can have 5" in refused(await players[0].slash("character create"))
    assert "can have 20" in refused(await freeform.anna.slash("character create"))
    await gm.slash("turns start")
    await gm.slash("gm ask", character="all", dice="d20")
    await gm.slash("gm adjust", target="all", value="Long name Long name Long name 7", amount="-1")
    for command in ("desk", "scene board", "scene cast", "campaign info", "campaign story", "log"):
        assert "WWW" in str([text(shown := await gm.slash(command)), controls(shown)])


async def test_a_character_who_joins_while_their_player_is_away_is_away(freeform):
    await freeform.anna.slash("away", days=3)
    await freeform.anna.create(name="Owl")
    assert "Owl · away" in text(freeform.board())


async def test_nor_can_a_redoing_bring_one_back_who_missed_the_absence(freeform):
    await freeform.anna.create(name="Owl")
    await freeform.gm.undo(number(freeform.channel.last_message))
    undoing = number(freeform.channel.last_message)
    away = await freeform.anna.slash("away", days=3)
    assert f"#{number(away)}" in refused(await freeform.gm.slash("gm undo", number=undoing))


async def test_a_character_brought_back_from_retirement_shares_their_players_absence(freeform):
    await freeform.anna.create(name="Owl")
    question = await freeform.anna.slash("character retire", character="Owl")
    await freeform.anna.click(question, next(iter(actions(question))))
    retirement = max(row.number for row in await freeform.rows(JournalRow.__table__.select()))
    await freeform.anna.slash("away", days=3)
    await freeform.gm.undo(retirement)
    assert "Owl · away" in text(freeform.board())


async def test_a_sheet_gives_its_name_once(freeform):
    await freeform.stranger.create(name="Pip")
    for name in ("Mira", "Pip"):
        for share in (False, True):
            shown = await freeform.gm.slash("sheet", character=name, share=share)
            assert text(shown).startswith(name)
            assert text(shown).count(name) == 1
