"""A game at every limit still fits Discord's cards, menus, forms and ids."""

import tomlkit

from bot.core.cards.routes import Action
from tests.support.reading import controls, offered, refused, text


def long(length, mark):
    return f"{mark} " + "щ*" * ((length - len(str(mark)) - 1) // 2)


def largest():
    """Of moves and playbooks it has only more than a menu holds."""
    key = "{:03}{}".format
    stats = {key(at, "s" * 37): long(100, at) for at in range(20)}
    lines = [long(500, at) for at in range(99)] + [long(490, "last") + "|5"]
    attributes = {key(at, "a" * 37): {"type": "Resource", "max": 9} for at in range(99)}
    attributes["b" * 40] = {"type": "ListMany", "options": lines, "description": long(4000, 0)}
    options = {key(at, "o" * 37): long(500, at) for at in range(20)}
    result = {"text": long(3900, 0), "picks": 19, "effects": [{"do": "hold"}]}
    move = {"text": long(4000, 0), "stat": "any", "full": result, "spend": [*options]}
    bands = {f"b{at}": {"range": str(at), "label": long(100, at)} for at in range(-9, 3)}
    return {
        "rollFormula": "2d6",
        "rollResults": {f"band{at}": band for at, band in enumerate(bands.values())},
        "character": {"stats": stats, "attributes": attributes},
        "moves": {
            key(at, "m" * 37): {"name": long(100, at), **move, "options": options}
            for at in range(26)
        },
        "playbooks": {key(at, "p" * 37): {"name": long(100, at)} for at in range(26)},
    }


async def test_the_largest_game_is_played(server):
    game, gm, anna = largest(), server.gm, server.anna
    [move, *_], [stat, *_], [playbook, *_] = (
        game["moves"],
        game["character"]["stats"],
        game["playbooks"],
    )
    game |= {f"unknown{at}": 1 for at in range(300)}
    rules = ("a.toml", tomlkit.dumps(game).encode())
    assert "unknown299" in text(await gm.slash("campaign start", name="Much", rules=rules))
    await anna.create(name="Max", playbook=playbook)
    await server.gather("All of it")

    call = await gm.slash("gm ask", character="Max", move=move)
    await anna.click(call, Action.PBTA_CALL, stat)
    [card] = [one for one in server.scene.history() if "pbta_pick" in str(one.components)]
    assert len(controls(card)) == 22
    await anna.click(card, Action.PBTA_PICK, "019" + "o" * 37)
    held = await anna.click(await anna.slash("sheet"), Action.PBTA_HOLD)
    assert len(offered(held, Action.PBTA_SPEND)) == 20

    parts = await anna.click(await anna.slash("sheet"), Action.PBTA_PART)
    [(menu, line)] = [
        (menu["custom_id"], one["value"])
        for menu in controls(parts)
        for one in menu["options"]
        if one["value"].startswith("mark:")
    ]
    marked = await anna.submit(await anna.press(parts, menu, line), amount="+2")
    assert "0 → 2/5" in text(marked)
    assert "needs a stat" in refused(await anna.slash("move", move=move))
    for opened in (
        await anna.click(server.board(), Action.PBTA_MOVE_FORM),
        await gm.slash("house move", move=move),
        await gm.slash("house playbook", playbook=playbook),
    ):
        assert len(opened.modal["custom_id"]) <= 100
    assert len(controls(await anna.slash("rules"))) == 5
    for term in ("hold", stat, "b" * 40, "band0"):
        assert "nothing like" not in text(await gm.slash("rules", query=term))
    assert text(await anna.slash("rules", query=move)).count("щ") > 8000

    game["character"]["stats"]["more"] = "One more"
    told = refused(await gm.slash("house upload", file=("a.toml", tomlkit.dumps(game).encode())))
    assert "stats: there may be 20 at most" in told


async def test_a_playbook_is_no_part_of_another_game(table):
    assert "another game" in refused(await table.gm.slash("house playbook", playbook="Scout"))
    assert await table.gm.suggest("house playbook", "playbook") == []
