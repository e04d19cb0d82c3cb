"""What the dungeon's card says of costs and of where the party is, however crowded it gets."""

import re

import pytest

from bot.core.cards.routes import Action
from rules.dungeon import encounters as e
from rules.dungeon.items import Item
from rules.dungeon.state import Delve, Fact
from tests.support.dungeon import BURGLAR, PRIEST, WARRIOR, Game
from tests.support.matches import arrange, board, lobby, make, start, stored_state
from tests.support.reading import control, controls, text

DOOR = e.Obstacle(barrier="door", quality=1)
KEY = "golden_key"
TRAP = e.Trap(fixture="well", quality=1, clue="hands", prize=Item(id="sword"))
"""It rewards a warrior, and costs any other 4 hit points."""


@pytest.fixture(autouse=True)
async def _begun(server):
    await server.pyotr.slash("dungeon")
    for person in (server.anna, server.gm):
        await lobby(server, person, ":join")
    await start(server)


async def show(server, game):
    await arrange(server, game.by_post(0, 1, 2).state)
    return text(board(server))


def marked(server):
    """The moves with a warning, on buttons and in menus."""
    shown = [one for c in controls(board(server)) for one in c.get("options", [c])]
    warned = (one for one in shown if "⚠" in f"{one.get('emoji')} {one['label']}")
    return {one.get("value") or one["custom_id"].partition("|")[2] for one in warned}


@pytest.mark.parametrize(("language", "cost"), [("en", "loses 10 HP"), ("ru", "потеряет 10 хитов")])
@pytest.mark.parametrize(("health", "fells"), [(10, True), (11, False)])
async def test_a_wall_says_what_it_costs_and_whether_that_fells(server, cost, health, fells):
    game = Game(e.Wall()).set(WARRIOR, speed=18, dexterity=14, health=health).enter()
    assert cost in await show(server, game)
    assert marked(server) == ({"charge"} if fells else set())
    await make(server.pyotr, board(server), "charge")
    assert bool(re.search("falls!|падает!", text(board(server)))) == fells


async def test_a_hollow_wall_is_marked_until_the_party_knows_of_it(server):
    game = Game(e.Wall(weak=DOOR)).set(WARRIOR, speed=18, health=1).enter()
    await show(server, game)
    assert marked(server) == {"charge"}
    game.state = game.state.but(known=(Fact(topic="weak_wall", cell="B1"),))
    await show(server, game)
    assert not marked(server)


async def test_a_door_and_a_trap_mark_those_whom_they_could_fell(server):
    game = Game(DOOR).set(WARRIOR, health=6).set(BURGLAR, health=7).enter()
    assert f"{game.hero(WARRIOR).name['en']} risks death" in await show(server, game)
    assert marked(server) == {f"who:{WARRIOR}"}

    game = Game(TRAP).set(WARRIOR, health=3).set(PRIEST, health=16).enter()
    assert "loses up to 16 HP" in await show(server, game)
    assert marked(server) == {f"who:{WARRIOR}", f"who:{PRIEST}"}
    game = Game(TRAP).set(WARRIOR, health=3).set(PRIEST, health=16).enter()
    game.do(f"who:{BURGLAR}")
    assert "loses 4 HP" in await show(server, game)
    assert not marked(server)


async def test_talking_and_fleeing_say_what_they_risk(server):
    game = Game(e.Monsters(monster="bandit", count=15))
    for hero in range(4):
        game.set(hero, speed=1, health=300)
    assert "If talk fails, they get a free round" in await show(server, game.enter())
    for person, order in ((server.pyotr, "attack"), (server.anna, "attack")):
        await make(person, board(server), order)
    await make(server.gm, board(server), "cast:bless")
    assert control(board(server), Action.MATCH_MOVE, "|retreat")["label"] == "Flee under blows"


@pytest.mark.parametrize(
    ("language", "label", "warning"),
    [("en", "Go down for good", "this is lost"), ("ru", "Вниз, без возврата", "не вернётесь")],
)
async def test_the_way_down_says_that_it_is_for_good(server, label, warning):
    game = Game(e.Modifier(fixture="well", quality=1), e.Lock(kind="stairs", key=KEY))
    game.set(WARRIOR, pack=(Item(id=KEY),)).enter()
    assert warning in await show(server, game)
    assert control(board(server), Action.MATCH_MOVE, "|go:C1")["label"] == label


@pytest.mark.parametrize(("language", "label"), [("en", "Another hero"), ("ru", "Другой герой")])
async def test_a_menu_that_holds_other_heroes_says_so(server, label, monkeypatch):
    monkeypatch.setattr("bot.games.common.cards.screen.SCREEN", 0)
    await show(server, Game(DOOR).set(BURGLAR, dexterity=17).set(WARRIOR, health=6).enter())
    assert control(board(server), Action.MATCH_MOVE, "|other")["placeholder"].startswith(label)


@pytest.mark.parametrize(
    ("language", "where"),
    [("en", "You are in a corridor. Nearby: inn"), ("ru", "Вы в коридоре. Рядом: гостиница")],
)
async def test_the_briefest_card_keeps_a_fights_wounds_and_the_place(
    server, language, where, monkeypatch
):
    monkeypatch.setattr("bot.games.common.cards.screen.SCREEN", 0)
    game = Game(e.Monsters(monster="wolf", count=8), e.Shop(trade="inn"))
    for hero in range(4):
        game.set(hero, health=300)
    await show(server, game.enter())
    for person in (server.pyotr, server.anna, server.gm):
        await make(person, board(server), "attack")
    shown, heroes = text(board(server)), Delve.model_validate(await stored_state(server)).heroes
    hurt = [f"{one.name[language]} −{one.wounds}" for one in heroes if one.wounds]
    assert hurt
    assert all(one in shown for one in hurt)
    assert where in shown
    assert not re.search(r"\b[A-H][1-6]\b", shown)
