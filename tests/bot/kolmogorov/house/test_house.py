"""House rules, through Discord."""

import re
import tomllib
from pathlib import Path

import pytest

from bot.core.cards.routes import Action
from tests.support.reading import everything, number, offered, refused, text

SALUTE = """
[moves.salute]
name = "Отдать **честь**"
text = "When you salute somebody important."
stat = "polite"
full = { text = "They return it.", picks = 1, options = ["nod"] }
partial.text = "They nod."
miss.text = "Your hat falls off."
options.nod = { label = "Bask", effects = [{ do = "forward", amount = 2 }] }

[weapons.beak]
name = "Beak"
attack = { dice = 2, piercing = 1, on_four = [{ inflicts = "pinned" }] }

[foes.goose]
name = "Goose"
body = 9
weapons = ["beak"]
"""


def upload(person, rules, encoding="utf-8"):
    return person.slash("house upload", file=("rules.toml", rules.encode(encoding)))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_an_export_comes_back_unchanged_and_an_edit_to_it_takes_effect(table, language):
    exported = table.download(await table.gm.slash("house export")).decode()
    assert tomllib.loads(exported)["items"]["pistol"]["attack"]["dice"] == 2
    before = await table.stored()
    assert re.search(
        "change nothing|Ничего не изменится", refused(await upload(table.gm, exported))
    )
    assert await table.stored() == before
    edited = exported.replace("[items.pistol.attack]\ndice = 2", "[items.pistol.attack]\ndice = 5")
    await upload(table.gm, edited.replace("\n", "\r\n"), "utf-16")
    assert offered(await table.anna.slash("house list"), Action.RULE) == ["items.pistol"]
    await table.anna.slash("language", language="en")
    assert "Pistol — 5d6" in text(await table.anna.slash("sheet"))


async def test_new_entries_in_one_language_are_played_after_a_restart(table):
    await upload(table.gm, SALUTE, "cp1251")
    await table.simulator.restart()
    table.dice.load(5, 5)
    card = await table.anna.slash("move", move="отдать честь")
    assert "Отдать **честь**" in text(card)
    assert "+2 on the next roll" in text(await table.anna.click(card, Action.PICK))
    assert "house rule" in text(await table.anna.slash("rules", query="salute"))
    await table.gm.slash("foe add", foe="goose")
    table.dice.load(4, 2)
    hit = await table.gm.slash("foe attack", foe="goose", targets="Пётр", dodge=False)
    assert "Pinned · Breath 2 → 0/2" in text(hit)


async def test_other_campaigns_are_untouched(table):
    await upload(table.gm, SALUTE)
    elsewhere = table.gm.at(table.guild.create_text_channel("other"))
    await elsewhere.slash("campaign start", name="Another")
    assert "standard rules" in refused(await elsewhere.slash("house list"))
    assert "no foe like" in refused(await elsewhere.slash("foe add", foe="goose"))
    table.dice.load(5, 5)
    await table.anna.slash("move", move="salute")
    assert "Отдать" in refused(await table.anna.at(elsewhere.channel).slash("todo"))


async def test_a_card_keeps_the_rules_under_which_it_was_rolled(table):
    await upload(table.gm, SALUTE)
    table.dice.load(5, 5)
    card = await table.anna.slash("move", move="salute")
    await upload(table.gm, '[moves.salute]\nname = "Wave"\nfull.text = "Fine."')
    assert "+2 on the next roll" in text(await table.anna.click(card, Action.PICK))
    await table.gm.click(await table.gm.slash("house reset"), Action.ADOPT_RULES)
    assert "withdrawn" in refused(await table.anna.slash("move", move="salute"))
    assert "They return it" in text(await table.anna.slash("log", number=number(card)))


async def test_a_move_is_reworded_in_a_form(table):
    assert "Only this campaign's GM" in refused(await table.anna.slash("house move", move="help"))
    form = await table.gm.slash("house move", move="help")
    words = {"name": "Lend a hand", "text": "When you do.", "partial": "Half.", "miss": "No."}
    await table.gm.submit(form, **words, full="Splendid @everyone")
    table.dice.load(5, 5)
    card = await table.anna.slash("move", move="lend a hand", target="Пётр")
    assert "Splendid @everyone" in text(card)
    assert "+2 on the next roll" in text(card)
    assert not table.pinged(card)


async def test_a_stranded_sheet_is_named_before_anything_changes(table):
    proposal = await upload(table.gm, "[items.pistol]\nwithdrawn = true")
    assert "Anna: Pistol is withdrawn" in refused(proposal)
    assert "Пётр" not in text(proposal)
    assert "standard rules" in refused(await table.anna.slash("house list"))
    await table.gm.click(proposal, Action.ADOPT_RULES)
    assert "no longer fit the rules: Anna" in everything(table.channel)
    assert "Pistol" in text(await table.anna.slash("sheet"))
    builder = await table.anna.slash("character edit")
    assert "Pistol" not in text(builder)


async def test_a_confirmation_that_has_been_overtaken_changes_nothing(table):
    proposal = await upload(table.gm, "[items.pistol]\nwithdrawn = true")
    await upload(table.gm, SALUTE)
    assert "changed since" in refused(await table.gm.click(proposal, Action.ADOPT_RULES))


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ("[items.pistol.attack]\ndice = 40", "items.pistol attack.dice: the most allowed is 12"),
        ("[items.pistol.attack]\ndise = 3", "attack.dise: there is no such field"),
        ('[foes.x]\nname = "X"\nsize = "big"', "foes.x size: choose from: human, huge"),
        ('[foes.x]\nname = "X"\nweapons = ["beak"]', "foes.x : it names “beak”"),
        ('[moves.x]\nname = "X"\nstat = "deft"\nfull.text = "Yes"', "needs full, partial and miss"),
        (
            '[moves.x]\nname = "X"\nfull = {text = "A", effects = [{do = "fly"}]}',
            "choose from: shift",
        ),
        ('[traits.x]\nname = "X"', "traits.x archetype: this field is required"),
        ('[moves.x]\nname = "X"\nstat = "luck"\nfull.text = "Y"', "deft, fierce"),
        ("[moves.rest]\nwithdrawn = true", "relies on it"),
        (
            "[traits.aimbot]\nwithdrawn = true\n[traits.debug_mode]\nwithdrawn = true",
            "6 to 12 traits",
        ),
        ('[items.baton]\nname = "Cigar"', "must keep its attack"),
        ('[spells.x]\nname = "X"', "“spells” is not a kind"),
        ("[moves.x]\nname = “X”", "at line 2"),
        ("", "holds no rules"),
    ],
)
async def test_a_bad_file_is_refused_with_the_entry_and_the_cause(server, rules, said):
    await server.gm.slash("campaign start", name="The Wild Field")
    before = await server.stored()
    assert said in refused(await upload(server.gm, rules))
    assert await server.stored() == before


async def test_only_a_gm_changes_or_exports_the_rules(table):
    for result in (
        await upload(table.anna, SALUTE),
        await table.anna.slash("house export"),
        await table.anna.slash("house reset"),
    ):
        assert "GM" in refused(result)


async def test_house_rules_and_foes_travel_in_the_archive(table):
    await upload(table.gm, SALUTE)
    await table.gm.slash("foe add", foe="goose", distance="far")
    await table.gm.slash("foe attack", foe="goose", targets="Anna")
    archive = table.download(await table.gm.slash("campaign export"))
    channel = table.guild.create_text_channel("new-home")
    await table.gm.at(channel).slash("campaign import", file=("campaign.json", archive))
    shown = refused(await table.gm.at(channel.threads[0]).slash("field"))
    assert "Beak" in shown
    assert "far: Пётр, Anna" in shown


async def test_the_manuals_examples_are_accepted(table):
    def example(page, kind):
        manual = (Path(__file__).parents[4] / "docs" / page).read_text(encoding="utf-8")
        return manual.partition(f"```{kind}\n")[2].partition("```")[0]

    assert "changed: 6" in refused(await upload(table.gm, example("house-rules.md", "toml")))
    assert "Самовар" in text(await table.pyotr.upload(example("players.md", "json").encode()))
