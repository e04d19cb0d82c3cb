"""What Discord's apps do that the simulator does not."""

import re
from datetime import timedelta

import discord
import pytest
from discord import app_commands

from bot.core.commands import dispatch
from bot.core.commands.router import COMMANDS
from tests.support.fights import mount_up, roll
from tests.support.matches import board, lobby, start
from tests.support.reading import last, messages, number, rendered, text
from tests.support.sheets import ANNA

CALLBACK = ("POST", "/interactions/*/callback")
BOTH = pytest.mark.parametrize("language", ["en", "ru"])


def own_words(shown):
    return rendered(last(shown).content.removeprefix("-# ")).replace("\u00a0", " ")


def callbacks(table):
    return [one.json["type"] for one in table.env.http_requests if "callback" in one.path]


def suggested_options():
    tops = (one for one in COMMANDS if not isinstance(one, app_commands.ContextMenu))
    for command in (one for top in tops for one in getattr(top, "commands", [top])):
        for option in command.parameters:
            if option.autocomplete and option.type is discord.AppCommandOptionType.string:
                yield command, option


def anything(option):
    if option.choices:
        return option.choices[0].value
    return "x" if option.type is discord.AppCommandOptionType.string else option.min_value or 1


@BOTH
async def test_every_label_on_offer_reaches_its_command_as_its_value(table, monkeypatch):
    await mount_up(table)
    await table.gm.slash("gm condition", target="Anna", condition="burning")
    await table.gm.slash("clock new", name="Dawn · or dusk")
    await table.pyotr.slash("priest create", name="Radim", faith="druid")
    given, tried = {}, set()

    async def note(interaction, **options):
        given.update(options)
        await interaction.response.send_message("Noted", ephemeral=True)

    [zone, *_] = await table.anna.suggest("quiet", "timezone", "Perm", start=1, end=2)
    hushed = await table.anna.slash("quiet", start=1, end=2, timezone=zone["name"])
    assert zone["value"] in text(hushed)
    for command, option in (one for one in suggested_options() if one[0].name != "quiet"):
        monkeypatch.setattr(command, "_callback", note)
        name = command.qualified_name
        filled = {one.name: anything(one) for one in command.parameters if one.required}
        filled |= {"target": "Anna"} if name == "gm condition" else {}
        filled.pop(option.name, None)
        for person in (table.gm, table.pyotr):
            offered = await person.suggest(name, option.name, **filled)
            unlike = {one["name"].partition(" · ")[2]: one for one in offered}
            for choice in [*unlike.values()][:3]:
                await person.slash(name, **filled, **{option.name: choice["name"]})
                assert given[option.name] == choice["value"], (name, choice)
                tried.add((name, option.name))
            if offered:
                break
    assert len(tried) > 40


async def test_a_label_may_be_stale_foreign_or_depend_on_another(table):
    await mount_up(table)
    [foe] = await table.pyotr.suggest("attack", "target")
    weapon, *_ = await table.pyotr.suggest("attack", "weapon", target=foe["name"])
    await table.gm.slash("foe move", foe="Picket", distance="far")
    odds = await table.pyotr.slash("odds", target=foe["name"], weapon=weapon["name"])
    assert "at far distance, where Twin machine gun does not work" in text(odds)
    made = await table.anna.slash("move", move="Оценить обстановку · 2d6+Рассудительный")
    assert "Read a situation" in text(made)
    await table.gm.slash("say", speaker="Ivan · the elder", text="Who goes there?")
    assert "Ivan · the elder" in await table.chronicle()


async def test_each_opening_of_a_form_has_an_id_of_its_own_and_a_released_id_still_works(table):
    forms = [await table.gm.slash("say", speaker=name) for name in ("Guard", "Cook", "Guard")]
    assert len({one.modal["custom_id"] for one in forms}) == 3
    await table.gm.submit(forms[1], name="Cook", text="Soup's on.")
    forms[0].modal["custom_id"] = "k1:say:0:0:"
    await table.gm.submit(forms[0], name="Guard", text="Halt.")
    assert [one.content for one in table.scene.history()][-2:] == ["Soup's on.", "Halt."]


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["Masterpost", "asks for a roll", "A whisper.", "ends soon"]),
        ("ru", ["Мастерпост", "просит сделать бросок", "Шёпот.", "скоро закончится"]),
    ],
)
async def test_a_ping_says_why_and_tells_no_secret(table, expected):
    await table.gm.slash("gm masterpost", text=f"Dawn, <@{table.stranger.id}>: https://a.example/b")
    await table.gm.slash("gm ask", character="Anna", move="read_situation")
    await table.gm.slash("whisper", to="Anna", text="The cook is a spy.")
    await table.wait(37)
    pings = [one for one in table.scene.history() if table.anna.id in table.pinged(one)]
    for ping, why in zip(pings[-4:], expected, strict=True):
        assert f"<@{table.anna.id}>" in ping.content
        assert why in ping.content
        assert "spy" not in ping.content
        assert "<t:" not in ping.content
    assert f"\\<@{table.stranger.id}>" in pings[-4].content
    assert "<https://a.example/b>" in pings[-4].content


async def test_a_turn_says_which_game(server):
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)
    for _ in range(3):
        if server.pinged(board(server)):
            break
        await server.wait(49)
    assert re.search(r"Rangers · \w+ missed a turn · \w+ to play", own_words(board(server)))


async def test_a_result_can_be_read_without_its_embed_and_follows_it(table):
    assert own_words(await roll(table.anna, (4, 5), "roll", dice="2d6+1")) == "anna · 🎲 2d6+1 = 10"
    made = await roll(table.pyotr, (6, 6), move="read_situation")
    assert own_words(made).startswith("Пётр · Read a situation · ✅")
    await table.gm.undo(number(made))
    assert "undone by" in own_words(table.shown(number(made)))
    await roll(table.anna, (6,), "roll", dice="d6 poison", secret=True)
    assert own_words(table.scene.history(viewer=table.pyotr.actor)[-1]).endswith(
        "Rolled in secret."
    )
    assert own_words(table.board()).startswith("Round 1 · awaited:")


@BOTH
async def test_a_reader_who_sees_no_embeds_gets_replies_as_text(table):
    helped = await table.anna.slash("help")
    assert "/plain" in last(helped).content
    sheet = text(await table.anna.slash("sheet"))
    assert not last(await table.anna.slash("sheet")).content
    await table.anna.slash("plain")
    plain = await table.anna.slash("sheet")
    assert not last(plain).embeds
    assert sheet.splitlines()[2] in own_words(plain)
    await table.anna.slash("gm note", text="No.")
    await table.gm.slash("gm masterpost", text="*" * 3900)
    long = messages(await table.anna.slash("log", number=8))
    assert sum(one.content.count("\\*") for one in long) == 3900
    assert last(await table.anna.slash("roll", dice="d6")).embeds
    await table.anna.slash("plain", on=False)
    assert text(await table.anna.slash("sheet")) == sheet


async def test_a_replayed_command_that_can_no_longer_be_answered_is_not_applied(table):
    drill = {"target": "Anna", "value": "armour", "amount": "+1", "reason": "Drill"}
    await table.gm.slash("gm adjust", **drill)
    backend, payload = table.env.backend, table.last_interaction()
    late = backend.new_interaction(2, table.scene.id, table.gm.id, table.guild.id)
    await table.env.advance_time(20)
    table.env.inject_error(*CALLBACK, status=404, code=10062)
    backend.emit("INTERACTION_CREATE", {**payload, "id": str(late.id), "token": late.token})
    await table.env.settle()
    assert "Armour 1" in text(await table.anna.slash("sheet"))


@pytest.mark.parametrize("skew", [-600, 600])
async def test_a_wrong_clock_refuses_nothing_and_hides_no_replay(table, monkeypatch, skew):
    caller_of = dispatch.caller_of

    def wrongly(interaction):
        caller = caller_of(interaction)
        return dispatch.replace(caller, at=caller.at + timedelta(seconds=skew))

    monkeypatch.setattr(dispatch, "caller_of", wrongly)
    assert (await table.gm.slash("gm masterpost")).modal
    first, second = [number(await table.anna.slash("roll", dice="d6")) for _ in range(2)]
    assert (second - first, callbacks(table)[-1]) == (1, 4)
    backend, payload = table.env.backend, table.last_interaction()
    late = backend.new_interaction(2, table.scene.id, table.anna.id, table.guild.id)
    await table.env.advance_time(20)
    table.env.inject_error(*CALLBACK, status=404, code=10062)
    backend.emit("INTERACTION_CREATE", {**payload, "id": str(late.id), "token": late.token})
    await table.env.settle()
    assert number(await table.anna.slash("roll", dice="d6")) == second + 1


@pytest.mark.parametrize(
    "command", ["campaign export", "chronicle", "mydata export", "house export"]
)
async def test_no_file_is_a_first_answer(table, command):
    sent = await table.gm.slash(command)
    assert callbacks(table)[-1] == 5
    assert last(sent).attachments
    assert last(sent).ephemeral


async def test_a_portrait_is_kept_without_the_query_that_expires(server):
    link = "https://cdn.discordapp.com/attachments/1/2/anna.png"
    await server.gm.slash("campaign start", name="Faces")
    await server.enlist(server.anna, {**ANNA, "portrait": f"{link}?ex=67&is=66&hm=ab&"})
    await server.gm.slash("say", speaker="Cook", text="Hm.", portrait=f"{link}?ex=67&is=66&hm=ab&")
    await server.gm.slash("say", speaker="Maid", text="Oh.", portrait="https://a.example/f?id=3")
    stored = await server.stored()
    assert link in stored
    assert "ex=67" not in stored
    assert "https://a.example/f?id=3" in stored
