"""A server's whole life, played so that it leaves every kind of thing that can be stored."""

from bot.core.cards.routes import Action
from tests.support.circle import challenge, enter, study
from tests.support.priests import admin
from tests.support.reading import actions, last, messages, number, offered
from tests.support.sheets import ANNA

HOUSE_RULES = """
[moves.toast]
name = "Поднять тост"
text = "When you raise a glass to the regiment."
stat = "friendly"
full = { text = "They drink to it.", picks = 1, options = ["encore"] }
partial.text = "They sip."
miss.text = "You spill it."
options.encore = { label = "Another", effects = [{ do = "forward", amount = 1 }] }

[items.pistol.attack]
dice = 3

[foes.goose]
name = "Goose"
body = 6
weapons = ["wing"]

[weapons.wing]
name = "Wing"
attack = { dice = 1 }
"""
CASTAWAY = {
    **ANNA,
    "name": "Вася",
    "primary": "castaway",
    "secondary": "poet",
    "traits": ["not_on_file", "new_body", "duellist"],
    "mech": None,
}


async def play(table):
    """Returns the cards that are left waiting for a click, and the files that were exported."""
    await table.start()
    await priests(table)
    for part in (other_campaigns, paperwork, sheets, absences, moves, skirmish):
        await part(table)
    cards = await games(table) | await fight(table)
    await outage(table)
    return cards, await exports(table)


def room(table, name, *people):
    channel = table.guild.create_text_channel(name)
    return [one.at(channel) for one in people]


async def priests(table):
    [pyotr] = room(table, "grove", table.pyotr)
    await (await admin(table)).slash("games forbid")
    await enter(pyotr, "Radim")
    await study(table, 4, pyotr)
    await challenge(pyotr)
    await pyotr.slash("roll", dice="2d6 outside any campaign")


async def other_campaigns(table):
    gm, anna = room(table, "starter", table.gm, table.anna)
    await gm.slash("quickstart")
    [scene] = gm.channel.threads
    offer = next(one for one in scene.history() if Action.RECRUIT in actions(one))
    await anna.at(scene).choose(offer, Action.RECRUIT, None, "orbitova")
    exported = table.download(await gm.slash("campaign export"))

    [gm] = room(table, "imported", table.gm)
    await gm.slash("campaign import", file=("campaign.json", exported))
    for command in ("add-gm", "remove-gm", "handover"):
        await gm.slash(f"campaign {command}", member=table.stranger)


async def paperwork(table):
    gm, pyotr, anna = table.gm, table.pyotr, table.anna
    await gm.slash("house upload", file=("rules.toml", HOUSE_RULES.encode()))
    await table.stranger.slash("language", language="ru")
    await anna.slash("quiet", start=23, end=7, timezone="Europe/Moscow")
    await gm.slash("campaign edit", pace=72)
    await gm.slash("clock new", name="Орда", size=4)
    await gm.slash("clock tick", name="Орда")
    await gm.slash("clock new", name="Ambush", secret=True)
    await gm.slash("clock remove", name="Ambush")
    await gm.slash("gm note", text="The relay is a trap.")
    await anna.slash("say", text="Прикрываю!")
    await pyotr.say("I light the lamp.")
    await pyotr.slash("roll", dice="d6 poison", secret=True)
    await pyotr.slash("damage", dice=3)
    await gm.at(await table.open_scene("The ford", text="Cold water.")).slash("scene close")


async def sheets(table):
    gm, pyotr, vasya = table.gm, table.pyotr, table.stranger
    await vasya.click(await vasya.upload(CASTAWAY), Action.SUBMIT)
    form = await gm.click(table.channel.last_message, Action.RETURN_FORM)
    await gm.submit(form, text="Too loud.")
    await vasya.click(await vasya.slash("character edit"), Action.SUBMIT)
    await gm.click(table.channel.last_message, Action.APPROVE)
    await vasya.click(await vasya.slash("character retire"), Action.RETIRE)

    form = await pyotr.click(await pyotr.slash("character edit"), Action.WORDS_FORM)
    await pyotr.click(await pyotr.submit(form, name="Пётр", personality="Сыт."), Action.SUBMIT)
    offer = await pyotr.click(await gm.slash("gm level"), Action.OFFER_TRAITS)
    offer = await pyotr.choose(offer, Action.OFFER_TRAITS, None, "tracker")
    await pyotr.click(offer, Action.TAKE_TRAIT)


async def absences(table):
    gm, anna = table.gm, table.anna

    async def measure(kind):
        await gm.click(await gm.slash("gm player", character="Anna"), Action.MEASURE, kind)

    await gm.slash("gm masterpost", text="Mist lies on the river.")
    await measure("skipped")
    await gm.slash("gm masterpost", text="The mist lifts.")
    await anna.slash("away", days=5, order="Guard the mast.")
    await measure("order_applied")
    card = await gm.slash("gm player", character="Anna")
    await gm.choose(card, Action.LEND, None, str(table.pyotr.id))
    for kind in ("recalled", "benched", "unbenched"):
        await measure(kind)
    await anna.slash("back")


async def moves(table):
    gm, pyotr, anna, dice = table.gm, table.pyotr, table.anna, table.dice
    dice.load(6, 6)
    await anna.click(await anna.slash("move", move="toast"), Action.PICK)
    dice.load(1, 1)
    missed = await anna.slash("move", move="persuade", text="Be reasonable.")
    await anna.click(missed, Action.LUCK)
    await gm.slash("gm answer", number=number(missed), text="They lower their guns.")
    dice.load(3, 3)
    read = await pyotr.slash("move", move="persuade")
    await gm.slash("gm correct", number=number(read), reason="He has the papers", bonus=2)

    await gm.slash("campaign edit", free_moves=False)
    await gm.click(await pyotr.slash("move", move="breather"), Action.LEAVE, "no")
    await gm.slash("campaign edit", free_moves=True)

    await gm.undo(number(await gm.slash("roll", dice="d6 a slip")))
    drill = await gm.slash("gm adjust", target="Anna", value="armour", amount="+1", reason="Drill")
    await gm.undo(number(drill))
    await gm.undo(number(drill) + 1, "It was right after all")


async def skirmish(table):
    gm, pyotr = table.gm, table.pyotr
    for pilot in (pyotr, table.anna):
        await pilot.slash("move", move="board_mech")
    await pyotr.slash("mech spend", what="jump_jets")
    await gm.slash("foe add", foe="goose", text="It hisses.")
    await gm.slash("foe make", name="Щука", size="human", body=7, hidden=True)
    await gm.slash("foe add", foe="picket")
    for _ in ("hidden", "shown"):
        await gm.slash("foe hide", foe="goose")
    await gm.slash("foe move", foe="goose", distance="far")
    table.dice.load(2, 2)
    await gm.slash("gm damage", target="Goose", dice=2)
    threat = await gm.slash("foe attack", foe="picket", targets="Anna")
    table.dice.load(3, 3)
    await table.anna.click(threat, Action.PICK, "take")
    await gm.slash("foe abandon", foe="picket")
    await gm.slash("foe remove", foe="goose")
    await gm.slash("foe clear")
    await gm.undo(number(await gm.slash("gm death", character="Anna", text="Not yet.")))


async def games(table):
    cards = {}
    for game in ("teleport", "rangers", "dungeon"):
        [player] = room(table, game, table.pyotr)
        await player.slash(game)
        if game == "rangers":
            rival = table.anna.at(player.channel)
            await rival.choose(player.channel.last_message, Action.LOBBY, "join:role", "violet")
        if game == "dungeon":
            await player.choose(player.channel.last_message, Action.LOBBY, "join:role", "burglar")
        if game != "teleport":
            await player.click(player.channel.last_message, Action.LOBBY, "start")
        cards[game] = player.channel.last_message
    [anna] = room(table, "daily", table.anna)
    await anna.click(await anna.slash("teleport", mode="daily"), Action.MATCH_MOVE, "|6")
    return cards


async def fight(table):
    """It is left unfinished, with a prompt of each kind open."""
    gm, pyotr, dice, cards = table.gm, table.pyotr, table.dice, {}
    await gm.slash("gm masterpost", text="Another picket rises from the reeds.")
    await gm.slash("foe add", foe="picket", name="Цапля")
    dice.load(3, 4)
    await pyotr.slash("attack", target="Цапля", text="Огонь!")
    cards["attack"] = table.scene.last_message
    cards["threat"] = last(await gm.slash("foe attack", foe="Цапля", targets="Anna"))
    cards["request"] = last(await gm.slash("gm ask", character="Anna", move="read_situation"))
    await gm.slash("campaign edit", free_moves=False)
    cards["leave"] = last(await pyotr.slash("move", move="persuade", text="One more thing."))
    await gm.slash("campaign edit", free_moves=True)
    await gm.click(await gm.upload(CASTAWAY), Action.SUBMIT)
    cards["sheet"] = table.channel.last_message
    cards["board"] = table.board()
    return cards


async def outage(table):
    """A private scene, during which Discord goes down and every kind of letter is left waiting."""
    cellar = await table.open_scene("Cellar", private=True)
    gm, anna = table.gm.at(cellar), table.anna.at(cellar)
    cast = await gm.slash("scene cast")
    await gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[1])
    await anna.slash("say", text="Taken back.")
    question = await anna.click(await anna.slash("post"), Action.DELETE_POST_QUESTION)
    await gm.slash("foe add", foe="picket", name="Warden")
    await gm.slash("foe move", foe="Warden", distance="melee")
    table.dice.load(1, 1)
    missed = messages(await anna.slash("attack"))[0]
    await gm.slash("gm masterpost", text="The key is under the barrel.")
    [priest] = room(table, "temple", table.anna)
    faith = await priest.slash("faith create", name="Sunward")
    faith = await priest.click(faith, Action.FAITH_PART, "spheres")
    faith = await priest.choose(faith, Action.FAITH_PICK, "major", "sun")
    form = await priest.click(
        await priest.click(faith, Action.FAITH_PART, "ethos"), Action.FAITH_FORM
    )
    faith = await priest.submit(form, name="Sunward", text="Be kind.")

    for path in ("/interactions/*", "/webhooks/*", "/channels/*/messages*"):
        table.env.inject_error("*", path, status=403, code=50013, times=None)
    table.dice.load(6, 6, 6)
    await gm.click(missed, Action.STRIKE_BACK)
    await anna.click(question, Action.DELETE_POST)
    await anna.slash("say", text="Is anybody there?")
    await anna.slash("whisper", text="I pocket the key.")
    await anna.slash("roll", dice="d20 never posted")
    await priest.click(faith, Action.FOUND_FAITH)
    await enter(priest, "Vesna")
    await priest.slash("teleport")
    table.env.backend.faults.clear()


async def exports(table):
    return {
        "campaign.json": table.download(await table.gm.slash("campaign export")),
        "house-rules.toml": table.download(await table.gm.slash("house export")),
        "sheet.json": await table.pyotr.export(),
    }
