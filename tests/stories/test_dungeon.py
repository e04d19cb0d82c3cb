"""Dungeons, from `/dungeon` to the leaderboard."""

import io
import re

import pytest
from PIL import Image

from benchmarks.dungeon_party import choose
from bot.core.cards.routes import Action
from rules.dungeon import Delve
from tests.support.matches import board, cards, lobby, make, start, stored_state
from tests.support.reading import actions, control, offered, refused, text

# What the card says at each of the article's nine types of encounter, and at the end.
SCENES = {
    "item": {"en": "Who takes it", "ru": "Кто возьмёт"},
    "monsters": {"en": "You meet a (group|band) of", "ru": "Вы встретили (группу|отряд)"},
    "key item": {"en": "picks up the", "ru": "подбирает находку"},
    "information": {"en": "It takes Intelligence", "ru": "Нужен Интеллект"},
    "trade": {"en": r"You pay \d+ gold", "ru": r"Вы платите \d+ золот"},
    "modifier": {"en": "feels it at once|never be quite the same", "ru": "перемену|меняется"},
    "obstacle": {"en": "failing hurts", "ru": "за неудачу платят"},
    "wall": {"en": "It is a very good wall", "ru": "Очень хорошая стена"},
    "trap": {"en": "the one it was waiting for", "ru": "кого здесь ждали"},
    "victory": {"en": "The guardian is slain", "ru": "Страж повержен"},
}
SEED = 1


async def peek(server):
    return Delve.model_validate(await stored_state(server))


async def take_hero(server, person, role):
    await person.choose(board(server), Action.LOBBY, "join:role", role)


async def move(server, person):
    await make(person, board(server), choose(await peek(server)))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_party_meets_all_nine_encounters_and_wins_without_its_absent_member(
    server, language
):
    server.dice.seed(SEED)
    pyotr, anna, absent = server.pyotr, server.anna, server.gm
    await pyotr.slash("dungeon")
    for person, role in ((pyotr, "burglar"), (anna, "cleric"), (absent, "wizard")):
        await take_hero(server, person, role)
    await start(server)
    assert sorted(server.pinged(board(server))) == sorted([anna.id, absent.id])

    seen, posted = [text(board(server))], len(cards(server))
    while Action.MATCH_MOVE in actions(board(server)):
        if len(seen) == 20:
            await server.simulator.restart()
        await move(server, (pyotr, anna)[len(seen) % 2])
        seen.append(text(board(server)))

    story = "\n".join(seen)
    assert [name for name, words in SCENES.items() if not re.search(words[language], story)] == []
    assert 30 <= len(seen) <= 55
    assert len(cards(server)) == posted
    top = text(await server.stranger.slash("games top", game="dungeon"))
    assert all(name in top for name in ("pyotr", "anna", "gm"))


async def test_one_player_runs_six_heroes_and_each_has_a_button(server):
    await server.pyotr.slash("dungeon")
    for role in ("warrior", "burglar", "cleric", "druid", "wizard"):
        await take_hero(server, server.pyotr, role)
    assert "6" in refused(await server.anna.choose(board(server), Action.LOBBY, "role", "druid"))
    await start(server)
    while "Who takes it?" not in text(board(server)):
        await move(server, server.pyotr)
    for at, hero in enumerate((await peek(server)).heroes):
        assert hero.name["en"] in control(board(server), Action.MATCH_MOVE, f"who:{at}")["label"]


async def test_hirelings_join_a_lone_player_and_anybody_may_read_the_pages(server):
    await server.pyotr.slash("dungeon")
    await start(server)
    card = board(server)
    assert Image.open(io.BytesIO(server.download(card))).format == "PNG"
    party = refused(await server.stranger.click(card, Action.MATCH_PAGE, "party"))
    assert re.findall(r"(\w+) of level 5", party) == ["warrior", "cleric", "burglar", "wizard"]
    assert party.count("hireling") == 3
    notes = refused(await server.stranger.click(card, Action.MATCH_PAGE, "notes"))
    assert f"You are at {(await peek(server)).at}" in notes
    places = offered(card, Action.MATCH_MOVE, "|go")
    assert places
    assert all(place.removeprefix("go:") in notes for place in places)
    assert "slay the guardian" in refused(await server.anna.click(card, Action.HOW_TO_PLAY))


async def test_a_stranger_a_late_click_and_a_made_up_move_change_nothing(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.anna, ":join")
    await start(server)
    menu = control(board(server), Action.MATCH_MOVE, "|camp")["custom_id"]
    before = await peek(server)
    assert "/dungeon" in refused(await server.stranger.press(board(server), menu, "rest"))
    assert "cannot be done now" in refused(
        await server.anna.press(board(server), menu, "cast:raise_dead")
    )
    assert await peek(server) == before
    await server.anna.press(board(server), menu, "rest")
    assert "Day 2, 6:00 · last move: anna" in text(board(server))
    assert "/games mine" in refused(await server.pyotr.press(board(server), menu, "rest"))
    assert (await peek(server)).decisions == 1


async def test_the_party_goes_on_with_the_hero_of_a_player_who_resigns(server):
    await server.pyotr.slash("dungeon")
    await lobby(server, server.anna, ":join")
    await start(server, "hirelings=no")
    question = await server.pyotr.click(board(server), Action.RESIGN_QUESTION)
    await server.pyotr.click(question, Action.RESIGN)
    await move(server, server.anna)
    state = await peek(server)
    assert (state.decisions, state.standing) == (1, [0, 1])
