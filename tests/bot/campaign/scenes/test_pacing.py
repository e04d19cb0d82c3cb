"""A pause, an extension, and a scene's own pace. The campaign's is 48 hours."""

import re

import pytest

from tests.support.mishaps import leap
from tests.support.reading import markdown, number, refused, text


async def hours_left(table):
    board = markdown(await table.gm.slash("scene board"))
    deadline = re.search(r"<t:(\d+):f>", board)
    return deadline and round((int(deadline[1]) - table.env.now().timestamp()) / 3600)


@pytest.mark.parametrize("days", [None, 70])
async def test_a_round_resumes_with_the_time_that_it_had_left(table, days):
    await table.wait(18)
    await table.gm.slash("campaign pause", **({"days": days} if days else {}))
    await table.anna.slash("say", text="One last thing.")
    pinged = table.pings(table.scene)
    await leap(table, 69)
    table.archive(table.scene)
    await table.wait(24)
    assert not table.env.backend.get_channel(table.scene.id).thread_metadata.archived
    if not days:
        assert await hours_left(table) is None
        assert "paused" in text(table.board())
        assert "overdue" not in text(await table.gm.slash("desk")).lower()
        assert table.pings(table.scene) == pinged
        await table.gm.slash("campaign resume")
    await table.wait(0.1)

    assert await hours_left(table) == 30
    assert table.pings(table.scene) == [*pinged, table.pyotr.id]


async def test_a_pause_is_a_gms_and_can_be_undone(table):
    assert "GM" in refused(await table.anna.slash("campaign pause"))
    assert "not paused" in refused(await table.gm.slash("campaign resume"))
    paused = number(await table.gm.slash("campaign pause"))
    assert "paused already" in refused(await table.gm.slash("campaign pause"))
    await table.wait(10)
    await table.gm.undo(paused)

    assert await hours_left(table) == 38


async def test_an_extension_counts_from_now_once_overdue_and_ends_with_its_round(table):
    await table.gm.slash("scene extend", hours=12)
    assert await hours_left(table) == 60
    await table.wait(50)
    await table.wait(50)
    await table.gm.slash("scene extend", hours=20)
    assert await hours_left(table) == 20
    nudged = table.pings(table.scene).count(table.anna.id)
    await table.wait(10)
    assert table.pings(table.scene).count(table.anna.id) == nudged + 1
    await table.gm.slash("gm masterpost", text="Dawn.")
    assert await hours_left(table) == 48


async def test_a_scene_keeps_its_own_pace(table):
    await table.gm.slash("scene pace", hours=6)
    await table.gm.slash("campaign edit", pace=100)
    assert await hours_left(table) == 6
    await table.gm.slash("scene pace", hours=0)
    assert "no deadline" in refused(await table.gm.slash("scene extend"))
    await table.gm.slash("scene pace")
    assert await hours_left(table) == 100
