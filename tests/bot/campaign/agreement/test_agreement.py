"""The campaign's card, its Join button, and the X-card."""

from bot.core.cards.routes import Action
from bot.core.tables import JournalRow
from tests.support.reading import actions, everything, refused, text


async def test_the_card_leads_a_newcomer_to_a_character_and_into_the_scene(table):
    gm, newcomer = table.gm, table.stranger.at(table.channel)
    assert "GM" in refused(await table.anna.slash("campaign agreement"))
    await gm.submit(await gm.slash("campaign agreement"), pitch="Ride east.", kept_out="Torture")
    card = table.channel.last_message

    assert "Ride east.\nKept out of this game\nTorture" in text(card)
    builder = await newcomer.click(card, Action.JOIN)
    await newcomer.click(await newcomer.click(builder, Action.RANDOM), Action.SUBMIT)
    submission = table.channel.last_message
    assert "GM" in refused(await newcomer.click(card, Action.JOIN))
    await gm.click(submission, Action.APPROVE)
    assert Action.STORY in actions(table.channel.last_message)
    story = text(await newcomer.click(card, Action.JOIN))
    assert "Relay 14" in story
    assert "none of these scenes" not in story
    assert "Torture" in text(await newcomer.slash("campaign info"))


async def test_nothing_shows_or_records_who_played_the_x_card(table):
    answer = await table.anna.slash("xcard", about="Spiders")

    [card] = [one for one in table.scene.history() if "Spiders" in text(one)]
    assert "without your name" in refused(answer)
    assert "steer away" in text(card)
    assert "anna" not in text(card).lower()
    assert table.env.backend.get_message(table.scene.id, card.id).interaction_metadata is None
    assert table.pinged(card) == [table.gm.id]
    [entry] = await table.rows(JournalRow.__table__.select().filter_by(kind="x_card"))
    assert str(table.anna.id) not in repr(entry)
    assert "anna" not in repr(entry)
    assert "character" in refused(await table.stranger.slash("xcard", about="Abuse"))
    await table.stranger.slash("xcard")
    assert any("asks to stop" in text(one) for one in table.scene.history())


async def test_the_x_card_is_also_a_button_that_asks_first(table):
    await table.gm.submit(await table.gm.slash("campaign agreement"), pitch="Ride east.")
    card, anna = table.channel.last_message, table.anna.at(table.channel)

    question = await anna.click(card, Action.X_CARD)
    assert "does not record who asked" in refused(question)
    assert "asks to stop" not in everything(table.channel)
    await anna.click(question, Action.X_CARD, "stop")

    assert "asks to stop" in everything(table.channel)
