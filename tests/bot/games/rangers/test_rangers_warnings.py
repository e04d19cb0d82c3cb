"""What Rangers says before a tap that would be wasted."""

import pytest

from bot.core.cards.routes import Action
from rules.rangers.galaxy import Place
from rules.rangers.ships import FIRST_SHIP
from tests.support.matches import arrange, board, lobby, make, start
from tests.support.rangers import Game, spare_the_map
from tests.support.reading import control, refused, text


@pytest.fixture(autouse=True)
async def _begun(server, monkeypatch):
    spare_the_map(monkeypatch)
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)


def button(server, action):
    return control(board(server), Action.MATCH_MOVE, f"|{action}")


@pytest.mark.parametrize(
    ("language", "vega", "mizar", "held"),
    [("en", "Vega", "Mizar", "Dominators hold {}."), ("ru", "Вега", "Мицар", "{} — у доминаторов")],
)
async def test_ones_own_system_and_ones_course_are_marked_when_held(server, vega, mizar, held):
    await arrange(server, Game().occupy("red", 0).state)
    assert f"📍 🔺 {vega}" in text(board(server))
    assert held.format(f"🔺 {vega}") in text(board(server))
    assert button(server, "stay")["label"].endswith(f"🔺 {vega}")

    await arrange(server, Game(place=Place(system=2), course=3).occupy("blue", 3).state)
    assert f"🔷 {mizar} (" in text(board(server))
    assert button(server, "fly:3")["label"].endswith(f"🔷 {mizar}")


async def test_a_parcel_cannot_be_tapped_until_the_hold_has_room(server):
    game = Game(gear=(*FIRST_SHIP, *["lezka"] * 2)).stack("quests", "pizza")
    game.do("fly:1", 6)
    await arrange(server, game.state)
    assert button(server, "accept")["disabled"]
    shop = await server.pyotr.click(board(server), Action.MATCH_PAGE, "shop")
    assert "Lezka" in refused(await make(server.pyotr, shop, "sell:lezka"))
    assert not button(server, "accept").get("disabled")
    await server.pyotr.click(board(server), Action.MATCH_MOVE, "|accept")
    assert "takes “" in text(board(server))
