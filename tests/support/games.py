"""The games besides Kolmogorov World, as the week-long story plays them. The walk has its own list."""

import re

from bot.core.cards.routes import Action

KOLMOGOROVS_WORDS = re.compile(
    r"\b(?:hussars?|mechs?|regiment|shaken|deft|hull|fuel|kolmogorov world|гусар\w*|палаш\w*"
    r"|мех(?:а|и|е|у|ом|ами|ах)?|полк[аеу]?|ловко|топлив\w+)\b",
    re.IGNORECASE,
)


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


GAMES = {"freeform": Freeform()}
