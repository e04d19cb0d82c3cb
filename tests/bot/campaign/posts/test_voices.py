"""`/say`, and editing what was posted."""

import pytest
import simcord

from bot.core.cards.routes import Action
from tests.support.reading import control, everything, refused, text
from tests.support.sheets import PYOTR

WEBHOOK_POSTS = ("POST", "/webhooks/*")


def voiced(channel):
    return [one for one in channel.history() if one.webhook_id and not one.embeds]


async def test_a_character_speaks_under_their_own_name_and_pings_nobody(table):
    await table.pyotr.slash("say", text=f"*Quietly.* @everyone <@{table.anna.id}>")
    [post] = voiced(table.scene)
    assert (post.author.name, table.pinged(post)) == ("Пётр", [])
    assert post.content.startswith("*Quietly.*")
    assert "Пётр · posted" in text(table.board())
    assert "another player's" in refused(await table.pyotr.slash("say", text="Hi", speaker="Anna"))
    assert "Keep me" in refused(await table.stranger.slash("say", text="Keep me"))


async def test_the_gm_speaks_as_anybody_and_an_npc_keeps_their_portrait(table):
    face = "https://example.com/sergeant.png"
    await table.gm.slash("say", speaker="Sergeant", portrait=face, text="Halt!")
    assert [one["name"] for one in await table.gm.suggest("say", "speaker")] == ["Sergeant"]
    form = await table.gm.slash("say", speaker="Sergeant")
    await table.gm.submit(form, name="sergeant", text="Papers.")
    sent = [one.json for one in table.env.http_requests if one.json and "username" in one.json]
    assert [one["avatar_url"] for one in sent] == [face, face]
    assert "awaited" in text(table.board())


async def test_a_long_post_survives_a_failed_second_send_with_its_spoiler_shut(table, monkeypatch):
    paragraphs = [letter * 790 for letter in "абвгд"]
    paragraphs[1], paragraphs[3] = f"||{paragraphs[1]}", f"{paragraphs[3]}||"
    table.env.inject_error(*WEBHOOK_POSTS, status=503, times=None)
    emit, faults = table.env.backend.emit, table.env.backend.faults
    outage = faults.pop()

    def fail_after_the_first(event, payload):
        if event == "MESSAGE_CREATE" and payload["content"].startswith("а"):
            faults.append(outage)
        emit(event, payload)

    monkeypatch.setattr(table.env.backend, "emit", fail_after_the_first)
    await table.pyotr.slash("say", text="\n\n".join(paragraphs))
    await table.env.advance_time(60)
    assert len(voiced(table.scene)) == 1
    await table.simulator.restart()
    faults.clear()
    await table.wait(1)

    parts = [one.content for one in voiced(table.scene)]
    assert [part.replace("||", "").split() for part in parts] == [
        ["а" * 790, "б" * 790],
        ["в" * 790, "г" * 790],
        ["д" * 790],
    ]
    hidden = "".join(run for part in parts for run in part.split("||")[1::2])
    assert set(hidden) == set("бвг\n")
    assert all(part.count("||") % 2 == 0 for part in parts)
    assert refused(await table.anna.slash("recap")).count("Пётр:") == 1


@pytest.mark.parametrize("name", ["Clyde", "Discordia", "Ж" * 81])
async def test_a_name_that_discord_refuses_goes_in_the_body(table, name):
    await table.gm.slash("say", speaker=name, text="Still heard.")
    assert not voiced(table.scene)
    assert f"{name}\nStill heard." in everything(table.scene)


async def test_without_the_webhook_permission_the_post_is_plain(table):
    table.deny_bot(manage_webhooks=True)
    posted = await table.pyotr.slash("say", text="Still heard.")
    assert "Пётр\nStill heard." in everything(table.scene)
    await table.pyotr.submit(await table.pyotr.click(posted, Action.EDIT_POST_FORM), text="Again.")
    assert "Пётр\nAgain." in everything(table.scene)


async def test_a_deleted_webhook_is_made_again(table):
    await table.pyotr.slash("say", text="One.")
    [webhook] = table.env.backend.webhooks
    table.env.backend.delete_webhook(webhook)
    await table.pyotr.slash("say", text="Two.")
    assert [one.content for one in voiced(table.scene)] == ["One.", "Two."]


@pytest.mark.parametrize("name", ["gm", "Пётр"])
async def test_a_webhook_with_somebodys_name_is_nobody(table, name):
    hook = table.env.backend.create_webhook(table.scene.id, "bridge", table.anna.id)
    await simcord.WebhookHandle(table.env, hook).send("The round is over.", username=name)
    assert "Round 1" in text(table.board())
    assert "posted" not in text(table.board())


async def test_only_its_author_edits_or_deletes_a_post(table):
    posted = await table.pyotr.slash("say", text="Ж" * 3000)
    first = voiced(table.scene)[0]
    for menu in ("Edit post", "Delete post"):
        assert "Only its author" in refused(await table.anna.menu(menu, first))
    edit = control(posted, Action.EDIT_POST_FORM)["custom_id"]
    assert "Only its author" in refused(await table.anna.press(table.board(), edit))

    await table.simulator.restart()
    await table.pyotr.submit(await table.pyotr.menu("Edit post", first), text="Shorter.")
    assert [(one.id, one.content) for one in voiced(table.scene)] == [(first.id, "Shorter.")]
    question = await table.pyotr.click(await table.pyotr.slash("post"), Action.DELETE_POST_QUESTION)
    await table.pyotr.click(question, Action.DELETE_POST)
    assert not voiced(table.scene)
    assert "Пётр · awaited" in text(table.board())


async def test_editing_a_move_changes_its_words_and_not_its_dice(table):
    table.dice.load(1, 2)
    card = await table.pyotr.slash("move", move="persuade", text="Plese.")
    message = card.response.message
    assert "cannot be deleted" in refused(await table.pyotr.menu("Delete post", message))
    await table.pyotr.submit(await table.pyotr.menu("Edit post", message), text="Please.")
    assert "Please.\nPersuade\n❌ 2" in text(card)


async def test_the_chronicle_gives_each_post_its_speaker_as_of_then(table):
    await table.pyotr.slash("say", text="First.")
    await table.anna.slash("say", text="Second.")
    await table.gm.slash("say", speaker="Sergeant", text="Third.")
    await table.enlist(table.pyotr, {**PYOTR, "name": "Пётр Великий"})
    await table.pyotr.slash("say", text="Fourth.")
    assert len({one.webhook_id for one in voiced(table.scene)}) == 1
    story = table.download(await table.anna.slash("chronicle"), ".md").decode().split("\n\n")
    speakers = [
        story[story.index(one) - 1].split("**")[1] for one in ("First.", "Second.", "Third.")
    ]
    assert speakers == ["Пётр", "Anna", "Sergeant"]
    assert story[-2].startswith("**Пётр Великий**")
