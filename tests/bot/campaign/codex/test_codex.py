"""The codex: who writes it, who reads it, and how its secrets come out."""

from bot.core.cards.routes import Action
from tests.support.pictures import picture
from tests.support.reading import actions, control, everything, last, number, offered, refused, text


async def page(person, title):
    return await person.slash("codex show", title=title)


async def titles(person, typed=""):
    return [one["name"] for one in await person.suggest("codex show", "title", typed)]


async def test_each_writes_their_own_part_and_the_gms_part_is_unseen(table):
    gm, anna = table.gm, table.anna
    await gm.slash("codex add", title="Паромщик", text="Берёт дорого.", gm_text="Он шпион.")
    await anna.slash("codex add", title="паромщик", text="He limps.", image=picture())
    form = await anna.click(await page(anna, "Паромщик"), Action.PAGE_FORM)
    await anna.submit(form, text="He limps on the left.")

    seen = await page(table.stranger, "ПАРОМЩИК")
    assert "Берёт дорого.\nHe limps on the left." in text(seen)
    assert "шпион" not in text(seen) + str(form.modal) + await table.chronicle(anna, whole=True)
    assert last(seen).attachments
    assert actions(seen) == [Action.CODEX]
    assert "Он шпион." in text(await page(gm, "Паромщик"))
    assert "Берёт дорого." in await table.chronicle(anna, whole=True)
    assert "Он шпион." in await table.chronicle(whole=True, edition="gm")
    assert "character" in refused(await table.stranger.slash("codex add", title="X", text="x"))
    assert "GM" in refused(await anna.slash("codex add", title="X", gm_text="Mine"))


async def test_a_secret_is_revealed_to_one_then_to_all_and_that_is_undone(table):
    gm, anna, pyotr = table.gm, table.anna, table.pyotr
    secret = await gm.slash("codex add", title="The mole", text="It is Zubova.", secret=True)
    forged = control(secret, Action.PAGE_FORM)["custom_id"].replace("page_form", "codex_page")

    assert await titles(anna, "mole") == []
    assert "mole”." in refused(await page(anna, "The mole"))
    assert "mole" not in everything(table.scene)
    assert "no such page" in refused(await anna.press(await anna.slash("help"), forged))
    await gm.choose(secret, Action.REVEAL, None, offered(secret, Action.REVEAL)[2])
    assert table.pings(table.scene)[-1] == anna.id
    assert "mole" not in everything(table.scene)
    assert "Zubova" in text(await page(anna, "mole"))
    assert await titles(pyotr) == []
    assert "mole" not in text(await pyotr.slash("log"))

    await gm.choose(await page(gm, "mole"), Action.REVEAL, None, "0")
    [out] = [one for one in table.scene.history() if "A secret is out: The mole" in text(one)]
    assert "Zubova" in text(await pyotr.click(out, Action.CODEX_PAGE))
    await gm.undo(number(out))
    assert await titles(pyotr) == []
    assert await titles(anna) == ["The mole"]


async def test_a_player_who_takes_a_secret_pages_title_learns_nothing_of_it(table):
    await table.gm.slash("npc add", name="Vizier", portrait="https://example.com/v.png")
    await table.gm.slash("codex add", title="Vizier", text="A ghost.", secret=True)

    await table.anna.slash("codex add", title="Vizier", text="Who is he?")
    own = await page(table.anna, "Vizier")

    assert "ghost" not in text(own)
    assert "example.com" not in str(last(own).embeds[0].to_dict())
    assert len(offered(await page(table.gm, "Vizier"), Action.CODEX_PAGE)) == 2


async def test_a_page_begun_in_a_private_scene_is_known_only_to_its_cast(table):
    await table.gm.slash("codex add", title="Relay", text="A mast.")
    den = await table.open_scene("Den", private=True)
    cast = await table.gm.at(den).slash("scene cast")
    await table.gm.at(den).choose(cast, Action.CAST, None, offered(cast, Action.CAST)[1])

    await table.gm.at(den).slash("codex add", title="Relay", text="It is mined.")

    assert "mined" not in text(await page(table.pyotr, "Relay"))
    assert len(await titles(table.anna)) == 2


async def test_a_note_is_its_writers_alone_has_no_number_and_goes_with_them(table):
    before = text(await table.gm.slash("log"))
    await table.anna.slash("codex add", title="Suspects", text="Pyotr snores.", secret=True)

    assert "snores" in text(await table.anna.slash("search", words="snoring"))
    assert await titles(table.gm) == await titles(table.pyotr) == []
    assert "snores" not in text(await table.gm.slash("search", words="snoring"))
    assert text(await table.gm.slash("log")) == before
    assert b"snores" in table.download(await table.anna.slash("mydata export"))
    await table.anna.erase()
    assert "snores" not in await table.stored()


async def test_a_goal_brings_one_level_and_undoing_the_goal_takes_it_back(table):
    gm = table.gm
    added = await gm.slash("codex add", title="Take the relay", text="By dawn.", topic="goal")
    goal = await gm.click(added, Action.CODEX_PAGE)
    reach = control(goal, Action.SETTLE_PAGE)["custom_id"]
    assert "GM" in refused(await table.anna.press(await page(table.anna, "relay"), reach))
    await gm.click(goal, Action.SETTLE_PAGE)
    [reached] = [one for one in table.scene.history() if "Goal reached" in text(one)]
    reward = control(reached, Action.REWARD)["custom_id"]

    assert "GM" in refused(await table.anna.click(reached, Action.REWARD))
    await gm.click(reached, Action.REWARD)
    assert "had its reward" in refused(await gm.press(reached, reward))
    assert "level 2" in text(await table.anna.slash("sheet")).lower()
    await gm.undo(number(reached))
    assert "level 1" in text(await table.anna.slash("sheet")).lower()


async def test_a_saved_post_stays_its_authors(table):
    post = await table.pyotr.say("The ford is at the third birch.")
    await table.anna.submit(await table.anna.more(post, Action.SAVE_POST_FORM), name="The ford")
    await table.anna.slash("codex add", title="The ford", text="Knee deep.")

    assert f"/{post.id})" in last(saved := await page(table.gm, "ford")).embeds[0].description
    assert "third birch.\nKnee deep." in text(saved)
    await table.pyotr.erase()
    assert "birch" not in await table.stored()
    assert "Knee deep." in text(await page(table.gm, "ford"))


async def test_a_voice_a_foe_and_a_page_share_one_name_through_renaming_and_undoing(table):
    gm = table.gm
    await gm.slash("foe make", name="Ferryman", size="human", body=7)
    await gm.slash("say", speaker="Ferryman", text="Pay.", portrait="https://example.com/f.png")
    assert "7/7" in text(await page(gm, "ferryman"))
    assert await titles(table.anna) == []
    await gm.slash("codex add", title="Ferryman", text="He rows.")

    form = await gm.click(await page(gm, "Ferryman"), Action.PAGE_FORM)
    renamed = await gm.submit(form, name="Charon", text="He rows.", gm_text="")

    assert "7/7" in text(renamed)
    assert "Charon" in text(await gm.slash("npc list"))
    assert "Charon" in text(await gm.slash("field"))
    seen = await page(table.anna, "Charon")
    assert last(seen).embeds[0].author.icon_url.endswith("f.png")
    assert "7/7" not in text(seen)
    await gm.undo(int(offered(await gm.slash("log"), Action.ENTRY)[0]))
    assert "Ferryman" in text(await gm.slash("npc list"))
    await gm.slash("npc rename", npc="Ferryman", name="Boatman")
    assert await titles(gm) == ["Boatman · person"]


async def test_a_page_that_others_have_written_in_is_a_gms_to_remove(table):
    await table.anna.slash("codex add", title="Mill", text="Old.")
    await table.pyotr.slash("codex add", title="Mill", text="Burnt.")

    asked = await table.anna.click(await page(table.anna, "Mill"), Action.REMOVE_PAGE_QUESTION)
    assert "for a GM" in refused(asked)
    asked = await table.gm.click(await page(table.gm, "Mill"), Action.REMOVE_PAGE_QUESTION)
    await table.gm.click(asked, Action.REMOVE_PAGE)
    assert await titles(table.anna) == []
    await table.gm.undo(int(offered(await table.gm.slash("log"), Action.ENTRY)[0]))
    assert "Old.\nBurnt." in text(await page(table.anna, "Mill"))


async def test_words_added_to_a_note_stay_private_and_a_secret_title_renames_nobody_met(table):
    await table.anna.slash("codex add", title="Plan", text="Rob him.", secret=True)
    added = await table.anna.slash("codex add", title="Plan", text="Tonight.")
    await table.gm.slash("foe make", name="Stranger", size="human", body=3)
    secret = await table.gm.slash("codex add", title="Stranger", text="Royal.", secret=True)
    await table.gm.submit(
        await table.gm.click(secret, Action.PAGE_FORM), name="Tsar", text="Royal."
    )

    assert "Rob him.\nTonight." in refused(added)
    assert await titles(table.pyotr) == []
    assert "Tsar" not in text(await table.anna.slash("field"))
