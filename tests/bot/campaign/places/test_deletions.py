"""Threads, channels, messages, webhooks and members go, with the bot up and with it down."""

import contextlib
import json
import shutil

import pytest
from sqlalchemy import select

from bot.campaign.scenes.tables import SceneRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.cards.routes import Action
from bot.core.services import thinning
from bot.db.address import file_of
from bot.delivery import chores
from bot.games.common.tables import MatchRow
from bot.operations.storage import backups
from rules.core.refusal import Refusal
from tests.support import mishaps
from tests.support.fights import mount_up, roll, todo
from tests.support.matches import lobby, start
from tests.support.reading import actions, everything, number, offered, refused, text
from tests.support.sheets import ANNA, PYOTR


@pytest.fixture(params=["up", "down", "outage"])
def meanwhile(request, table):
    """What happens within it, the bot sees, finds on starting, or cannot store at first."""

    @contextlib.asynccontextmanager
    async def up(_):
        yield
        await table.env.settle()

    ways = {"up": up, "down": mishaps.down, "outage": mishaps.database_down}
    return lambda: ways[request.param](table)


def gather(table, channel):
    for person in (table.gm, table.pyotr, table.anna):
        person.channel = channel


async def desk(table):
    return refused(await table.gm.slash("desk"))


async def test_a_deleted_threads_scene_stops_and_goes_on_as_it_was_in_a_new_one(table, meanwhile):
    await mount_up(table)
    await table.gm.slash("gm masterpost", text="Dawn.")
    await table.anna.slash("say", text="I hold the gate.")
    asked = number(await table.gm.slash("gm ask", character="Пётр", move="read_situation"))
    await table.wait(10)
    async with meanwhile():
        mishaps.delete(table, table.scene)
        await table.wait(0.5)
    gather(table, table.channel)
    told = table.channel.last_message
    assert table.pinged(told) == [table.gm.id]
    assert "“Relay 14” has been deleted" in told.content
    await table.wait(74 * 24)
    assert "owe nothing" in await todo(table.pyotr)
    assert table.channel.last_message.id == told.id
    assert "A scene's thread is deleted" in await desk(table)
    assert "Only this campaign's GM" in refused(await table.anna.click(told, Action.REOPEN_SCENE))

    await table.gm.click(told, Action.REOPEN_SCENE)
    [table.scene] = table.channel.threads
    gather(table, table.scene)
    board = text(table.board())
    for part in ("Round 2", "Anna · posted", "picket", f"#{asked}"):
        assert part in board
    assert f"<t:{int(table.env.now().timestamp()) + 38 * 3600}:f>" in board
    assert set(table.pings(table.scene)) == {table.anna.id, table.pyotr.id}
    assert "I hold the gate." in await table.chronicle()
    assert "out of date" in refused(await table.gm.press(told, "k1:reopen_scene:7:0:"))
    assert len(table.channel.threads) == 1
    assert "is deleted" not in await desk(table)


async def test_a_private_scene_is_lost_and_reopened_in_secret(table):
    cellar = await table.open_scene("The cellar", private=True)
    cast = await table.gm.at(cellar).slash("scene cast")
    await table.gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[1])
    await table.anna.at(cellar).slash("roll", dice="d6 the trapdoor")
    mishaps.delete(table, cellar)
    await table.env.settle()
    await table.gm.click(table.channel.last_message, Action.REOPEN_SCENE)
    again = table.channel.threads[-1]
    assert mishaps.members(table, again) == {table.gm.id, table.anna.id}
    assert "trapdoor" in text(await table.anna.at(again).slash("log"))
    public = everything(table.scene) + text(await table.pyotr.slash("log"))
    public += "".join(text(one) + one.content for one in table.channel.history() if one.embeds)
    assert "cellar" not in public
    assert "trapdoor" not in public


async def test_a_lost_scene_is_closed_for_good_and_that_is_undone(table):
    await mount_up(table)
    mishaps.delete(table, table.scene)
    await table.env.settle()
    gather(table, table.channel)
    await table.gm.slash("scene close", text="And so it ended.")
    closing = table.channel.history(viewer=table.anna.actor)[-1]
    assert "End of scene: Relay 14" in text(closing)
    assert "is deleted" not in await desk(table)
    await table.gm.undo(number(closing))
    lost = await table.gm.click(await table.gm.slash("desk"), Action.LOST_SCENE)
    await table.gm.click(lost, Action.REOPEN_SCENE)
    assert "picket" in text(table.board(table.channel.threads[-1]))


async def test_undoing_the_close_of_a_scene_whose_thread_is_gone_offers_a_new_one(table, meanwhile):
    closed = number(await table.gm.slash("scene close"))
    async with meanwhile():
        mishaps.delete(table, table.scene)
    gather(table, table.channel)
    await table.gm.undo(closed)
    assert "A scene's thread is deleted" in await desk(table)
    assert "owe nothing" in await todo(table.anna)


async def test_a_gm_closes_any_scene_from_the_channel(table):
    cellar = await table.open_scene("The cellar", private=True)
    await mount_up(table)
    gm = table.gm.at(table.channel)
    unsure = refused(await gm.slash("scene close", text="The end."))
    assert "Relay 14, The cellar" in unsure
    assert "The end." in unsure
    assert await table.anna.at(table.channel).suggest("scene close", "scene") == []
    await gm.slash("scene close", scene="cellar", text="The hatch shuts.")
    assert "The hatch shuts." in everything(cellar)
    assert "hatch" not in text(await table.anna.slash("log"))
    await gm.click(await gm.slash("scene close", text="Dusk."), Action.CLOSE_SCENE, "free")
    assert "Dusk." in everything(table.scene)
    assert "no open scene" in refused(await gm.slash("scene close"))


async def test_a_campaign_outlives_its_channel(table, meanwhile):
    await table.anna.slash("say", text="I hold the gate.")
    there = table.guild.create_text_channel("there")
    async with meanwhile():
        mishaps.delete(table, table.channel)
    gather(table, there)
    assert "owe nothing" in await todo(table.anna)
    assert "/campaign move" in text(await table.gm.click(await table.gm.slash("todo"), Action.DESK))
    assert "You run no campaign" in refused(await table.anna.slash("campaign move"))
    exported = json.loads(table.download(await table.gm.slash("campaign export")))
    assert exported["posts"][0]["body"]["text"] == "I hold the gate."

    assert "played here from now on" in text(await table.gm.slash("campaign move"))
    [table.scene] = there.threads
    assert "Anna · posted" in text(table.board())
    assert "I hold the gate." in await table.chronicle(whole=True)
    assert "Nothing awaits" in await desk(table)


async def test_a_gm_whose_channel_is_gone_can_delete_the_campaign_and_their_data(server):
    await server.gm.slash("campaign start", name="Short")
    gm = server.gm.at(server.guild.create_text_channel("there"))
    async with mishaps.down(server):
        mishaps.delete(server, server.channel)
    assert "/campaign delete" in refused(await gm.slash("mydata erase"))
    assert "no campaign" in refused(await server.anna.at(gm.channel).slash("campaign delete"))
    await gm.click(await gm.slash("campaign delete"), Action.DELETE_CAMPAIGN)
    await gm.erase()
    assert str(gm.id) not in await server.stored()


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_living_campaign_moves_whole_and_nudges_once(table):
    await mount_up(table)
    card = await roll(table.pyotr, (2, 2), move="avoid_danger")
    second, there = (table.guild.create_text_channel(name) for name in ("second", "there"))
    await table.gm.at(second).slash("campaign start", name="Another")
    assert "Another" in refused(await table.gm.at(second).slash("campaign move"))
    which = await table.gm.at(there).slash("campaign move")
    await table.gm.choose(
        which, Action.MOVE_CAMPAIGN, None, offered(which, Action.MOVE_CAMPAIGN)[0]
    )
    old, [table.scene] = table.scene, there.threads
    assert f"<#{table.scene.id}>" in text(old.last_message)
    assert not [one for one in old.history() if Action.DESK in actions(one)]
    assert f"<#{there.id}>" in text(table.channel.last_message)
    assert "/campaign move" in refused(await table.pyotr.click(card, Action.PICK, "grazed"))

    gather(table, table.scene)
    await table.gm.slash("gm masterpost", text="On.")
    before = len(table.pings(old)), len(table.pings(table.scene))
    await table.wait(37)
    assert (len(table.pings(old)), len(table.pings(table.scene))) == (before[0], before[1] + 2)
    await table.gm.undo(number(card))
    assert "🔻" in text(table.board())


async def test_a_forums_campaign_finds_another_home_post(server):
    forum = mishaps.forum(server)
    home, other = (server.thread(name, parent=forum) for name in ("Home", "Other"))
    await server.gm.at(home).slash("quickstart")
    mishaps.delete(server, home)
    await server.env.settle()
    await server.anna.at(other).click(await server.anna.at(other).upload(ANNA), Action.SUBMIT)
    await server.gm.at(other).slash("campaign move")
    await server.wait(0.1)
    assert Action.APPROVE in actions(other.last_message)
    assert len(forum.threads) == 2


@pytest.mark.parametrize("in_own_thread", [False, True])
async def test_an_old_campaigns_button_never_acts_on_the_next(server, in_own_thread):
    old = server.thread("Own") if in_own_thread else server.channel
    await server.pyotr.slash("rangers")
    rangers = server.channel.last_message
    if in_own_thread:
        await server.gm.slash("campaign start", name="New")
    gm, anna = server.gm.at(old), server.anna.at(old)
    await gm.slash("campaign start", name="Old")
    await anna.click(await anna.upload(ANNA), Action.SUBMIT)
    card, form = old.last_message, await gm.slash("gm masterpost")
    await gm.click(await gm.slash("campaign delete"), Action.DELETE_CAMPAIGN)
    if not in_own_thread:
        await server.gm.slash("campaign start", name="New")
    await server.pyotr.click(await server.pyotr.upload(PYOTR), Action.SUBMIT)
    fresh = server.channel.last_message

    assert "before the campaign “New”" in refused(await gm.click(card, Action.APPROVE))
    assert "Meant for Old." in refused(await gm.submit(form, text="Meant for Old."))
    assert "Nobody yet" in text(await gm.slash("campaign info"))
    await server.gm.click(fresh, Action.APPROVE)
    assert "Пётр" in text(await gm.slash("campaign info"))
    assert "anna" in text(await server.anna.click(rangers, Action.LOBBY, "join"))


async def test_a_card_from_after_a_restored_backup_does_nothing(table, tmp_path, database_url):
    if not file_of(database_url):
        pytest.skip("A copied file is SQLite's way back.")
    older = await table.gm.slash("gm ask", character="Anna", move="read_situation")
    backup = await backups.back_up(database_url, tmp_path / "backup.db")
    await table.env.advance_time(30)
    later = await table.gm.slash("gm ask", character="Пётр", move="read_situation")
    async with mishaps.down(table):
        await table.env.advance_time(30)
        await table.simulator.bot.store.database.close()
        shutil.copy(backup, file_of(database_url))
    assert f"#{number(later)}" not in text(table.board())
    await table.env.advance_time(1)
    fresh = await table.gm.slash("gm ask", character="Пётр", move="read_situation")
    assert number(fresh) == number(later)
    assert "from a backup" in refused(await table.pyotr.click(later, Action.ANSWER_CALL))
    for person, card in ((table.pyotr, fresh), (table.anna, older)):
        await person.click(card, Action.ANSWER_CALL)
    assert "must roll" not in await todo(table.pyotr) + await todo(table.anna)


async def test_somebody_who_has_left_the_server_is_benched_and_not_nudged(table):
    table.guild.remove_member(table.anna.actor)
    before = len(table.pings(table.scene))
    await table.wait(37)
    assert table.pings(table.scene)[before:] == [table.gm.id, table.pyotr.id]
    assert "their player has left the server" in everything(table.scene)
    assert "Anna" not in text(table.scene.last_message)
    await table.pyotr.say("I go on alone.")
    assert "Everyone has posted" in text(table.board())


async def test_a_gm_who_has_left_is_not_called_and_an_outage_benches_nobody(table):
    table.env.inject_error("GET", "/guilds/*/members/*", status=503, times=2)
    table.guild.remove_member(table.gm.actor)
    before = len(table.pings(table.scene))
    await table.wait(49)
    assert sorted(table.pings(table.scene)[before:]) == sorted([table.anna.id, table.pyotr.id])


async def play_everything(table):
    arcade = table.guild.create_text_channel("arcade")
    await table.anna.at(arcade).slash("roll", dice="d6 outside")
    await table.anna.at(arcade).slash("priest create", name="Radim", faith="druid")
    await table.anna.at(arcade).slash("teleport")
    table.env.inject_error("POST", "/webhooks/*", status=503, times=None)
    await table.anna.slash("say", text="Held up.")
    table.env.backend.faults.clear()


async def test_a_kick_stops_everything_and_an_invitation_brings_it_back(table, meanwhile):
    await play_everything(table)
    await table.wait(0)
    async with meanwhile():
        invite = mishaps.kick(table)
    requests = len(table.env.http_requests)
    await table.wait(100)
    assert len(table.env.http_requests) == requests
    async with meanwhile():
        invite()
    await table.wait(1)
    assert "Held up." in everything(table.scene)
    assert "overdue" not in await desk(table)
    assert "Radim" in await table.stored()


async def test_thirty_days_after_a_kick_the_servers_data_is_erased(table):
    await play_everything(table)
    elsewhere = table.env.create_guild()
    away = elsewhere.create_text_channel("away")
    await elsewhere.add_member(table.env.create_user("other")).slash(away, "roll", dice="d6 stays")
    mishaps.kick(table)
    await table.env.settle()
    await table.wait(30 * 24 - 1)
    assert "Radim" in await table.stored()
    await table.wait(2)
    stored = await table.stored()
    assert "stays" in stored
    assert not [
        one for one in (table.guild.id, table.anna.id, table.scene.id) if str(one) in stored
    ]


@pytest.mark.parametrize("invited", [False, True])
async def test_a_long_campaign_is_erased_in_steps_and_never_comes_back_in_part(
    table, monkeypatch, invited
):
    await play_everything(table)
    invite, steps, thin_out = mishaps.kick(table), [], thinning.thin_out
    await table.env.settle()

    def counted(*arguments):
        if invited and any(steps):  # The rest waits for a day.
            raise Refusal("gone")
        steps.append(thin_out(*arguments))
        return steps[-1]

    monkeypatch.setattr(thinning, "_AT_ONCE", 3)
    monkeypatch.setattr(thinning, "thin_out", counted)
    monkeypatch.setattr(chores.log, "disabled", invited)
    await table.wait(30 * 24 + 1)
    assert any(steps)
    if invited:
        assert "The Wild Field" in await table.stored()
        invite()
        await table.env.settle()
    assert await table.rows(select(CampaignRow.id)) == []
    assert ("Radim" in await table.stored()) == invited  # A priest is in no campaign.


@pytest.mark.parametrize("mishap", ["deleted", "moved"])
async def test_every_closed_scene_gives_up_its_thread(table, mishap):
    for title in ("Ford", "Mill", "Dawn"):
        await table.gm.at(table.scene).slash("scene close")
        table.scene = await table.open_scene(title)
    there = table.guild.create_text_channel("there")
    if mishap == "deleted":
        mishaps.delete(table, table.channel)
        await table.env.settle()
    else:
        await table.gm.at(there).slash("campaign move")
    threads = select(SceneRow.thread_id).where(SceneRow.thread_id > 0)
    assert await table.rows(threads) == [(one.id,) for one in there.threads]
    assert len(await table.rows(select(SceneRow.id))) == 4


async def test_a_post_whose_webhook_is_deleted_is_never_doubled_or_said_to_be_gone(table):
    edited, deleted = [await table.anna.slash("say", text=one) for one in ("First.", "Second.")]
    mishaps.delete_webhooks(table)
    form = await table.anna.click(edited, Action.EDIT_POST_FORM)
    assert "stays as it was" in refused(await table.anna.submit(form, text="Changed."))
    question = await table.anna.click(deleted, Action.DELETE_POST_QUESTION)
    answer = await table.anna.click(question, Action.DELETE_POST)
    assert "stays as it was" in text(answer)
    assert "is deleted." not in text(answer)
    assert "Changed." not in everything(table.scene)
    story = await table.chronicle()
    assert "Changed." in story
    assert "Second." not in story

    stuck = await table.gm.click(await table.gm.slash("desk"), Action.UNDELIVERED)
    assert "Manage Messages" in text(stuck)
    table.grant_bot(manage_messages=True)
    await table.gm.click(stuck, Action.RESEND)
    await table.wait(0.1)
    posts = [one.content for one in table.scene.history() if one.webhook_id and not one.embeds]
    assert posts == ["Changed."]


@pytest.mark.parametrize("message_content", [True])
@pytest.mark.parametrize("how", ["bulk", "archived", "down"])
async def test_deleted_messages_leave_the_chronicle(table, how):
    *gone, _ = [await table.anna.say(words) for words in ("One falls.", "Two falls.", "It stays.")]
    backend = table.env.backend
    if how == "archived":
        await table.gm.slash("scene close")
        mishaps.close(table, table.scene)
    async with mishaps.down(table) if how == "down" else contextlib.AsyncExitStack():
        if how == "bulk":
            backend.bulk_delete_messages(table.scene.id, [one.id for one in gone])
        for one in gone if how != "bulk" else ():
            backend.delete_message(table.scene.id, one.id)
    await table.env.settle()
    story = await table.chronicle(table.gm.at(table.channel), whole=True)
    assert "It stays." in story
    assert "falls" not in story


async def test_a_match_in_a_deleted_channel_is_not_played_out_by_its_timer(server):
    await server.pyotr.slash("rangers")
    await lobby(server, server.anna, ":join")
    await start(server)
    mishaps.delete(server, server.channel)
    await server.wait(49)
    stopped = await server.rows(select(MatchRow.version, MatchRow.deadline))
    await server.wait(100)
    assert await server.rows(select(MatchRow.version, MatchRow.deadline)) == stopped
    assert stopped[0].deadline is None


async def test_words_for_a_deleted_thread_are_handed_back_or_sent_to_the_channel(table):
    form = await table.anna.at(table.channel).click(
        await table.anna.at(table.channel).slash("todo"), Action.SAY_FORM
    )
    second = await table.open_scene("Relay 14")
    gm = table.gm.at(table.channel)
    labels = [one["name"] for one in await gm.suggest("scene close", "scene")]
    assert labels == ["Relay 14 (1)", "Relay 14 (2)"]
    mishaps.close(table, second, locked=True)
    await table.env.settle()
    await gm.slash("scene close", scene=labels[1], text="The end.")
    for thread in (second, table.scene):
        mishaps.delete(table, thread)
    await table.wait(0.1)
    assert "The end." in everything(table.channel)
    answer = refused(await table.anna.submit(form, text="I hold the gate."))
    assert "has been deleted, so it has stopped" in answer
    assert "I hold the gate." in answer


async def test_the_board_says_that_somebody_who_owes_a_roll_has_gone(table):
    call = await table.gm.slash("gm ask", character="Anna", move="read_person")
    table.guild.remove_member(table.anna.actor)
    await table.wait(37)
    assert f"Anna · away · to answer #{number(call)}" in text(table.board())
