"""Which ordinary messages are posts: table talk, and the reposts of proxy bots."""

import pytest

from bot.campaign.posts.services.chatter import is_chatter
from bot.core.cards.routes import Action
from tests.support.reading import (
    everything,
    refused,
    text,
)

READING = pytest.mark.parametrize("message_content", [True])


@pytest.mark.parametrize(
    "words",
    [
        "(( завтра отпишусь ))", "((brb", "// ooc lol", "👍", "👍🏽 ❤️ !!!", "+1", ")))", ":D xD",
        "OOC: back on Monday", "ooc back on Monday", "[OOC] so true", "(ooc: so true)",
        "*((sorry))*", "||// spoilers||", "[ooc]one\ntwo[/ooc]", "оффтоп: кто ходит?",
        "офф: я завтра", "нрп я завтра", "Вне игры: кто ходит?", "\\\\ потом", "(( a ))\n// b",
        "<:hussar:123456> <@42>", "https://example.com/cat.gif", "tul!edit oops",
        "h: // back soon", "Anna: (( brb ))", "(( brb )) lol", "/ooc hi", "))) ахах",
        "/move persuade",
    ],
)  # fmt: skip
def test_table_talk_is_chatter(words):
    assert is_chatter(words)


@pytest.mark.parametrize(
    "words",
    [
        "I light the lamp. (( brb ))", "(( late, sorry ))\nЗажигаю фонарь.", "Да.", "(кивает)",
        "// ooc\nI nod.", "Off we go!", "Офицер молчит.", "Вне игры оказался мой палаш.",
        "(OOC: sorry) I nod.", "Oochre dust rises.", "I wave 👍", "Бегу // потом допишу",
        "((Sorry, late!) I draw my sword.", "h: I nod.", "/me nods", "Ха-ха!", "Ах, вот как.",
    ],
)  # fmt: skip
def test_a_post_with_an_aside_is_a_post(words):
    assert not is_chatter(words)


@READING
async def test_chatter_ends_nobodys_wait_and_stays_out_of_the_story(table):
    await table.pyotr.say("I light the lamp. ((finally))")
    for words in ("(( завтра отпишусь ))", "// ooc lol", "👍"):
        await table.anna.say(words)
    assert "Anna · awaited" in text(table.board())
    assert table.gm.id not in table.pings(table.scene)
    assert "I light the lamp" in refused(await table.anna.slash("recap"))
    assert "завтра" not in await table.stored()
    assert "Anna**  ·" not in await table.chronicle()
    assert "cannot read" not in everything(table.scene)


@READING
async def test_an_edit_can_turn_chatter_into_a_post_and_back_unless_it_was_marked(table):
    message = await table.anna.say("(( soon ))")
    await table.anna.actor.edit(message, "I draw my sword.")
    assert "Anna · posted" in text(table.board())
    await table.anna.actor.edit(message, "(( no, wait ))")
    assert "Anna · awaited" in text(table.board())
    await table.anna.more(message, Action.MARK_POST)
    await table.anna.actor.edit(message, "(( I mime it ))")
    assert "Anna · posted" in text(table.board())
    assert "I mime it" in await table.chronicle()


async def test_a_bot_that_cannot_read_says_so_once_and_anybody_entitled_marks_a_message(table):
    message = await table.anna.say("(( завтра ))")
    await table.simulator.restart()
    await table.pyotr.say("I nod.")
    assert sum("cannot read ordinary messages" in text(one) for one in table.scene.history()) == 1
    assert "author or the GM" in refused(await table.pyotr.more(message, Action.MARK_POST))
    assert "as chatter" in refused(await table.anna.more(message, Action.MARK_POST))
    assert "Anna · awaited" in text(table.board())
    assert "as a post" in refused(await table.gm.more(message, Action.MARK_POST))
    assert "Anna · posted" in text(table.board())
    assert "завтра" not in await table.stored()


async def test_a_voiced_post_can_be_marked_but_not_a_card_or_a_strangers_message(table):
    await table.anna.slash("say", text="Just testing.")
    [post] = [one for one in table.scene.history() if one.content == "Just testing."]
    await table.gm.more(post, Action.MARK_POST)
    assert "Anna · awaited" in text(table.board())
    assert "Just testing" not in await table.chronicle()
    assert "bot's message" in refused(await table.gm.more(table.board(), Action.MARK_POST))
    passing = await table.stranger.say("Hello")
    assert "has no character" in refused(await table.gm.more(passing, Action.MARK_POST))


@pytest.mark.parametrize("message_content", [True, False])
@pytest.mark.parametrize("deletes_first", [True, False])
async def test_a_proxys_repost_counts_once_as_its_authors(table, message_content, deletes_first):
    proxy = table.guild.create_webhook(table.scene, "Tupperhook")
    original = await table.anna.say("an: I draw my sword.")
    if deletes_first:
        await table.anna.actor.delete(original)
    repost = await proxy.send("I draw my sword.", username="Anna the Bold")
    if not deletes_first:
        await table.anna.actor.delete(original)
    await table.wait(40)
    assert "Anna · posted" in text(table.board())
    assert table.pinged(table.scene.last_message) == [table.pyotr.id]
    assert refused(await table.pyotr.slash("recap")).count("Anna:") == 1
    story = await table.chronicle()
    assert (story.count("I draw my sword"), "an: I" in story) == (message_content, False)

    await table.gm.more(repost, Action.MARK_POST)
    assert "Anna · awaited" in text(table.board())


@READING
async def test_another_webhooks_message_is_nobodys_post(table):
    feed = table.guild.create_webhook(table.scene, "News")
    original = await table.anna.say("I draw my sword.")
    await feed.send("Build passed.", username="Anna")
    await table.anna.actor.delete(original)
    await table.wait(1)
    await feed.send("I draw my sword.", username="Anna")
    assert "Anna · awaited" in text(table.board())


async def test_our_own_voices_are_never_taken_for_a_proxy(table):
    await table.anna.actor.delete(await table.anna.say("oops"))
    await table.pyotr.slash("say", text="I nod.")
    assert "Anna · awaited" in text(table.board())


@READING
async def test_two_players_who_proxy_at_once_keep_their_own_words(table):
    proxy = table.guild.create_webhook(table.scene, "Tupperhook")
    hers, his = await table.anna.say("a: Forward!"), await table.pyotr.say("p: (( soon ))")
    await proxy.send("(( soon ))", username="P")
    await proxy.send("> [Reply to](https://example.com)\nForward!", username="A")
    await table.pyotr.actor.delete(his)
    await table.anna.actor.delete(hers)
    assert "Anna · posted" in text(table.board())
    assert "Пётр · awaited" in text(table.board())
