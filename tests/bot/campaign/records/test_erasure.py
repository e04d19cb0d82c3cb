"""An erasure takes all of one person, and nothing of anybody else's."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import (
    actions,
    messages,
    number,
    refused,
    text,
)
from tests.support.sheets import zoe


async def traces(table, *words):
    stored = await table.stored()
    return [one for one in words if str(one) in stored]


async def test_a_house_ruled_move_is_erased_and_its_rule_stays(table):
    form = await table.gm.slash("house move", move="rest")
    await table.gm.submit(form, name="Bivouac", text="Make camp.", full="All are rested.")
    entry = number(await table.pyotr.slash("move", move="rest", text="I snore."))
    await table.pyotr.submit(
        await table.pyotr.menu("Edit post", table.shown(entry)), text="I doze."
    )
    assert "Your data is erased" in refused(await table.pyotr.erase())
    assert await traces(table, "I snore", "I doze", "Спокоен", "pyotr", table.pyotr.id) == []
    assert "All are rested." in text(await table.gm.slash("log", number=entry))


async def test_a_co_gm_leaves_no_reason_clock_or_note(table):
    helper = table.join("helper").at(table.scene)
    await table.gm.slash("campaign add-gm", member=helper)
    await helper.slash("clock new", name="Helper's doom")
    await table.gm.slash("clock tick", name="Helper's doom")
    await helper.slash("clock new", name="Second thoughts")
    await table.gm.slash("clock remove", name="Second thoughts")
    await helper.undo(number(await table.anna.slash("roll", dice="d6")), "Rolled too soon")
    await table.stranger.click(await table.stranger.upload(zoe()), Action.SUBMIT)
    form = await helper.click(table.channel.last_message, Action.RETURN_FORM)
    await helper.submit(form, text="Too clever by half")
    await helper.erase()
    gone = ("doom", "Second thoughts", "too soon", "clever", "helper", helper.id)
    assert await traces(table, *gone) == []
    assert "1/6" in text(table.board())


async def test_a_co_gm_who_never_acted_is_erased_too(table):
    for command in ("add-gm", "remove-gm"):
        await table.gm.slash(f"campaign {command}", member=table.stranger)
    await table.stranger.erase()
    assert await traces(table, "stranger", table.stranger.id) == []


async def test_a_nudged_player_and_an_unposted_nudge_leave_no_id(table):
    table.env.inject_error("POST", "/channels/*/messages", status=503, times=None)
    await table.wait(37)
    await table.anna.erase()
    assert await traces(table, table.anna.id) == []


async def test_a_passenger_owes_no_escape_from_a_wreck_that_was_scrapped(table):
    for rider in (table.pyotr, table.anna):
        await rider.slash("move", move="board_mech", target="Самовар")
    table.dice.load(*[5] * 10)
    await table.gm.slash("gm damage", target="Anna", dice=10)
    assert "Escape" in refused(await table.anna.slash("todo"))
    await table.pyotr.erase()
    assert "Escape" not in refused(await table.anna.slash("todo"))


async def test_a_reply_to_an_erased_players_whisper_is_refused_with_its_words(table):
    whisper, _ = messages(await table.pyotr.slash("whisper", text="Psst."))
    form = await table.gm.click(
        await table.gm.slash("log", number=number(whisper)), Action.WHISPER_FORM
    )
    await table.pyotr.erase()
    reply = refused(await table.gm.submit(form, text="What is it?"))
    assert "has erased their data" in reply
    assert "What is it?" in reply


@pytest.mark.parametrize("who", ["stranger", "pyotr"])
async def test_an_erasure_leaves_everybody_elses_actions_undoable(table, who):
    table.dice.load(3, 3)
    hit = number(await table.gm.slash("gm damage", target="Anna", dice=2))
    await getattr(table, who).slash("roll", dice="d6", comment="just passing")
    await getattr(table, who).erase()
    await table.gm.undo(hit)
    assert "Breath 4/4" in text(table.board())
    assert await traces(table, "just passing") == []


async def test_no_undoing_brings_an_erased_player_back(table):
    await table.pyotr.slash("away", days=3, order="Guard my samovar")
    await table.pyotr.slash("back")
    approval = number(await table.enlist(table.stranger, zoe()))
    await table.gm.undo(approval)
    await table.gm.undo(number(await table.pyotr.slash("move", move="rest", text="I snore.")))
    for person in (table.pyotr, table.stranger):
        await person.erase()
    for entry in range(int(text(await table.gm.slash("log")).split("#")[1].split()[0]), 0, -1):
        if Action.UNDO_FORM in actions(await table.gm.slash("gm undo", number=entry)):
            await table.gm.undo(entry)
        gone = ("Guard my", "I snore", "Спокоен", "Counts every", table.pyotr.id, table.stranger.id)
        assert await traces(table, *gone) == [], entry
    assert "Пётр" not in text(await table.gm.slash("campaign info"))


async def test_a_player_whose_approval_was_undone_leaves_no_name(table):
    late = table.join("latecomer")
    await table.gm.undo(number(await table.enlist(late, zoe())))
    await late.erase()
    assert await traces(table, "latecomer", late.id) == []
