"""Conditions for several, the reasons for rulings, and the way back to a gathering."""

from tests.support.reading import last, markdown, number, refused, text


async def test_a_condition_goes_on_all_unless_all_have_it_or_it_is_to_be_cleared(table):
    async def condition(target, **options):
        return await table.gm.slash("gm condition", target=target, condition="pinned", **options)

    await table.pyotr.slash("move", move="board_mech")
    first = await condition("Anna")
    rest = await condition("everybody", reason="Hail")
    assert "Самовар: Pinned\nHail" in text(rest)
    assert "Anna" not in text(rest)
    assert "already has" in refused(await condition("Anna, Пётр", clear=False))
    offered = await table.gm.suggest("gm condition", "condition", target="все")
    assert offered[0]["value"] == "pinned"
    assert f"#{number(rest)}" in text(await table.gm.slash("gm undo", number=number(first)))
    lifted = text(await condition("все"))
    assert all(name in lifted for name in ("Самовар", "Anna"))
    assert "Nobody" in refused(await condition("*", clear=True))
    await condition("Anna")
    assert "Самовар" not in text(await condition("*", clear=True))
    assert "Pinned" not in text(table.board())


async def test_a_level_may_have_a_reason(table):
    assert "For the relay" in text(await table.gm.slash("gm level", reason="For the relay"))
    assert [one["value"] for one in await table.gm.suggest("gm level", "character", "ev")] == ["*"]


async def test_a_todo_links_to_the_gathering(table):
    card = await table.gm.slash("gm ask", character="everybody", stat="deft")
    assert f"/{last(card).id}" in markdown(await table.anna.slash("todo"))
