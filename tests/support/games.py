"""The games besides Kolmogorov World, as the week-long story plays them."""

import re

from bot.core.cards.routes import Action
from bot.core.commands import sharing
from tests.support.reading import number, text

_KOLMOGOROVS = re.compile(
    r"\b(?:hussars?|mechs?|regiment|shaken|deft|hull|fuel|kolmogorov world|гусар\w*|палаш\w*"
    r"|мех(?:а|и|е|у|ом|ами|ах)?|полк[аеу]?|ловко|топлив\w+)\b",
    re.IGNORECASE,
)
_COMMAND = re.compile(r"(?<![\w/])/([a-z]+(?: [a-z]+)?)")


def foreign_words(key, text):
    """Those of Kolmogorov World, and the names of commands that do not apply in that game."""
    named = (f"/{name}" for name in _COMMAND.findall(text))
    commands = (one for name in named for one in (name, name.split()[0]))
    others = (one for one in commands if key not in (sharing.games_with(one) or [key]))
    return {*_KOLMOGOROVS.findall(text), *others}


class Freeform:
    start = (("game", "freeform"),)
    track, whole = "HP", "9/9"
    """A track that a GM can take 2 from, and how a new sheet shows it."""

    def boxes(self, name):
        """Of the form for a new character."""
        return {"name": name, "numbers": "Dex 2\nHP 9/9\nDodge: 1d20+Dex"}

    async def take_risk(self, table, gm, player, name, words):
        """A roll that leaves its player owing something. Returns the card that waits."""
        await player.slash("say", text=f"{words} [[Dodge]]")
        return await gm.slash("gm ask", character=name, dice="1d20+Dex >= 12")

    async def settle(self, player, card):
        await player.click(card, Action.CALLED_ROLL)

    async def fight(self, table, gm, first, second):
        """Whatever is the game's own, in which both players post for the round."""
        await gm.slash("turns start", who="Пётр 15, Волки 9, Анна 4")
        await first.slash("say", text="Бью.")
        await gm.click(await gm.slash("desk"), Action.END_TURN)
        assert table.pings(gm.channel)[-1] == second.id
        await second.say("Добиваю.")
        await gm.slash("turns end")


class Pbta:
    start = (("game", "pbta"),)
    track, whole = "oil", "3/3"

    def boxes(self, name):
        return {"name": name, "playbook": ["pilot"]}

    async def take_risk(self, table, gm, player, name, words):
        table.dice.load(3, 3)
        return await player.slash("move", move="brave the river", stat="nerve", text=words)

    async def settle(self, player, card):
        await player.click(card, Action.PBTA_PICK, "overboard")
        await player.table.gm.slash("gm answer", number=number(card), text="Весло уплывает.")

    async def fight(self, table, gm, first, second):
        call = await gm.slash("gm ask", character="Пётр", move="hold the course")
        table.dice.load(6, 6, 3, 3)
        await second.slash("say", text="Налегаю! [[lend a hand to Пётр]]")
        await first.slash("move", move="hold the course", text="Держу руль.")
        assert "10 —" in text(table.shown(number(call) + 2, gm.channel))


GAMES = {"freeform": Freeform(), "pbta": Pbta()}
