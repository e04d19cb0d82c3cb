"""From an empty channel to the end of the starter adventure, counting interactions on the way."""

import re

import pytest
from simcord.components import walk_components

from bot.core.cards.routes import Action, Route
from rules.kolmogorov import standard_rulebook
from rules.kolmogorov.starter import starter
from tests.support.reading import actions, controls, everything, messages, offered, refused, text


def interactions(table):
    return sum(name == "INTERACTION_CREATE" for _, name, _ in table.env.backend.transcript)


def card_with(channel, action):
    return next(one for one in reversed(channel.history()) if action in actions(one))


async def onward(gm):
    """Send the adventure's next post as it is drafted."""
    form = await gm.click(await gm.slash("gm adventure"), Action.BEAT_FORM)
    [box] = (one for one in walk_components(form.modal["components"]) if "value" in one)
    return await gm.submit(form, text=box["value"])


async def see_through(person, card):
    """Take the first choice that a card offers, for as long as it offers one."""
    while owed := [
        one
        for one in controls(card)
        if Route.parse(one["custom_id"]).action in (Action.PICK, Action.ANSWER_CALL)
    ]:
        card = await person.press(card, owed[0]["custom_id"])


async def fight(gm, players, foe):
    """Everybody shoots each round until the foe is down, and it shoots back."""
    for _ in range(12):
        for player in players:
            card = await player.slash("attack", target=foe)
            if not messages(card)[-1].ephemeral:
                await see_through(player, card)
        if re.search(f"☠️ {foe}", text(await gm.slash("field"))):
            return
        target = (await gm.suggest("gm ask", "character"))[0]["value"]
        await see_through(players[0], await gm.slash("foe attack", foe=foe, targets=target))
        await gm.slash("gm masterpost", text="…")
    pytest.fail(f"{foe} is still standing")


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_starter_adventure_from_one_command_to_its_end(server, language):
    table, book, chapters = server, standard_rulebook(), list(starter().chapters.values())
    briefing = messages(await table.gm.slash("quickstart"))[0]
    [scene] = table.channel.threads
    assert interactions(table) == 1
    assert briefing.ephemeral
    assert chapters[0].beats[0].text[language] in everything(scene)

    players = [one.at(scene) for one in (table.pyotr, table.anna, table.stranger)]
    for player, recruit in zip(players, ("lyapunov", "orbitova", "zubova"), strict=True):
        before = interactions(table)
        welcome = await player.choose(
            card_with(scene, Action.RECRUIT), Action.RECRUIT, None, recruit
        )
        move = await player.click(messages(welcome)[0], Action.QUICK_MOVE, "read_situation")
        assert "2d6" in text(move)
        assert interactions(table) - before == 2
        await see_through(player, move)
    gm = table.gm.at(scene)

    await onward(gm)
    await fight(gm, players, book.foes["picket"].name[language])
    await table.simulator.restart()
    await onward(gm)

    scene = table.channel.threads[-1]
    gm, players = gm.at(scene), [one.at(scene) for one in players]
    assert scene.name == chapters[1].title[language]
    await see_through(
        players[0],
        await players[0].click(card_with(scene, Action.QUICK_MOVE), Action.QUICK_MOVE, "persuade"),
    )
    await gm.slash("foe remove", foe=book.foes["mob"].name[language])
    await onward(gm)
    for player in players:
        await player.click(card_with(scene, Action.QUICK_MOVE), Action.QUICK_MOVE, "rest")
    assert "1/4" in text(table.board(scene))
    await onward(gm)

    scene = table.channel.threads[-1]
    gm, players = gm.at(scene), [one.at(scene) for one in players]
    cruiser = book.foes["land_cruiser"].name[language]
    await onward(gm)
    await gm.slash("gm condition", target=cruiser, condition="entangled")
    await fight(gm, players, cruiser)
    await onward(gm)

    assert chapters[2].closing[language] in everything(scene)
    assert Action.OFFER_TRAITS in actions(await players[0].slash("sheet"))
    story = "\n".join(everything(one) for one in table.channel.threads)
    notes = (beat.briefing[language][:40] for chapter in chapters for beat in chapter.beats)
    assert not any(note in story for note in notes)
    assert bool(re.search("[а-я]", story)) == (language == "ru")


async def test_a_player_who_starts_from_the_channel_moves_in_three(server):
    await server.gm.click(await server.gm.slash("help"), Action.QUICK_START)
    [scene], before = server.channel.threads, interactions(server)
    menu = await server.anna.click(card_with(server.channel, Action.RECRUITS), Action.RECRUITS)
    await server.anna.choose(menu, Action.RECRUIT, None, "dasha")
    move = await server.anna.at(scene).click(
        card_with(scene, Action.RECRUIT), Action.QUICK_MOVE, "recall_lore"
    )
    assert "Dasha" in text(move)
    assert interactions(server) - before == 3


async def test_a_hussar_goes_to_one_player_and_a_player_gets_one(server):
    await server.gm.slash("quickstart")
    [scene] = server.channel.threads
    lesson, anna, pyotr = (
        card_with(scene, Action.RECRUIT),
        server.anna.at(scene),
        server.pyotr.at(scene),
    )
    await anna.choose(lesson, Action.RECRUIT, None, "zubova")
    late = await pyotr.choose(lesson, Action.RECRUIT, None, "zubova")
    assert "not free" in refused(late)
    assert len(offered(late, Action.RECRUIT)) == 5
    assert "Captain Zubova" in refused(await anna.choose(lesson, Action.RECRUIT, None, "dasha"))


async def test_only_the_gm_turns_the_page_and_only_once(server):
    briefing = messages(await server.gm.slash("quickstart"))[0]
    assert "under way" in refused(await server.gm.slash("quickstart"))
    assert "GM" in refused(await server.anna.slash("quickstart"))
    first, second = [await server.gm.click(briefing, Action.BEAT_FORM) for _ in range(2)]
    await server.gm.submit(first, text="It wakes.")
    assert "My own words" in refused(await server.gm.submit(second, text="My own words"))
    assert len(server.channel.threads) == 1


async def test_help_offers_each_person_their_next_step(server):
    async def step(person):
        return actions(await person.slash("help"))[0]

    assert await step(server.gm) is Action.QUICK_START
    await server.gm.slash("quickstart")
    gm, anna = (one.at(server.channel.threads[0]) for one in (server.gm, server.anna))
    assert [await step(gm), await step(anna)] == [Action.BRIEFING, Action.RECRUITS]
    await anna.choose(card_with(anna.channel, Action.RECRUIT), Action.RECRUIT, None, "kuzmich")
    assert await step(anna) is Action.TODO
    await anna.slash("move", move="breather")
    assert [await step(gm), await step(anna)] == [Action.DESK, Action.RECAP]
    await onward(gm)
    assert await step(anna) is Action.FIELD
    assert "10+" in refused(await anna.click(await anna.slash("help"), Action.PRIMER))


def test_the_ready_made_hussars_make_one_legal_party():
    taken = []
    for recruit in starter().recruits.values():
        recruit.dossier("en").check(taken, standard_rulebook())
        taken.append((recruit.primary, recruit.secondary))
    assert len(taken) == 6


@pytest.mark.parametrize("recruit", starter().recruits)
async def test_every_ready_made_hussar_can_spare_the_farmers(server, recruit):
    await server.gm.slash("quickstart")
    [scene] = server.channel.threads
    await server.anna.choose(card_with(scene, Action.RECRUIT), Action.RECRUIT, None, recruit)
    for _ in range(2):
        await onward(server.gm.at(scene))
    farm = server.channel.threads[-1]
    assert "non_lethal" in everything(farm)
    server.dice.load(6, 6)
    assert "non-lethal" in text(await server.anna.at(farm).slash("attack", non_lethal=True))
