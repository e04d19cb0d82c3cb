"""A crowded board is cut to a phone's screen. The gallery measures the pixels."""

from bot.core.cards.routes import Action
from tests.support.matches import board, lobby, make, start
from tests.support.rangers import spare_the_map
from tests.support.reading import controls, last, refused, text

MOST_LINES = 18
"""Of 19 px each, between 90 px of frame and five rows of 44 px."""


async def test_a_full_table_of_rangers_keeps_the_question_and_its_map_is_a_tap_away(
    server, monkeypatch
):
    spare_the_map(monkeypatch)
    pyotr = server.pyotr
    await pyotr.slash("rangers")
    for _ in range(4):
        await lobby(server, pyotr, ":add")
    await start(server, "length=short")
    for _ in range(4):
        await make(pyotr, board(server), "stay")
        await make(pyotr, board(server), "end")
        card = board(server)
        assert "pyotr, pick a destination" in text(card)
        assert len(text(card).splitlines()) <= MOST_LINES
        assert not card.embeds[0].image.url
    page = await pyotr.click(card, Action.MATCH_PAGE, "map")
    assert last(page).embeds[0].image.url
    assert "its lanes" in refused(await pyotr.click(page, Action.MATCH_PAGE, "atlas"))


async def test_a_crowded_dungeon_folds_its_moves_into_a_menu_that_makes_them(server):
    server.dice.seed(18)
    await server.pyotr.slash("dungeon")
    for person in (server.anna, server.gm, *[server.pyotr] * 3):
        await lobby(server, person, ":more")
    await start(server)
    for _ in range(30):
        shown = controls(card := board(server))
        if any(one["custom_id"].endswith("|other") for one in shown):
            break
        await server.pyotr.press(card, next(one for one in shown if "label" in one)["custom_id"])
    assert "Let anna lead" not in [one.get("label") for one in shown]
    await server.pyotr.choose(card, Action.MATCH_MOVE, "|other", "pass")
    assert "anna leads" in text(board(server))
