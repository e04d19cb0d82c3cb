"""Entries that post no card of their own, and are read from the log."""

from bot.core.cards.routes import Action
from bot.core.tables import JournalRow
from tests.support.reading import refused, text


async def number_of(table, kind):
    [entry] = await table.rows(JournalRow.__table__.select().filter_by(kind=kind))
    return entry.number


async def test_a_scenes_summary_is_anybodys_to_read(table):
    await table.gm.slash("scene close")
    [end] = [one for one in table.scene.history() if "End of scene" in text(one)]
    await table.gm.submit(await table.gm.click(end, Action.SUMMARY_FORM), text="They crossed.")
    number = await number_of(table, "scene_summed")
    assert "They crossed." in text(await table.anna.slash("log", number=number))


async def test_what_a_gm_has_prepared_is_theirs_alone(table):
    await table.gm.slash("foe prepare", encounter="Ambush", foe="steppe_wolf")
    number = await number_of(table, "encounter_changed")
    assert "Ambush" in refused(await table.gm.slash("log", number=number))
    assert "Ambush" not in refused(await table.anna.slash("log", number=number))
