"""Belongings, through `/item` and its list."""

import json

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, controls, everything, number, refused, text


async def things(person, **options):
    return text(await person.slash("item list", **options))


async def opened(person, name, **options):
    listed = await person.slash("item list", **options)
    [value, *_] = [
        one["value"] for one in control(listed, Action.ITEM)["options"] if one["label"] == name
    ]
    return await person.choose(listed, Action.ITEM, None, value)


async def test_a_gm_gives_from_nowhere_and_a_player_only_what_they_have(table):
    gm, anna = table.gm, table.anna
    given = await gm.slash("item give", name="Gold", to="Anna", count=10, note="Stamped *K*")
    await gm.slash("item give", name=" gold ", to="Anna", count=2)

    assert "Anna gets Gold ×10" in text(given)
    assert table.pinged(given) == [anna.id]
    assert "only 12" in refused(await anna.slash("item give", name="gold", to="Пётр", count=13))
    assert "nothing called" in refused(await anna.slash("item give", name="Silver", to="Пётр"))
    assert "theirs already" in refused(await anna.slash("item give", name="Gold", to="Anna"))
    assert "character" in refused(await table.stranger.slash("item give", name="Gold", to="Anna"))
    await anna.slash("item give", name="GOLD", to="Пётр", count=5)
    assert "Gold ×7 — Stamped K" in await things(anna)
    assert "Gold ×5 — Stamped K" in await things(table.pyotr)
    assert "Gold ×7" in text(await anna.slash("sheet"))


async def act_on(person, name, verb):
    card = await opened(person, name)
    [button] = [one for one in controls(card) if f":{verb}:" in one["custom_id"]]
    return await person.press(card, button["custom_id"])


async def test_the_list_takes_uses_and_drops_and_each_can_be_undone(table):
    gm, anna = table.gm, table.anna
    await gm.slash("item give", name="Rations", to="party", count=6)
    key = number(await gm.slash("item give", name="Key", to="Anna"))

    bad = await anna.submit(await act_on(anna, "Rations", "take"), count="some")
    assert "not a count" in refused(bad)
    await anna.submit(await act_on(anna, "Rations", "take"), count=" 4 ")
    await act_on(anna, "Key", "use")
    await anna.submit(await act_on(anna, "Rations", "drop"), count="1", text="Mouldy")

    assert "The party → Anna: Rations ×4" in everything(table.scene)
    assert "Mouldy\n🗑️ Anna drops Rations\nAnna now has 3." in everything(table.scene).replace(
        "-# ", ""
    )
    assert "Key" not in await things(anna)
    await gm.undo(key + 2)
    await gm.undo(key + 1)
    assert "Key" in (listed := await things(anna))
    assert listed.count("Rations") == 1
    assert "Rations ×6" in listed


async def test_nobody_moves_anothers_things_or_the_same_one_twice(table):
    await table.gm.slash("item give", name="Key", to="Anna")
    own, seen = await opened(table.anna, "Key"), await opened(table.pyotr, "Key", character="Anna")
    [drop] = [one["custom_id"] for one in controls(own) if ":drop:" in one["custom_id"]]

    assert actions(seen) == [Action.ITEMS]
    assert "another player" in refused(await table.pyotr.press(seen, drop))
    await table.anna.press(own, drop)
    assert "no longer there" in refused(await table.anna.press(own, drop))


async def test_a_thing_got_in_a_private_scene_is_its_owners_secret(table):
    aside = table.thread("aside", members=[table.gm, table.anna])
    await table.gm.slash("item give", name="Gold", to="Anna")
    await table.gm.at(aside).slash("item give", name="Poison", to="Anna")
    await table.gm.at(aside).slash("item give", name="Gold", to="Anna", note="A bribe")

    assert "Poison 🤫" in await things(table.anna)
    seen = await things(table.pyotr, character="Anna")
    seen += text(await table.pyotr.slash("sheet", character="Anna"))
    seen += text(await table.anna.slash("sheet", share=True))
    assert "Gold" in seen
    assert "×2" not in seen
    assert "Poison" not in seen
    assert "bribe" not in seen


async def test_an_undoing_cannot_bring_back_a_thing_whose_name_is_taken(table):
    await table.gm.undo(first := number(await table.gm.slash("item give", name="Key", to="party")))
    await table.gm.slash("item give", name="Key", to="party")

    assert "has been taken" in refused(await table.gm.slash("gm undo", number=first + 1))


async def test_a_note_goes_with_its_writer_wherever_the_thing_has_gone(table):
    await table.gm.slash("item give", name="Locket", to="Anna")
    await table.anna.slash("item give", name="Locket", to="Пётр", note="My mother's")
    await table.pyotr.slash("item give", name="Locket", to="party")
    await table.anna.erase()

    assert "Locket" in await things(table.pyotr)
    assert "mother" not in await table.stored()


async def test_belongings_travel_in_the_sheets_file(table):
    gm, anna = table.gm, table.anna
    kit = json.loads(await anna.export())["items"][0]
    await anna.slash("item give", name=kit, to="Пётр")
    await gm.slash("item give", name="автомат", to="Anna", note="Engraved")
    await gm.slash("item give", name="Рубли", to="Anna", count=40)
    file = await anna.export()
    elsewhere = table.guild.create_text_channel("elsewhere")
    await gm.at(elsewhere).slash("campaign start", name="Elsewhere")

    await table.enlist(anna.at(elsewhere), file, gm.at(elsewhere))

    assert {"name": kit, "count": 0, "note": ""} in json.loads(file)["belongings"]
    assert "Рубли ×40" in text(elsewhere.history()[-2])  # The GM is shown what it claims.
    assert await things(anna.at(elsewhere)) == await things(anna)
    assert "Automatic rifle — Engraved" in await things(anna)


async def test_names_and_owners_are_read_as_people_type_them(table):
    await table.gm.slash("item give", name="Рубли", to="everybody", count=10)
    await table.gm.slash("item give", name="рублей", to="Anna, party", count=5)
    await table.gm.slash("item give", name="hammer", to="Anna")
    await table.anna.slash("item give", name="рубля", to="Пётр", count=2)
    await table.gm.slash("gm death", character="Пётр")

    assert "Рубли ×13" in (own := await things(table.anna))
    assert "Sledgehammer" not in own
    assert "Рубли ×12" in await things(table.gm, character="Пётр")


async def test_a_secret_things_note_does_not_pass_with_it_in_the_open(table):
    aside = table.thread("aside", members=[table.gm, table.anna])
    await table.gm.at(aside).slash("item give", name="Vial", to="Anna", count=3, note="Poison")
    await table.gm.slash("item give", name="Vial", to="Anna")
    await table.anna.slash("item give", name="Vial", to="Пётр", count=2)

    assert "Vial ×2" in (got := await things(table.pyotr))
    assert "Poison" not in got
    assert [one["count"] for one in json.loads(await table.anna.export())["belongings"]] == [2]
