"""Characters of a PbtA game: made, marked, exported and erased."""

import pytest

from bot.core.cards.routes import Action
from tests.support.pbta import OLDER, create
from tests.support.reading import everything, number, refused, text


async def part(person, key, **options):
    return await person.choose(await person.slash("sheet", **options), Action.PBTA_PART, None, key)


async def test_a_playbook_gives_stats_tracks_and_moves_and_own_stats_follow_the_array(ferry):
    bo = text(await ferry.anna.slash("sheet"))
    assert all(one in bo for one in ("The Lamplighter", "Heart +2", "oil 5/5", "Raise the lamp"))

    told = refused(await create(ferry.stranger, "Cy", "stowaway", description="Very wet."))
    assert "+2, +1, +0, -1" in told
    assert "Very wet." in told
    await create(ferry.stranger, "Cy", "stowaway", stats="-1 0 2 1")
    assert "Wits +2" in text(await ferry.stranger.slash("sheet"))


async def test_an_edit_changes_a_stat_and_keeps_what_play_has_marked(ferry):
    await ferry.pyotr.slash("track", value="chill", amount="+2")
    form = await ferry.pyotr.slash("character edit")
    edited = text(await ferry.pyotr.submit(form, name="Ada", stats="Wits +1"))
    assert all(one in edited for one in ("The Pilot", "Nerve +2", "Wits +1", "Chill 2/4"))
    assert "Wits 0 → +1" in everything(ferry.channel)


async def test_a_gm_adjusts_anything_on_several_sheets(ferry):
    async def adjust(value, amount, person=ferry.gm, **options):
        return await person.slash("gm adjust", target="all", value=value, amount=amount, **options)

    assert "GM" in refused(await adjust("oil", "-1", ferry.anna))
    burnt = await adjust("масло", "-4")
    assert "Ada: Lamp oil 3 → 0/3" in text(burnt)
    assert "Bo: Lamp oil 5 → 1/5" in text(burnt)
    assert "5 → 7" in text(await adjust("oil", "+2", maximum=True))
    assert "Strained: Nerve: marked" in text(await adjust("strained nerve", "1"))
    assert "Nerve +2 → +3" in text(await adjust("nerve", "+1"))
    assert "from 0 to 4" in refused(await adjust("chill", "9"))
    assert "has no “hull”" in refused(await adjust("hull", "1"))
    assert "time to advance" in text(await adjust("xp", "5"))
    assert "Lamp oil 1 → 5/5" in text(await ferry.gm.slash("gm undo", number=number(burnt)))


async def test_every_kind_of_foundry_attribute_is_marked_from_the_sheet(server):
    await server.gm.slash("campaign start", name="Errantry", rules=("game.toml", OLDER.encode()))
    await create(server.anna, "Wynn", stats="1 2 0")
    anna = (await server.gather("The bridge")).anna

    await anna.submit(await part(anna, "most:hitpoints"), amount="18")
    await anna.submit(await part(anna, "track:hitpoints"), amount="12")
    await anna.submit(await part(anna, "mark:moods:weary"), amount="+2")
    await anna.submit(await part(anna, "note:look"), text="Tall, and *rusty*.")
    assert "plenty" in refused(await anna.submit(await part(anna, "note:damage"), text="plenty"))
    await anna.submit(await part(anna, "note:damage"), text="d10")
    stale = await part(anna, "list:mark:rank")
    await anna.slash("track", value="page", amount="yes")
    assert "changed" in refused(
        await anna.choose(stale, Action.PBTA_TICK, None, "mark:rank:knight")
    )
    await anna.choose(
        await part(anna, "list:mark:rank"), Action.PBTA_TICK, None, "mark:rank:knight"
    )
    done = await anna.choose(await part(anna, "list:track"), Action.PBTA_TICK, None)

    for line in ("Vigour 12/18", "Weary 2/3", "Rank: Knight\n", "Tall, and rusty.", "d10"):
        assert line in text(done)
    assert "Under oath" not in text(done.response)
    server.dice.load(9)
    assert "= 11" in text(await anna.slash("roll", dice="damage + charm"))
    assert Action.PBTA_PART.value not in str(
        (await server.stranger.slash("sheet", character="Wynn")).response.components
    )


async def test_a_campaign_travels_with_its_rules_and_its_open_pick(ferry):
    ferry.dice.load(3, 3)
    made = await ferry.anna.slash("move", move="name the fare", text="Two coppers.")
    form = await ferry.gm.slash("house move", move="Bail")
    await ferry.gm.submit(form, name="Bail", text="Bail fast.", stat=["hands"], playbook=["-"])
    [export] = ferry.attachments(await ferry.gm.slash("campaign export"))
    far = ferry.guild.create_text_channel("far")

    await ferry.gm.at(far).slash("campaign import", file=export)

    anna = ferry.anna.at(far.threads[0])
    assert "Bail fast." in text(await anna.slash("rules", query="bail"))
    card = await anna.click(await anna.slash("todo"), Action.ENTRY, "desk2")
    await anna.click(card, Action.PBTA_PICK, "quiet")
    story = await ferry.chronicle(ferry.gm.at(far))
    assert all(one in story for one in ("Two coppers.", "☑️ They make no trouble", "The Pilot"))
    assert "☑️" not in text(ferry.shown(number(made)))


async def test_an_erasure_takes_a_players_words_and_leaves_their_dice(ferry):
    anna = ferry.anna
    await anna.submit(await part(anna, "note:shore"), text="Granny Zinaida")
    await anna.submit(await part(anna, "note:shore"), text="Uncle Prokhor")
    await anna.submit(await part(anna, "track:chill"), amount="1", text="Frostbite")
    ferry.dice.load(3, 3)
    await anna.slash("move", move="name the fare", text="Two coppers.")

    await anna.erase()

    stored = await ferry.stored()
    assert not [one for one in ("Zinaida", "Prokhor", "Frostbite", "coppers") if one in stored]
    assert "8 — Success at a cost" in await ferry.chronicle()
    assert "Bo: a pick" not in text(await ferry.gm.slash("desk"))


async def start_older(server, rules=OLDER):
    await server.gm.slash("campaign start", name="Errantry", rules=("game.toml", rules.encode()))


@pytest.mark.parametrize(("language", "words"), [("en", "not the score"), ("ru", "модификатор")])
async def test_a_score_is_not_taken_for_a_modifier(server, words):
    await start_older(server)
    assert words in refused(await create(server.anna, "Wynn", stats="Grit +16"))
    await create(server.anna, "Wynn", stats="Grit 16 (+2)")
    assert "Grit +2" in text(await server.anna.slash("sheet"))

    await server.anna.slash("track", value="grit", amount="16")
    edited = await server.anna.submit(await server.anna.slash("character edit"), name="Wyn")
    assert "Grit +16" in text(edited)


async def test_values_are_changed_in_the_words_that_people_use(server):
    await start_older(server, OLDER.replace('coin = "Number"', 'hold = "Resource"'))
    await create(anna := server.anna, "Wynn")
    await server.gather("The bridge")

    async def track(value, amount):
        return text(await anna.slash("track", value=value, amount=amount))

    await track("Vigour", "17")
    assert "Vigour 17" in text(server.board())
    await track("Vigour", "20 / 24")
    assert "Vigour 20/24" in text(server.board())
    assert "goes from 0 to 9" in await track("Vigour", "12/9")
    assert "Vigour 20/24" in text(await anna.slash("sheet"))
    assert "Lessons 0 → 1/5" in await track("experience", "+1")
    assert "Hold 0 → 2" in await track("HOLD", "+2")
    assert "Damage is written, not counted" in await track("damage", "d10")


async def test_a_sheet_gives_its_name_once(ferry):
    shown = text(await ferry.pyotr.slash("sheet"))
    assert shown.startswith("Ada\nThe Pilot")
    assert shown.count("Ada") == 1
