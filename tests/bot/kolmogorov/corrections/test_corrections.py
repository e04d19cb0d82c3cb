"""Corrections and Luck, and the later entries that are read again because of them.

On foot, Pyotr has Armour 1, Breath 2 and Body 3, and Anna no Armour, Breath 4 and Body 3. Each has
one Luck. A die that shows 2 to 5 is a wound, and a 6 is two and a critical hit.
"""

import re
from random import Random

import pytest
from sqlalchemy import select

from bot.campaign.setup.tables import CampaignRow
from bot.core.cards.routes import Action
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow, MechRow
from tests.support.reading import actions, everything, last, messages, number, refused, text
from tests.support.table import Table


async def hit(table, target, *faces, gm=None):
    table.dice.load(*faces)
    return await (gm or table.gm).slash("gm damage", target=target, dice=len(faces))


async def correct(table, entry, **options):
    entry = entry if isinstance(entry, int) else number(entry)
    return await table.gm.slash("gm correct", number=entry, reason="My slip", **options)


async def shoot(table, target, *faces, **options):
    """Pyotr's 10+, whose pick leaves the damage alone."""
    table.dice.load(6, 6)
    card = await table.pyotr.slash("attack", target=target, **options)
    table.dice.load(*faces)
    await table.pyotr.click(card, Action.PICK, "press_on")
    return card


async def foe(table, name, body, **options):
    await table.gm.slash("foe make", name=name, size="human", body=body, **options)


async def bodies(table, kind):
    query = select(kind.body).join(CampaignRow).filter_by(guild_id=table.guild.id)
    return [body for (body,) in await table.rows(query.order_by(kind.id))]


async def wounds(table):
    """What each sheet has lost, by its name."""
    sheets = [one for kind in (CharacterRow, MechRow, FoeRow) for one in await bodies(table, kind)]
    return {one.name: dict(one.spent) for one in sheets if one.spent}


async def state(table):
    kinds = (CharacterRow, MechRow, FoeRow, PromptRow)
    return [await bodies(table, kind) for kind in kinds]


async def test_breath_takes_a_later_hit_once_the_first_has_gone_elsewhere(table):
    first = await hit(table, "Anna", 2, 2, 2)
    second = await hit(table, "Anna", 2, 2, 2)
    assert "Body 3 → 1/3" in text(second)
    before = await state(table)
    change = await correct(table, first, target="Пётр")
    assert await wounds(table) == {"Пётр": {"breath": 2}, "Anna": {"breath": 3}}
    assert "Breath 4 → 1/4" in text(second)
    assert "Body" not in text(second)
    assert "corrected" in text(second)
    assert "Body 1 → 3/3" in text(change)
    assert f"#{number(second)}" in text(change)

    await table.gm.undo(number(change))
    assert await state(table) == before
    assert "Body 3 → 1/3" in text(second)


async def test_a_later_hit_on_the_new_target_may_now_demand_a_roll(table):
    first = await hit(table, "Пётр", 2, 2, 2)
    second = await hit(table, "Anna", 2, 2, 2, 2)
    await correct(table, first, target="Anna")
    assert await wounds(table) == {"Anna": {"breath": 4, "body": 3}}
    assert Action.ANSWER_CALL in actions(second)
    assert f"#{number(second)}" in text(table.scene.last_message)
    assert table.pinged(table.scene.last_message) == [table.anna.id]


async def test_luck_on_an_earlier_hit_leaves_nobody_dying_with_full_breath(table):
    first = await hit(table, "Anna", 2, 2, 2, 2)
    second = await hit(table, "Anna", 2, 2, 2)
    before = await state(table)
    await table.anna.click(first, Action.LUCK)
    assert await wounds(table) == {"Anna": {"breath": 3, "luck": 1}}
    assert actions(second) == []
    told = table.scene.last_message
    assert "Body 0 → 3/3" in text(told)
    await table.gm.undo(number(told))
    assert await state(table) == before
    assert Action.ANSWER_CALL in actions(second)


@pytest.mark.parametrize("hidden", [False, True])
async def test_a_foe_is_not_left_subdued_by_a_hit_that_no_longer_subdues(table, hidden):
    await foe(table, "Farmer", 7, hidden=hidden)
    await foe(table, "Barn", 9)
    first = await hit(table, "Farmer", 6, 6, 6)
    second = await shoot(table, "Farmer", 2, 2, non_lethal=True)
    assert "Subdued" in text(second)
    change = await correct(table, first, target="Barn")
    assert "Subdued" not in text(second)
    assert await wounds(table) == {"Farmer": {"body": 2}, "Barn": {"body": 6}}
    assert not (await bodies(table, FoeRow))[0].afflictions
    assert ("/7" in text(change) + text(second)) != hidden


async def test_luck_on_one_of_two_critical_hits_does_not_say_that_the_shaking_is_over(table):
    table.dice.load(6, 6)
    first = await table.gm.slash("gm damage", target="Anna", dice=1)
    await table.gm.slash("gm damage", target="Anna", dice=1)
    await table.anna.click(first, Action.LUCK)
    assert "Luck" in text(table.scene.last_message)
    assert "may make moves again" not in text(table.scene.last_message)


async def test_a_crew_pools_its_breath_again(table):
    await table.pyotr.slash("move", move="board_mech")
    await table.anna.slash("move", move="board_mech", target="Самовар")
    first = await hit(table, "Самовар", 2, 2, 2, 2, 2, 2)
    second = await hit(table, "Самовар", 2, 2, 2, 2, 2)
    assert Action.ANSWER_CALL in actions(second)
    await table.anna.click(first, Action.LUCK)
    assert await wounds(table) == {"Пётр": {"breath": 2}, "Anna": {"breath": 2, "luck": 1}}
    assert Action.ANSWER_CALL not in actions(second)


async def test_a_breather_a_ruling_and_a_pick_are_read_in_their_turn(table):
    first = await hit(table, "Anna", 2, 2, 2, 2, 2)
    table.dice.load(4, 4)
    dodge = await table.anna.slash("move", move="avoid_danger")
    breather = await table.anna.slash("move", move="breather")
    await table.gm.slash("gm adjust", target="Anna", value="body", amount="+1", reason="Balm")
    await table.anna.click(dodge, Action.PICK, "grazed")
    await correct(table, first, target="Пётр")
    assert (await wounds(table))["Anna"] == {"breath": 1}
    assert "→" not in text(breather)

    await correct(table, first, target="Anna")
    assert await wounds(table) == {"Anna": {"breath": 1}}
    assert "Breath 0 → 4/4" in text(breather)


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_roll_made_on_the_old_result_must_be_undone_first(table):
    first = await hit(table, "Anna", 2, 2, 2, 2)
    second = await hit(table, "Anna", 2, 2, 2)
    table.dice.load(6, 6)
    await table.anna.click(second, Action.ANSWER_CALL)
    before, roll = await state(table), number(second) + 1
    assert f"#{roll} " in refused(await correct(table, first, target="Пётр"))
    assert await state(table) == before
    await table.gm.undo(roll)
    await correct(table, first, target="Пётр")
    assert (await wounds(table))["Anna"] == {"breath": 3}


async def test_a_correction_cannot_kill_a_foe_who_went_on_to_strike(table):
    await foe(table, "Bandit", 2, weapons="pistol")
    first = await hit(table, "Anna", 2, 2)
    attack = await table.gm.slash("foe attack", foe="Bandit", targets="Пётр", dodge=False)
    said = refused(await correct(table, first, target="Bandit"))
    assert f"undo #{number(attack)} first" in said


async def test_attacks_that_lapsed_with_a_foe_wait_again_if_it_never_fell(table):
    await foe(table, "Bandit", 2, weapons="pistol")
    await foe(table, "Barn", 9)
    threat = await table.gm.slash("foe attack", foe="Bandit", targets="Anna")
    table.dice.load(6, 6)
    shot = await table.pyotr.slash("attack", target="Bandit")
    fatal = await hit(table, "Bandit", 2, 2)
    assert Action.PICK not in actions(threat) + actions(shot)
    await correct(table, fatal, target="Barn")
    assert Action.ANSWER_CALL in actions(threat)
    table.dice.load(2, 1, 1)
    await table.pyotr.click(shot, Action.PICK, "press_on")
    assert await wounds(table) == {"Bandit": {"body": 1}, "Barn": {"body": 2}}


async def test_luck_is_not_spent_on_a_shot_at_a_foe_who_has_since_fallen(table):
    await foe(table, "Bandit", 2)
    table.dice.load(1, 1)
    miss = await table.pyotr.slash("attack")
    await hit(table, "Bandit", 2, 2)
    assert "too late" in refused(await table.pyotr.slash("move", move="spend_luck")).lower()
    assert "❌" in text(miss)
    assert "Пётр" not in await wounds(table)


async def test_an_attack_moved_to_another_foe_leaves_later_hits_true(table):
    await foe(table, "Bandit", 4, breath=3, weapons="2d6")
    await foe(table, "Barn", 9)
    shot = await shoot(table, "Bandit", 2, 2, 2)
    later = await hit(table, "Bandit", 2, 2)
    await correct(table, shot, target="Barn")
    await table.pyotr.click(shot, Action.PICK, "press_on")
    assert await wounds(table) == {"Bandit": {"breath": 2}, "Barn": {"body": 3}}
    assert "Breath 3 → 1/3" in text(later)


async def test_a_foe_that_was_never_pinned_gets_its_die_back(table):
    await table.pyotr.slash("move", move="board_mech")
    for name in ("Giant", "Titan"):
        await table.gm.slash("foe make", name=name, size="huge", body=9, weapons="2d6")
    shot = await shoot(table, "Giant", 4, 1, 1)
    table.dice.load(2)
    blow = await table.gm.slash("foe attack", foe="Giant", targets="Пётр", dodge=False)
    table.dice.load(5)
    await correct(table, shot, target="Titan")
    assert "Breath 2 → 1/2" in text(blow)
    assert await wounds(table) == {"Пётр": {"breath": 1}}


async def test_undoing_a_hit_that_was_read_again_leaves_true_sheets(table):
    first = await hit(table, "Anna", 2, 2, 2)
    second = await hit(table, "Anna", 2, 2, 2)
    await correct(table, first, target="Пётр")
    await table.gm.undo(number(second))
    # The correction had rewritten that hit, and goes with it.
    assert await wounds(table) == {"Anna": {"breath": 3}}
    assert "Anna: Breath 4 → 1/4" in text(first)


async def test_a_private_scene_is_read_again_in_private(table):
    first = await hit(table, "Anna", 2, 2, 2, 2)
    cellar = table.thread("Cellar", members=[table.gm, table.anna])
    gm = table.gm.at(cellar)
    await gm.slash("scene open", title="Cellar")
    await gm.slash("foe make", name="Strangler", size="human", body=5, weapons="2d6")
    table.dice.load(2, 2)
    secret = await gm.slash("foe attack", foe="Strangler", targets="Anna", dodge=False)
    assert "Body 3 → 1/3" in text(secret)
    change = await correct(table, first, target="Пётр")
    assert "Breath 4 → 2/4" in text(secret)
    assert "Anna:" not in text(change)
    assert re.findall(r"#(\d+)", text(change)) == [str(number(first)), str(number(change))]
    assert "Strangler" not in everything(table.scene)


async def test_the_number_on_a_foes_attack_corrects_its_hit_and_its_heading(table):
    await foe(table, "Bandit", 3, weapons="2d6")
    table.dice.load(2, 2)
    card = await table.gm.slash("foe attack", foe="Bandit", targets="Пётр", dodge=False)
    await correct(table, card, target="Anna")
    assert "Пётр" not in text(card)
    assert await wounds(table) == {"Anna": {"breath": 2}}
    assert "own attack" in refused(await correct(table, card, target="Bandit"))


async def test_an_open_attack_is_aimed_again(table):
    await foe(table, "Bandit", 3, weapons="2d6")
    card = await table.gm.slash("foe attack", foe="Bandit", targets="Пётр")
    assert "changes nothing" in refused(await correct(table, card, target="Пётр"))
    fresh = await correct(table, card, target="Anna")
    assert actions(card) == []
    assert table.pinged(fresh) == [table.anna.id]
    table.dice.load(6, 6)
    await table.anna.click(fresh, Action.ANSWER_CALL)
    assert "no hit to correct" in refused(await correct(table, fresh, target="Пётр"))
    assert "→ ⚠️ 9" in text(await correct(table, fresh, penalty=3))


async def test_the_number_of_a_pick_or_of_luck_leads_to_its_move(table):
    table.dice.load(2, 2)
    card = await table.anna.slash("move", move="avoid_danger")
    await table.anna.click(card, Action.LUCK)
    await table.anna.click(card, Action.PICK, "press_on")
    for later, bonus in ((1, 1), (2, 2)):
        change = await correct(table, number(card) + later, bonus=bonus)
        assert f"#{number(card)} corrected" in text(change)


async def test_an_attack_cannot_be_moved_to_a_foe_that_it_could_not_have_hit(table):
    for name, distance in (("Bandit", "near"), ("Speck", "out"), ("Brawler", "melee")):
        await foe(table, name, 5, distance=distance)
    await foe(table, "Corpse", 1)
    await hit(table, "Corpse", 2)
    card = await shoot(table, "Bandit", 2, 2, 2)
    await table.gm.slash("foe move", foe="Speck", distance="near")
    assert "Speck was out of reach" in refused(await correct(table, card, target="Speck"))
    assert "at melee distance" in refused(await correct(table, card, target="Brawler"))
    assert "out of the fight" in refused(await correct(table, card, target="Corpse"))


async def test_an_imported_campaign_is_read_again_too(table):
    first = await hit(table, "Anna", 2, 2, 2)
    await table.gm.slash("gm adjust", target="Anna", value="breath", amount="+1", reason="Tea")
    await hit(table, "Anna", 2, 2, 2)
    saved = table.download(await table.gm.slash("campaign export"))
    other = Table(table.simulator, table.dice)
    await other.gm.slash("campaign import", file=("campaign.json", saved))
    await correct(other, first, target="Пётр")
    assert await wounds(other) == {"Пётр": {"breath": 2}, "Anna": {"breath": 3}}


async def test_an_erased_player_does_not_stand_in_the_way(table):
    first = await hit(table, "Anna", 2, 2, 2)
    await hit(table, "Пётр", 6, 2)
    await hit(table, "Anna", 2, 2, 2)
    await table.pyotr.erase()
    await table.anna.click(first, Action.LUCK)
    assert (await wounds(table))["Anna"] == {"breath": 3, "luck": 1}


async def test_a_hit_from_long_ago_is_left_to_the_gm(table, monkeypatch):
    monkeypatch.setattr("bot.kolmogorov.corrections.services.past.REACH", 2)
    first = await hit(table, "Anna", 2)
    table.dice.load(5, 6)
    talk = await table.pyotr.slash("move", move="persuade")
    for _ in range(2):
        latest = await hit(table, "Anna", 2)
    assert "/gm adjust" in refused(await correct(table, first, target="Пётр"))
    assert "corrected" in text(await correct(table, talk, might=1))
    assert "corrected" in text(await correct(table, latest, target="Пётр"))


TARGETS = ["Пётр", "Anna", "Bandit", "Ghost"]


def random_deed(rng):
    """Who does it, the command, its options, and the faces of its first dice."""
    faces = [rng.choice([1, 2, 3, 4, 5, 5, 6]) for _ in range(rng.randint(1, 3))]
    player, name = rng.choice([("pyotr", "Пётр"), ("anna", "Anna")])
    enemy, ruling = rng.choice(TARGETS[2:]), {"reason": "So be it", "amount": "-1"}
    damage = ("gm", "gm damage", {"target": rng.choice(TARGETS), "dice": len(faces)}, faces)
    return rng.choice(
        [
            *[damage] * 5,
            ("gm", "foe attack", {"foe": enemy, "targets": name, "dodge": False}, faces[:1]),
            ("gm", "gm adjust", {"target": rng.choice(TARGETS), "value": "body", **ruling}, []),
            ("gm", "gm masterpost", {"text": "And then"}, []),
            ("pyotr", "attack", {"target": enemy, "non_lethal": rng.random() < 0.5}, [6, 6]),
            (player, "move", {"move": "breather"}, []),
            (player, "move", {"move": "first_aid", "target": rng.choice(TARGETS[:2])}, [6, 6]),
            (player, "move", {"move": rng.choice(["face_death", "shake_up"])}, [6, 6]),
        ]
    )


async def perform(table, deed):
    """The card, or None if it is refused. Any dice beyond its own show 3."""
    who, command, options, faces = deed
    person = getattr(table, who)
    table.dice.load(*faces, *[3] * 40)
    card = await person.slash(command, **options)
    done = not all(message.ephemeral for message in messages(card)) or "Ghost:" in text(card)
    if done and command == "attack":
        await person.click(card, Action.PICK, "press_on")
    elif Action.LEAVE in actions(card):
        await table.gm.click(card, Action.LEAVE, "yes")
    table.dice.queue.clear()
    return card if done else None


async def arena(server, *, crewed):
    table = await Table(server.simulator, server.dice).start()
    await foe(table, "Bandit", 7, breath=2, weapons="twin_machine_gun")
    await foe(table, "Ghost", 6, breath=1, weapons="pistol", hidden=True)
    for pilot in (table.pyotr, table.anna) if crewed else ():
        await pilot.slash("move", move="board_mech", target="Самовар")
    return table


async def outcome(table, after=0):
    """Every sheet, and what the cards after a number say has happened and is owed."""
    *sheets, cards = await state(table)
    cards = [one for one in cards if one.number > after and one.kind in ("move", "hit")]
    told = [(getattr(one, "hit", None) or one.play).changes for one in cards]
    return sheets, told, [one.due for one in cards]


@pytest.mark.parametrize("seed", range(6))
async def test_a_correction_equals_having_been_right_from_the_start(server, seed):
    rng = Random(seed)
    wrong, right = [await arena(server, crewed=seed % 3 == 0) for _ in range(2)]
    tried = [random_deed(rng) for _ in range(14)]
    # A second first aid may need leave in only one of the two, and shift its numbers.
    for deed in [deed for deed in tried if deed[2].get("move") == "first_aid"][1:]:
        tried.remove(deed)
    played = [(deed, card) for deed in tried if (card := await perform(wrong, deed))]
    hits = [at for at, (deed, _) in enumerate(played) if deed[1] == "gm damage"]
    deeds, stands = [deed for deed, _ in played], True
    for at in rng.choices(hits[:3], k=2):
        who, command, options, faces = deeds[at]
        target = rng.choice([one for one in TARGETS if one != options["target"]])
        wrong.dice.load(*[3] * 40)
        change = await correct(wrong, played[at][1], target=target)
        wrong.dice.queue.clear()
        if last(change).ephemeral and "changes nothing" in text(change):
            continue  # Both sit in one mech.
        deeds[at] = who, command, {**options, "target": target}, faces
        if not (stands := not last(change).ephemeral):
            assert "could not have happened" in text(change)
            break
    refusals = [deed[1] for deed in deeds if not await perform(right, deed)]
    # A ruling that would leave a track's bounds is cut short, rather than standing in the way.
    assert stands == (set(refusals) <= {"gm adjust"})
    if not refusals:
        assert await outcome(wrong) == await outcome(right)


@pytest.mark.parametrize("seed", range(3))
async def test_luck_equals_a_hit_that_did_nothing(server, seed):
    rng = Random(seed)
    lucky, spared = [await arena(server, crewed=seed % 2 == 0) for _ in range(2)]
    card = await hit(lucky, "Anna", 5, 5, 5, 5)
    await hit(spared, "Anna", 1)
    for deed in (random_deed(rng) for _ in range(14)):
        # Any move of Anna's would put the hit beyond her Luck.
        if deed[0] == "gm" and await perform(lucky, deed):
            assert await perform(spared, deed)
    await lucky.anna.click(card, Action.LUCK)
    await spared.gm.slash("gm adjust", target="Anna", value="luck", amount="-1", reason="As if")
    assert await outcome(lucky, number(card)) == await outcome(spared, number(card))


@pytest.mark.parametrize(("amount", "left"), [("1", 1), ("-1", 3)])
async def test_a_later_ruling_is_read_again_as_it_was_typed(table, amount, left):
    table.dice.load(3, 3)
    hit = number(await table.gm.slash("gm damage", target="Anna", dice=2))
    await table.gm.slash("gm adjust", target="Anna", value="breath", amount=amount, reason="Smoke")
    await table.gm.slash("gm correct", number=hit, target="Пётр", reason="Wrong one")
    assert f"Breath {left}/4" in text(await table.anna.slash("sheet"))
