"""An entry's card, the log, the recap and the chronicle tell one story, whatever befell it."""

import re

from bot.campaign.records.services import story, timeline
from bot.core.cards.routes import Action
from tests.support.reading import actions, number, refused, text
from tests.support.sheets import zoe


async def every_view(table, entry):
    return [
        text(table.shown(entry)),
        text(await table.anna.slash("log")),
        text(await table.anna.slash("log", number=entry)),
        text(await table.anna.slash("recap")),
        text(await table.gm.slash("gm undo", number=entry)),
        await table.chronicle(),
    ]


async def test_a_corrected_total_is_the_same_everywhere(table):
    table.dice.load(5, 6)
    entry = number(await table.pyotr.slash("move", move="persuade"))
    await table.gm.slash("gm correct", number=entry, might=1, reason="A colonel")
    for view in await every_view(table, entry):
        assert "9 — success at a cost" in view
        assert "full success" not in view


async def test_luck_shows_everywhere_and_a_pick_that_was_taken_back_is_marked(table):
    table.dice.load(4, 4)
    card = await table.pyotr.slash("move", move="persuade")
    await table.pyotr.click(card, Action.PICK, "half")
    await table.gm.slash("gm correct", number=number(card), might=2, reason="A general")
    assert "can get taken back by a correction" in text(await table.gm.slash("log"))
    luck = await table.pyotr.slash("move", move="spend_luck")
    assert actions(luck) == [Action.ENTRY]
    for view in await every_view(table, number(card)):
        assert "10+ — full success" in view


async def test_every_edit_is_marked_and_only_the_gm_sees_the_original(table):
    table.dice.load(1, 1)
    entry = number(await table.pyotr.slash("move", move="persuade", text="I insult him."))
    for words in ("I smile.", "I bow."):
        await table.pyotr.submit(
            await table.pyotr.menu("Edit post", table.shown(entry)), text=words
        )
    for view in await every_view(table, entry):
        assert "text edited" in view
        assert "insult" not in view
    assert "I insult him." in refused(await table.gm.slash("log", number=entry))

    post = number(await table.gm.slash("gm masterpost", text="It rains."))
    await table.gm.submit(await table.gm.menu("Edit post", table.shown(post)), text="It snows.")
    assert "text edited" in text(table.shown(post))
    form = await table.anna.click(await table.anna.slash("say", text="Run!"), Action.EDIT_POST_FORM)
    await table.anna.submit(form, text="Walk!")
    originals = ("I insult him.", "It rains.", "Run!")
    assert [one for one in originals if one in await table.chronicle()] == []
    for_gm = await table.chronicle(edition="gm")
    assert all(one in for_gm for one in originals)


async def test_an_undone_move_can_be_read_back_and_is_nobodys_last_post(table):
    await table.anna.slash("say", text="Look out!")
    entry = number(await table.pyotr.slash("move", move="persuade", text="A long speech."))
    await table.gm.undo(entry)
    assert "Look out!" in refused(await table.pyotr.slash("recap"))
    assert "A long speech." in refused(await table.pyotr.slash("log", number=entry))


async def test_undoing_an_approval_warns_and_brings_the_sheets_buttons_back(table):
    await table.stranger.click(await table.stranger.upload(zoe()), Action.SUBMIT)
    sheet = number(table.channel.last_message)
    private_copy = await table.gm.click(await table.gm.slash("desk"), Action.ENTRY)
    await table.gm.click(private_copy, Action.APPROVE)
    assert Action.APPROVE not in actions(table.shown(sheet, table.channel))
    assert Action.APPROVE not in actions(await table.gm.slash("log", number=sheet))
    assert "takes Zoë out of the party" in refused(
        await table.gm.slash("gm undo", number=sheet + 1)
    )
    await table.gm.undo(sheet + 1)
    await table.gm.click(table.shown(sheet, table.channel), Action.APPROVE)
    assert "Zoë · awaited" in text(table.board())


async def test_the_chronicle_names_an_answers_move_and_each_of_a_threads_scenes(table):
    table.dice.load(6, 6)
    entry = number(await table.pyotr.slash("move", move="persuade"))
    await table.gm.slash("gm answer", number=entry, text="He agrees.")
    await table.gm.slash("scene close")
    await table.gm.slash("scene open", title="The morning after")
    await table.anna.slash("say", text="Coffee.")
    _, first, second = (await table.chronicle()).split("\n## ")
    assert (first.split("\n")[0], second.split("\n")[0]) == ("Relay 14", "The morning after")
    assert "Пётр" in first.split("He agrees.")[0].splitlines()[-2]
    assert "Coffee." in second


async def test_undoing_a_boarding_takes_the_shot_fired_from_that_mech(table):
    await table.gm.slash("foe add", foe="picket")
    boarding = number(await table.pyotr.slash("move", move="board_mech"))
    table.dice.load(6, 6)
    shot = await table.pyotr.slash("attack")
    table.dice.load(3, 3, 3)
    await table.pyotr.click(shot, Action.PICK, "press_on")
    await table.gm.undo(boarding)
    assert "undone by" in text(table.shown(number(shot)))
    assert "Body 4/4" in text(await table.gm.slash("field"))


async def test_undoing_a_ruling_on_armour_takes_the_hit_that_it_stopped(table):
    ruling = await table.gm.slash(
        "gm adjust", target="Anna", value="armour", amount="3", reason="?"
    )
    table.dice.load(3, 3)
    hit = number(await table.gm.slash("gm damage", target="Anna", dice=2))
    await table.gm.undo(number(ruling))
    assert "undone by" in text(table.shown(hit))


async def test_a_hit_to_the_hull_is_undone_without_the_ammo_spent_since(table):
    await table.pyotr.slash("move", move="board_mech")
    table.dice.load(3, 3, 3, 3)
    hit = number(await table.gm.slash("gm damage", target="Пётр", dice=4))
    await table.pyotr.slash("mech spend", what="ammo")
    await table.gm.undo(hit)
    assert "Breath 2/2 · Hull 3/3 ●●● · Ammo 2/3" in text(table.board())


async def test_undoing_a_refill_takes_the_move_that_needed_it(table):
    change = {"target": "Anna", "value": "body", "reason": "Why not"}
    await table.gm.slash("gm adjust", amount="0", **change)
    healing = number(await table.gm.slash("gm adjust", amount="1", **change))
    move = number(await table.anna.slash("move", move="persuade"))
    await table.gm.undo(healing)
    assert "undone by" in text(table.shown(move))


async def test_a_foes_later_hit_lands_again_with_the_same_dice(table):
    await table.gm.slash("foe make", name="Bandit", size="human", body=3, weapons="3d6")
    attacks = []
    for faces in ((3, 3, 3), (5, 5, 1)):
        table.dice.load(*faces)
        attack = await table.gm.slash("foe attack", foe="Bandit", targets="Anna", dodge=False)
        attacks.append(number(attack))
    assert "Breath 0/4 · Body 2/3" in text(table.board())
    assert "land again" in refused(await table.gm.slash("gm undo", number=attacks[0] + 1))
    undoing = number(await table.gm.undo(attacks[0] + 1))
    assert "Anna: Breath 0 → 2/4 · Body 2 → 3/3" in text(table.shown(undoing))
    assert "Breath 2/4 · Body 3/3" in text(table.board())
    assert "Anna: Breath 4 → 2/4" in text(table.shown(attacks[1]))
    assert "undone" in text(table.shown(attacks[0]))

    await table.gm.undo(undoing)
    assert "Breath 0/4 · Body 2/3" in text(table.board())
    assert "Anna: Breath 1 → 0/4 · Body 3 → 2/3" in text(table.shown(attacks[1]))


async def test_an_undoing_is_not_undone_once_what_it_would_restore_has_lost_its_ground(table):
    boarding = number(await table.pyotr.slash("move", move="board_mech"))
    undoing = number(
        await table.gm.undo(number(await table.pyotr.slash("mech spend", what="fuel")))
    )
    await table.gm.undo(boarding)
    assert "changed the same things" in refused(await table.gm.slash("gm undo", number=undoing))


async def test_undoing_a_foes_open_attack_keeps_the_blow_that_felled_the_foe(table):
    await table.gm.slash("foe make", name="Bandit", size="human", body=1, weapons="2d6")
    attack = number(await table.gm.slash("foe attack", foe="Bandit", targets="Anna"))
    table.dice.load(5)
    felling = number(await table.gm.slash("gm damage", target="Bandit", dice=1))
    await table.gm.undo(attack)
    assert "undone by" not in text(table.shown(felling))


async def test_a_recap_counts_what_it_leaves_out_only_so_far(table, monkeypatch):
    monkeypatch.setattr(story, "RECAP_LENGTH", 2)
    monkeypatch.setattr(story, "_MOST_COUNTED", 2)
    monkeypatch.setattr(timeline, "_BATCH", 2)
    await table.anna.slash("say", text="Mine.")
    for words in ("One.", "Two.", "Three.", "Four."):
        await table.pyotr.slash("say", text=words)
    recap = text(await table.anna.slash("recap"))
    assert re.search(r"left out: 2\..*Three.*Four", recap, re.S)
    assert "Two." not in recap
    assert "Over 2 earlier" in text(await table.stranger.slash("recap"))
