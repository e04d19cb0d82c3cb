"""The GM's call for a move, as a hurried table gives it and answers it."""

from tests.support.reading import refused, text


async def test_a_call_lets_nobody_into_a_private_scene(ferry):
    cabin = await ferry.open_scene("The cabin", private=True)
    call = await ferry.gm.at(cabin).slash("gm ask", character="Bo", move="read the water")

    assert "Bo is not in this private scene" in refused(call)
    assert ferry.anna.id not in ferry.pings(cabin)
    assert "The cabin" not in text(await ferry.anna.slash("todo"))
