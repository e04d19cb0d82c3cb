import json

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import actions, control, messages, offered, refused, text
from tests.support.sheets import ANNA, PYOTR

HACKER = {
    **ANNA,
    "name": "Gleb",
    "primary": "hacker",
    "traits": ["aimbot", "debug_mode", "duellist"],
}


async def test_only_legal_archetypes_are_offered_each_with_its_explanation(table):
    newcomer = table.stranger
    page = await newcomer.slash("character create")
    menu = control(page, Action.CHOOSE, "primary")
    assert len(menu["options"]) == 8
    assert not {"explorer", "commander"} & set(offered(page, Action.CHOOSE, "primary"))
    assert all(option["description"] for option in menu["options"])
    assert "already has Explorer" in refused(
        await newcomer.press(page, menu["custom_id"], "explorer")
    )

    page = await newcomer.choose(page, Action.CHOOSE, "primary", "poet")
    secondaries = offered(page, Action.CHOOSE, "secondary")
    assert "explorer" in secondaries
    assert not {"poet", "commander"} & set(secondaries)  # Anna is a commander-poet.


async def test_a_castaway_gets_no_mech(table):
    newcomer = table.stranger
    page = await newcomer.slash("character create")
    page = await newcomer.choose(page, Action.CHOOSE, "primary", "castaway")
    assert "no mech" in refused(await newcomer.slash("mech build"))
    await newcomer.click(await newcomer.click(page, Action.RANDOM), Action.SUBMIT)
    await table.gm.click(table.channel.last_message, Action.APPROVE)
    assert "Hull" not in text(await newcomer.slash("sheet"))


async def test_the_mech_builder_shows_its_numbers_and_keeps_to_the_limits(table):
    newcomer = table.stranger
    await newcomer.slash("character create")
    page = await newcomer.slash("mech build")
    for armour in (1, 2, 3):
        page = await newcomer.choose(page, Action.CHOOSE, "fit", "heavy_armour")
        assert f"Armour {armour}" in text(page)
    assert "heavy_armour" not in offered(page, Action.CHOOSE, "fit")
    page = await newcomer.choose(page, Action.CHOOSE, "strip", "heavy_armour")
    stale = control(page, Action.CHOOSE, "fit")["custom_id"]
    page = await newcomer.choose(page, Action.CHOOSE, "fit", "sabre")
    assert "pike" not in offered(page, Action.CHOOSE, "fit")
    assert "has changed" in refused(await newcomer.press(page, stale, "mortar"))
    assert "3 of 4" in text(await newcomer.slash("mech build"))


async def test_an_unfinished_sheet_cannot_be_sent(table):
    await table.stranger.slash("character create")
    page = await table.stranger.slash("character edit")
    send = control(page, Action.SUBMIT)
    assert send["disabled"]
    assert "Archetypes" in refused(await table.stranger.press(page, send["custom_id"]))
    assert "still a draft" in refused(await table.stranger.slash("move", move="rest"))


async def test_a_bad_portrait_costs_nothing_else_and_chance_keeps_the_words(table):
    newcomer = table.stranger
    page = await newcomer.click(await newcomer.slash("character create"), Action.RANDOM)
    form = await newcomer.click(page, Action.WORDS_FORM)
    page = await newcomer.submit(form, name="Глеб", personality="Тихий.", portrait="my cat")
    assert "https://" in text(page)
    page = await newcomer.click(await newcomer.slash("character edit"), Action.RANDOM)
    assert "Глеб\nТихий." in text(page)


async def test_discarding_asks_first(table):
    newcomer = table.stranger
    page = await newcomer.click(await newcomer.slash("character create"), Action.RANDOM)
    await newcomer.click(await newcomer.click(page, Action.DISCARD_QUESTION), Action.DISCARD)
    assert "no character" in refused(await newcomer.slash("character edit"))


async def test_the_gm_returns_a_sheet_with_a_note(table):
    gleb, gm = table.stranger, table.gm
    await gleb.click(await gleb.upload(HACKER), Action.SUBMIT)
    card = table.channel.last_message
    assert "waiting for the GM" in refused(await gleb.slash("sheet"))
    assert "Only this campaign's GM" in refused(await gleb.click(card, Action.APPROVE))
    assert "Shouts" in text(await gm.click(card, Action.SUBMITTED_DETAILS))

    returned = await gm.submit(await gm.click(card, Action.RETURN_FORM), text="Too loud.")
    assert table.pinged(returned) == [gleb.id]
    page = await gleb.click(returned, Action.EDIT)
    assert "Too loud." in text(page)
    await gleb.click(page, Action.SUBMIT)

    # The GM finds it again without its card.
    card = await gm.click(await gm.slash("desk"), Action.ENTRY)
    await gm.click(card, Action.APPROVE)
    assert "Hacker-poet" in text(await gleb.slash("sheet"))


async def test_the_gm_approves_only_what_they_read(table):
    gleb = table.stranger
    await gleb.click(await gleb.upload(HACKER), Action.SUBMIT)
    card = table.channel.last_message
    approve = control(card, Action.APPROVE)["custom_id"]
    page = await gleb.choose(await gleb.slash("mech build"), Action.CHOOSE, "strip", "sabre")
    assert "took it back from the GM" in text(page)
    assert "no longer awaits the GM" in text(table.channel.last_message)
    assert Action.APPROVE not in actions(table.channel.last_message)
    assert "has been changed" in refused(await table.gm.press(card, approve))


@pytest.mark.parametrize(
    ("rival", "clash"),
    [
        (HACKER, "same primary"),
        ({**HACKER, "primary": "poet", "secondary": "hacker",
          "traits": ["duellist", "silver_tongue", "aimbot"]}, "the other way round"),
    ],
)  # fmt: skip
async def test_party_uniqueness_is_checked_again_at_approval(table, rival, clash):
    await table.stranger.click(await table.stranger.upload(rival), Action.SUBMIT)
    card = table.channel.last_message
    await table.enlist(table.join("quick"), HACKER)
    assert clash in refused(await table.gm.click(card, Action.APPROVE))


async def test_new_words_apply_at_once(table):
    pyotr = table.pyotr
    form = await pyotr.click(await pyotr.slash("character edit"), Action.WORDS_FORM)
    portrait = "https://example.com/p.png"
    page = await pyotr.submit(form, name="Пётр II", personality="Сыт.", portrait=portrait)
    await pyotr.click(page, Action.SUBMIT)
    sheet = await table.anna.slash("sheet", character="петр")
    assert (sheet.response.embeds[0].author.name, sheet.response.embeds[0].author.icon_url) == (
        "Пётр II",
        portrait,
    )


async def test_new_choices_wait_for_the_gm_and_keep_what_happened_meanwhile(table):
    pyotr, gm = table.pyotr, table.gm
    page = await pyotr.choose(await pyotr.slash("mech build"), Action.CHOOSE, "strip", "extra_ammo")
    await pyotr.choose(page, Action.CHOOSE, "fit", "reinforced_hull")
    await pyotr.click(await pyotr.slash("character edit"), Action.SUBMIT)
    card = table.channel.last_message
    assert "Changed: Mech." in text(card)
    assert "Hull 3/3" in text(await pyotr.slash("sheet"))

    await gm.slash("gm adjust", target="Самовар", value="hull", amount="-1", reason="A ditch")
    await gm.slash("gm level", character="Пётр")
    offer = await pyotr.choose(
        await pyotr.slash("character level"), Action.OFFER_TRAITS, None, "tracker"
    )
    await pyotr.click(offer, Action.TAKE_TRAIT)
    await gm.click(card, Action.APPROVE)
    sheet = text(await pyotr.slash("sheet"))
    assert all(words in sheet for words in ("Hull 3/4", "level 2", "Tracker"))


async def test_retiring_frees_the_archetype_and_keeps_the_sheet(table):
    pyotr = table.pyotr
    assert "another player's" in refused(
        await table.anna.slash("character retire", character="Пётр")
    )
    await table.anna.slash("move", move="board_mech", target="Самовар")
    await pyotr.click(await pyotr.slash("character retire"), Action.RETIRE)
    assert "On foot" in text(await table.anna.slash("sheet"))
    assert "Retired" in text(await pyotr.slash("sheet", character="Пётр"))
    assert "explorer" in offered(await pyotr.slash("character create"), Action.CHOOSE, "primary")


async def test_the_longest_wounded_sheet_makes_an_exact_round_trip(table):
    gm, gleb = table.gm, table.stranger
    longest = {
        **HACKER,
        "name": "*_" * 50,
        "personality": "Ж|" * 1000,
        "history": "`Я\n" * 1333 + "!",
        "portrait": "https://example.com/" + "p" * 480,
        "mech": {**ANNA["mech"], "name": "[~" * 50},
    }
    await table.enlist(gleb, longest)
    [gleb_key] = [one["value"] for one in await gm.suggest("gm level", "character", "*_")]
    await gm.slash("gm level", character=gleb_key)
    await gm.slash("gm adjust", target=gleb_key, value="deft", amount="+1", reason="Drill")
    await gm.slash("gm adjust", target=gleb_key, value="ammo", amount="0", reason="Drill")
    table.dice.load(2, 2, 2, 2)
    await gm.slash("gm damage", target=gleb_key, dice=4)
    exported = await gleb.export()
    written = json.loads(exported)
    assert (written["level"], written["adjustments"]) == (2, {"deft": 1})
    assert (written["spent"], written["mech"]["spent"]) == ({"breath": 3, "body": 1}, {"ammo": 2})
    assert all(written[key] == longest[key] for key in ("name", "personality", "history"))
    details = await gleb.click(await gleb.slash("sheet"), Action.DETAILS)
    assert len(messages(details)) > 1
    assert text(details).count("Ж|") >= 999  # One pair may straddle two messages.

    other = table.guild.create_text_channel("other")
    gm, gleb = gm.at(other), gleb.at(other)
    await gm.slash("campaign start", name="Second")
    assert "cut short" in refused(await gleb.upload(exported[: exported.index(b'"stats"')]))
    assert "no character" in refused(await gleb.slash("character edit"))
    await table.enlist(gleb, exported.decode().replace("\n", "\r\n").encode("utf-16"))
    assert await gleb.export() == exported


async def test_an_import_names_the_field_and_spares_a_written_draft(table):
    gleb = table.stranger
    assert "Field items" in refused(await gleb.upload({**HACKER, "items": ["vest", "lance"]}))
    assert "already has Explorer" in refused(await gleb.upload(PYOTR))
    assert "256 KB" in refused(await gleb.upload(b" " * 300_000))
    page = await gleb.click(await gleb.slash("character create"), Action.RANDOM)
    await gleb.submit(await gleb.click(page, Action.WORDS_FORM), name="Mine", personality="Mine.")
    assert "overwrite" in refused(await gleb.upload(HACKER))


async def test_a_sheet_is_private_unless_shared_and_only_its_player_edits_it(table):
    own = await table.pyotr.slash("sheet")
    assert own.ephemeral
    assert Action.EDIT in actions(own)
    shared = await table.pyotr.slash("sheet", share=True)
    assert not shared.ephemeral
    assert Action.EDIT not in actions(shared)
    assert "another player's" in refused(
        await table.anna.slash("character export", character="Пётр")
    )


async def test_the_buttons_of_a_retired_hussar_do_not_reach_the_next(table):
    anna = table.anna
    old = await anna.slash("sheet")
    await anna.click(await anna.slash("character retire"), Action.RETIRE)
    await table.enlist(anna, HACKER)
    taps = [
        await anna.click(old, Action.EDIT),
        await anna.click(old, Action.MOVE_FORM),
        await anna.choose(old, Action.REACTION, None, "take"),
    ]
    assert all("Anna is no longer in play" in refused(one) for one in taps)
    assert "Gleb" in text(await anna.click(await anna.slash("sheet"), Action.EDIT))


@pytest.mark.parametrize("language", ["ru"])
async def test_nothing_about_an_approved_sheet_reads_as_its_loss(table):
    sent, verdict = map(text, messages(await table.enlist(table.stranger, HACKER)))
    assert "Лист, каким его подали\n-# Решение уже есть" in sent
    assert "Лист принят" in verdict
    page = await table.stranger.slash("character edit")
    assert control(page, Action.DISCARD_QUESTION)["label"] == "Отменить правки"
