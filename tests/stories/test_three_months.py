"""Three months of one campaign, which remembers all of it, here and after it has moved."""

from bot.core.cards.routes import Action
from tests.support.mishaps import leap
from tests.support.reading import control, offered, text


def card_with(channel, words):
    return next(one for one in reversed(channel.history()) if words in text(one))


async def memory_of(table, reader, gm):
    return [
        text(await reader.slash("item list", character="Anna")),
        text(await reader.slash("codex show")),
        text(await gm.slash("codex show", title="Паромщик")),
        text(await reader.slash("campaign story")).split("Now")[0],
        text(await reader.slash("search", words="паромщика берёза")).count("зарыт"),
    ]


async def test_three_months(table):
    gm, anna, pyotr = table.gm, table.anna, table.pyotr
    await gm.submit(await gm.slash("campaign agreement"), pitch="Hold the river.")
    invitation = table.channel.last_message
    await gm.slash("codex add", title="Find the key", text="Before winter.", topic="goal")
    await gm.slash("codex add", title="Паромщик", text="Он служит Орде.", secret=True)
    await gm.slash("say", speaker="Паромщик", text="Ключ зарыт под берёзой. С вас 30 рублей.")
    await anna.slash("codex add", title="The fare", text="30 roubles.", topic="debt")

    # The first month: a fight, and its loot is shared.
    await gm.slash("foe add", foe="sentry")
    table.dice.load(6, 6, 6)
    spoils = await pyotr.click(await gm.slash("gm damage", target="sentry", dice=3), Action.SPOILS)
    await pyotr.choose(spoils, Action.LOOT, None, *offered(spoils, Action.LOOT))
    await pyotr.slash("item give", name="submachine gun", to="Anna")
    await gm.slash("item give", name="Рубли", to="Пётр", count=100)
    await pyotr.slash("item give", name="рубли", to="Anna", count=50)
    await leap(table, 30)

    # The second: the debt is paid, the secret comes out, and the scene ends.
    listed = await anna.slash("item list")
    money = next(one for one in control(listed, Action.ITEM)["options"] if one["label"] == "Рубли")
    held = await anna.choose(listed, Action.ITEM, None, money["value"])
    form = await anna.click(held, Action.ITEM_FORM, f"use:{money['value'].partition(':')[2]}")
    await anna.submit(form, count="30", text="The fare")
    await anna.click(await anna.slash("codex show", title="fare"), Action.SETTLE_PAGE)
    await gm.choose(await gm.slash("codex show", title="Паромщик"), Action.REVEAL, None, "0")
    await gm.slash("foe clear")
    await gm.slash("scene close")
    form = await gm.click(card_with(table.scene, "End of scene"), Action.SUMMARY_FORM)
    await gm.submit(form, text="The hussars crossed, and unmasked the ferryman.")
    await table.open_scene("Secret council", private=True)
    birches = await table.open_scene("The birches", text="Snow hides every root.")

    await leap(table, 30)

    # The third is a holiday, and then somebody new sits down.
    await table.wait(8)
    await gm.at(birches).slash("campaign pause", days=30)
    pinged = table.pings(birches)
    await leap(table, 27)
    await table.wait(24 * 3 - 1)
    assert table.pings(birches) == pinged
    await table.wait(2)
    assert "pause is over" in text(card_with(birches, "pause"))
    newcomer = table.stranger.at(table.channel)
    builder = await newcomer.click(invitation, Action.JOIN)
    await newcomer.click(await newcomer.click(builder, Action.RANDOM), Action.SUBMIT)
    await gm.click(table.channel.last_message, Action.APPROVE)
    story = text(await newcomer.click(table.channel.last_message, Action.STORY))
    for known in ("Hold the river.", "unmasked the ferryman", "Find the key", "Anna", "Snow hides"):
        assert known in story
    assert "The fare" not in story
    assert "council" not in story
    before = await memory_of(table, newcomer, gm)
    assert "Submachine gun" in before[0]
    assert "Рубли ×20" in before[0]
    assert "The fare ✅" in before[1]
    assert "служит Орде" in before[2]
    assert before[4] == 1

    file = table.download(await gm.slash("campaign export"))
    elsewhere = table.guild.create_text_channel("elsewhere")
    await gm.at(elsewhere).slash("campaign import", file=("campaign.json", file))
    assert await memory_of(table, newcomer.at(elsewhere), gm.at(elsewhere)) == before
