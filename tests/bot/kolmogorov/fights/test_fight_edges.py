"""Exchanges that something interrupts. The hussars' numbers are in `test_fights`."""

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, everything, number, offered, refused, text
from tests.support.sheets import ANNA


@pytest.fixture
async def fight(table):
    """Both in Anna's mech, near a picket."""
    for pilot in (table.anna, table.pyotr):
        await pilot.slash("move", move="board_mech", target="Kettle")
    await table.gm.slash("foe add", foe="picket")
    return table


async def todo(person):
    return refused(await person.slash("todo"))


async def test_first_aid_spares_the_roll_against_death_until_it_is_undone(table):
    table.dice.load(*[2] * 7)
    await table.gm.slash("gm damage", target="Anna", dice=7)
    assert "Face death" in await todo(table.anna)
    table.dice.load(6, 6)
    aid = await table.pyotr.slash("move", move="first_aid", target="Anna")
    assert "Face death" not in await todo(table.anna)
    assert "❗" not in everything(table.scene)
    await table.gm.undo(number(aid))
    assert "Face death" in await todo(table.anna)


async def test_so_does_the_approval_of_a_healthy_sheet(table):
    healthy = await table.anna.export()
    table.dice.load(*[2] * 7)
    await table.gm.slash("gm damage", target="Anna", dice=7)
    assert "Face death" in await todo(table.anna)
    await table.enlist(table.anna, healthy)
    assert "Face death" not in await todo(table.anna)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm adjust", {"target": "Kettle", "value": "hull", "amount": "1", "reason": "Tape"}),
        ("gm death", {"character": "Anna"}),
    ],
)
async def test_nobody_must_escape_a_wreck_that_they_are_no_longer_in(fight, command, options):
    fight.dice.load(*[2] * 12)
    await fight.gm.slash("gm damage", target="Kettle", dice=12)
    assert "wreck" in await todo(fight.pyotr)
    await fight.gm.at(fight.channel).slash(command, **options)
    assert "wreck" not in await todo(fight.pyotr)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("gm death", {"character": "Anna"}),
        ("foe remove", {"foe": "picket"}),
        ("foe abandon", {"foe": "picket"}),
    ],
)
async def test_an_attack_lapses_when_its_foe_or_its_target_leaves(fight, command, options):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    await fight.gm.slash(command, **options)
    assert "under attack" not in await todo(fight.pyotr)
    assert not actions(await fight.pyotr.slash("log", number=number(card)))


async def test_a_mech_can_be_shielded_after_one_of_its_crew_has_died(table):
    traits = ["iron_nerve", "human_shield", "student_of_hearts"]
    await table.enlist(table.anna, {**ANNA, "traits": traits})
    castaway = {"name": "Вася", "primary": "castaway", "secondary": "poet", "mech": None}
    traits = ["not_on_file", "new_body", "duellist"]
    await table.enlist(table.stranger, {**ANNA, **castaway, "traits": traits})
    await table.anna.slash("move", move="board_mech")
    for pilot in (table.pyotr, table.stranger):
        await pilot.slash("move", move="board_mech", target="Самовар")
    await table.gm.slash("foe add", foe="picket")
    card = await table.gm.slash("foe attack", foe="picket", targets="Самовар")
    await table.gm.slash("gm death", character="Вася")
    table.dice.load(1, 1)
    assert "No harm done" in text(await table.anna.click(card, Action.PICK, "shield"))


async def test_a_dodge_can_be_corrected_once_its_hit_is_undone(fight):
    card = await fight.gm.slash("foe attack", foe="picket", targets="Kettle")
    fight.dice.load(3, 3, 2, 2)
    await fight.anna.click(card, Action.ANSWER_CALL)
    dodge, hit = number(card) + 1, number(card) + 2
    correction = {"number": dodge, "reason": "Smoke", "bonus": 1}
    assert f"#{hit}" in refused(await fight.gm.slash("gm correct", **correction))
    await fight.gm.undo(hit)
    assert "7 — " in text(await fight.gm.slash("gm correct", **correction))
    assert control(await fight.anna.slash("log", number=number(card)), Action.PICK, "grazed")


async def test_the_subdued_do_not_dodge(table):
    await table.gm.slash("foe add", foe="sentry")
    await table.gm.slash("gm condition", target="Anna", condition="subdued")
    table.dice.load(2, 2)
    card = await table.gm.slash("foe attack", foe="sentry", targets="Anna")
    assert "Breath 4 → 2/4" in text(card)


async def test_another_weapon_on_the_odds_stays_non_lethal(fight):
    await fight.pyotr.slash("move", move="leave_mech")
    await fight.gm.slash("foe add", foe="sentry", distance="melee")
    odds = await fight.anna.slash("odds", target="sentry", non_lethal=True)
    assert "fists" in offered(odds, Action.ODDS)
    assert "non-lethal" in text(await fight.anna.choose(odds, Action.ODDS, None, "ram"))


async def test_a_field_with_nobody_left_on_it_can_be_seen_and_cleared(fight):
    for name in ("Anna", "Пётр"):
        await fight.gm.slash("gm death", character=name)
    assert "Protocol picket" in refused(await fight.gm.slash("field"))
    await fight.gm.slash("foe clear")
    assert "no foe" in refused(await fight.gm.slash("field"))


async def test_another_players_roll_leaves_a_hits_luck_button(table):
    await table.gm.slash("foe add", foe="sentry")
    table.dice.load(6, 1, 1)
    card = await table.gm.slash(
        "foe attack", foe="sentry", targets="Anna", weapon="mortar", dodge=False
    )
    table.dice.load(6)
    card = (
        await table.gm.choose(card, Action.SPLASH, None, *offered(card, Action.SPLASH))
    ).response
    table.dice.load(6, 6)
    card = await table.anna.press(card, f"k1:{Action.ANSWER_CALL}:{number(card) + 1}:0:shake_up")
    assert "shrugs it off" in text(await table.pyotr.click(card, Action.LUCK))


@pytest.mark.parametrize(
    ("move", "more", "cause"),
    [
        ("shake_up", "", "reaction = true"),
        ("face_death", 'reaction = true\nrequires = ["aboard"]', "requires"),
        ("escape_wreck", "reaction = true", '"leave"'),
        ("avoid_danger", "", '"course"'),
    ],
)
async def test_a_rewritten_move_keeps_what_a_fight_needs_of_it(table, move, more, cause):
    results = "\n".join(f'{one}.text = "So."' for one in ("full", "partial", "miss"))
    rules = f'[moves.{move}]\nname = "Ours"\nstat = "deft"\n{results}\n{more}'
    said = refused(await table.gm.slash("house upload", file=("rules.toml", rules.encode())))
    assert move in said
    assert cause in said


async def test_a_campaign_within_one_thread_is_refused_the_adventure(table):
    corner = table.thread("Corner")
    await table.stranger.at(corner).slash("campaign start", name="Ours")
    threads = len(table.channel.threads)
    assert "one thread" in refused(await table.stranger.at(corner).slash("quickstart"))
    assert len(table.channel.threads) == threads
