"""Pictures with posts, and uploaded portraits."""

import json

import pytest
import simcord
from sqlalchemy import select

from bot.campaign.pictures.services import album
from bot.core.cards.routes import Action
from bot.core.tables import PictureRow
from tests.support import mishaps
from tests.support.pictures import (
    BLUE,
    GREEN,
    RED,
    attached,
    avatars,
    colour_of,
    colours_in,
    page_of,
    picture,
)
from tests.support.reading import everything, last, number, refused, text

READING = pytest.mark.parametrize("message_content", [True])


async def kept(table):
    return [colour_of(data) for (data,) in await table.rows(select(PictureRow.data))]


def shown(table, channel=None):
    return [colour for _, colour in attached(table, channel or table.scene)]


async def test_pictures_are_posted_edited_undone_and_deleted(table):
    scene = await table.open_scene("Ford", image=picture(RED))
    gm, anna = table.gm.at(scene), table.anna.at(scene)
    masterpost = await gm.slash("gm masterpost", text="Mist.", image=picture(GREEN))
    posted = await anna.slash("say", text="Look.", image=picture(BLUE, "SPOILER_traitor.png"))
    entry = number(masterpost)
    await gm.submit(await gm.menu("Edit post", table.shown(entry, scene)), text="Fog.")
    await anna.submit(await anna.click(posted, Action.EDIT_POST_FORM), text="See.")
    names, colours = zip(*attached(table, scene), strict=True)
    assert colours == (RED, GREEN, BLUE)
    assert [name.startswith("SPOILER_") for name in names] == [False, False, True]
    assert "traitor" not in await table.stored()
    page = await page_of(table, anna)
    assert colours_in(page) == [RED, GREEN, BLUE]
    assert colours_in(page[page.index("<details>") :]) == [BLUE]
    assert colour_of(table.download(await anna.slash("log", number=entry))) == GREEN

    await anna.click(
        await anna.click(await anna.slash("post"), Action.DELETE_POST_QUESTION), Action.DELETE_POST
    )
    await gm.undo(entry)
    assert shown(table, scene) == colours_in(await page_of(table, anna)) == [RED]
    assert colours_in(await page_of(table, gm, edition="gm")) == [RED, GREEN]
    assert sorted(await kept(table)) == [GREEN, RED]


async def test_a_picture_waits_for_its_form_across_a_restart(table):
    stale = await table.gm.slash("say", speaker="Sentry", image=picture(BLUE))
    masterpost = await table.gm.slash("gm masterpost", image=picture(RED, "SPOILER_map.png"))
    post = await table.anna.slash("say", image=picture(GREEN))
    await table.simulator.restart()
    card = await table.gm.submit(masterpost, text="Mist.")
    await table.anna.submit(post, text="Look.")
    assert shown(table) == [RED, GREEN]
    assert last(card).embeds[0].image.url is None  # An embed would show it in the clear.
    said = refused(await table.gm.submit(stale, name="Sentry", text="Keep me"))
    assert "attached another" in said
    assert "Keep me" in said


async def test_a_picture_outlasts_an_outage_and_words_do_not_wait_for_a_permission(table):
    table.env.inject_error("POST", "/webhooks/*", status=503, times=None)
    await table.anna.slash("say", text="Look.", image=picture(RED))
    await table.simulator.restart()
    table.env.backend.faults.clear()
    await table.wait(1)
    assert shown(table) == [RED]

    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await table.gm.slash("say", speaker="Clyde", text="Still heard.", image=picture(GREEN))
    assert "Still heard." in everything(table.scene)
    assert shown(table) == [RED]


async def test_a_refusal_keeps_no_picture_and_hands_back_the_words(table, monkeypatch):
    junk = await table.gm.slash("gm masterpost", text="Keep me", image=("map.png", b"junk"))
    assert "not a picture" in refused(junk)
    assert "Keep me" in refused(junk)
    assert "GM" in refused(await table.anna.slash("gm masterpost", text="Hi", image=picture()))
    assert "speaker" in refused(await table.gm.slash("say", text="Hi", image=picture()))
    assert await kept(table) == []

    monkeypatch.setattr(album, "MOST", 2)
    for colour in (RED, GREEN):
        await table.anna.slash("say", text="Look.", image=picture(colour))
    home = table.gm.at(table.channel)
    assert "no room" in refused(await home.slash("scene open", title="Ford", image=picture()))
    assert len(table.channel.threads) == 1
    assert "GM" in refused(await table.anna.slash("campaign pictures", forget=1))
    assert "1 of 2" in refused(await table.gm.slash("campaign pictures", forget=1))
    page = await page_of(table, table.anna)
    assert (colours_in(page), page.count("not in this file")) == ([GREEN], 1)
    monkeypatch.setattr(album, "QUOTA", len(picture()[1]))
    assert "no room" in refused(await table.anna.slash("say", text="Look.", image=picture()))


async def test_a_private_scenes_pictures_and_faces_stay_out_of_the_players_chronicle(table):
    await table.gm.slash("npc add", name="Spy", image=picture(GREEN))
    cellar = await table.open_scene("Cellar", private=True, image=picture(RED))
    await table.gm.at(cellar).slash("say", speaker="Spy", text="Psst.")
    assert shown(table) == shown(table, table.channel) == []
    assert colours_in(await page_of(table, table.anna, whole=True)) == []
    assert colours_in(await page_of(table, table.gm, whole=True, edition="gm")) == [GREEN, RED]


async def test_an_uploaded_portrait_is_worn_and_goes_with_an_erasure(table):
    assert "/character create" in refused(
        await table.stranger.slash("character portrait", image=picture())
    )
    spoiler = picture(name="SPOILER_me.png")
    assert "spoiler" in refused(await table.anna.slash("character portrait", image=spoiler))
    await table.anna.slash("character portrait", image=picture(GREEN, size=(900, 900)))
    for words in ("One.", "Two."):
        await table.anna.slash("say", text=words)
    assert colour_of(table.env.backend.cdn.get(link := avatars(table)[-1])) == GREEN
    assert colours_in(await page_of(table, table.pyotr)) == [GREEN]

    await table.anna.slash("say", text="Look.", image=picture(RED))
    await table.anna.slash("say", image=picture(RED))
    await table.pyotr.slash("say", text="Look.", image=picture(BLUE))
    own = json.loads(table.download(await table.anna.slash("mydata export")))
    assert len(own["pictures"]) == 2
    await table.anna.erase()
    assert await kept(table) == [BLUE]
    assert [one for one in (link, str(table.anna.id)) if one in await table.stored()] == []


async def test_a_portrait_joins_a_draft_and_needs_open_direct_messages(table):
    await table.stranger.slash("character create")
    await table.stranger.slash("character portrait", image=picture())
    [(link,)] = await table.rows(select(PictureRow.link))
    own = json.loads(table.download(await table.stranger.slash("mydata export")))
    assert own["drafts"][0]["body"]["dossier"]["character"]["portrait"] == link

    table.env.inject_error("POST", "/channels/*/messages", status=403, code=50007)
    said = refused(await table.anna.slash("character portrait", image=picture(BLUE)))
    assert "Allow direct messages" in said
    assert await kept(table) == [RED]


async def test_pictures_travel_in_an_export(table):
    for colour in (GREEN, BLUE):
        await table.anna.slash("say", text="Look.", image=picture(colour))
    [file] = table.attachments(exported := await table.gm.slash("campaign export"))
    export = json.loads(table.download(exported))
    gm = table.gm.at(table.guild.create_text_channel("free"))
    for fault in ({"data": "anVuaw=="}, {"name": "../map.webp"}):
        damaged = export | {"pictures": [export["pictures"][0] | fault]}
        said = await gm.slash("campaign import", file=("c.json", json.dumps(damaged).encode()))
        assert "pictures.0" in refused(said)
    await gm.slash("campaign import", file=file)
    assert colours_in(await page_of(table, gm)) == [GREEN, BLUE]


@READING
async def test_an_ordinary_posts_pictures_follow_its_message(table):
    send, backend = table.anna.actor.send, table.env.backend
    files = [picture(RED), ("notes.txt", b"words"), picture(GREEN), ("broken.png", b"junk")]
    message = await send(table.scene, "", attachments=files)
    meme = await send(table.scene, "(( ha ))", attachments=[picture(BLUE)])
    assert colours_in(await page_of(table, table.pyotr)) == [RED, GREEN]
    await table.anna.more(meme, Action.MARK_POST)
    assert BLUE in await kept(table)
    await table.anna.more(meme, Action.MARK_POST)

    first, *_ = backend.get_message(table.scene.id, message.id).attachments
    backend.edit_message(table.scene.id, message.id, {"attachments": [first]})
    await table.env.settle()
    assert await kept(table) == [RED]
    backend.delete_message(table.scene.id, message.id)
    await table.env.settle()
    assert await kept(table) == []


async def test_no_picture_is_kept_from_a_message_that_the_bot_may_not_read(table):
    await table.anna.actor.send(table.scene, f"<@{table.bot_id}> Look.", attachments=[picture()])
    assert "Anna · posted" in text(table.board())
    assert await kept(table) == []


@READING
async def test_pictures_are_kept_from_a_proxy_an_absence_and_a_deleted_thread(table):
    backend, scene = table.env.backend, table.scene
    original = await table.anna.actor.send(scene, "h: Look.", attachments=[picture(RED)])
    hook = backend.create_webhook(scene.id, "proxy", table.anna.id)
    repost = simcord.WebhookHandle(table.env, hook)
    await repost.send("Look.", username="Hussar", attachments=[picture(RED)])
    backend.delete_message(scene.id, original.id)
    async with mishaps.down(table):
        files = backend.store_attachments(scene.id, [picture(GREEN)])
        backend.create_message(scene.id, table.pyotr.id, "And here.", attachments=files)
    await table.wait(1)

    table.env.inject_error("POST", "/webhooks/*", status=503, times=None)
    await table.anna.slash("say", text="Late.", image=picture(BLUE))
    mishaps.delete(table, scene)
    backend.faults.clear()
    await table.env.settle()
    await table.gm.click(table.channel.last_message, Action.REOPEN_SCENE)
    await table.wait(1)
    [again] = table.channel.threads
    assert shown(table, again) == [BLUE]
    assert colours_in(await page_of(table, table.anna.at(again))) == [RED, GREEN, BLUE]
    assert len(await kept(table)) == 3
