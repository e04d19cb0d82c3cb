"""A player of Rangers and the dungeon who knows nothing but what the English cards say."""

import re

from tests.support.matches import is_reminder
from tests.support.reading import controls, last, messages, text


def newest(channel):
    """Reading the whole channel is slow, and seldom needed."""
    if _is_board(latest := channel.last_message):
        return latest
    return next(one for one in reversed(channel.history()) if _is_board(one))


def _is_board(message):
    return not (message.flags.ephemeral or is_reminder(message))


def _label(control):
    return control.get("label", "").replace("\u00a0", " ")


def _button(shown, pattern):
    found = (one for one in controls(shown) if re.search(pattern, _label(one)))
    return next((one for one in found if not one.get("disabled")), None)


def _figure(pattern, words):
    return int(found[1]) if (found := re.search(pattern, words)) else 0


class Newcomer:
    def __init__(self, person, name):
        self.person, self.name = person, name
        self.read = []
        """The cards on which they have made a move."""

    @property
    def card(self):
        return newest(self.person.channel)

    async def tap(self, *patterns, on=None):
        """The first button that there is of those described."""
        shown = on or self.card
        button = next(filter(None, (_button(shown, pattern) for pattern in patterns)))
        return self._accepted(shown, await self.person.press(shown, button["custom_id"]))

    async def pick(self, menu, rank, on=None):
        shown = on or self.card
        [menu] = [one for one in controls(shown) if re.match(menu, one.get("placeholder", "-"))]
        value = max(menu["options"], key=rank)["value"]
        return self._accepted(shown, await self.person.press(shown, menu["custom_id"], value))

    async def visit(self):
        """Play for as long as the card asks them to."""
        held = re.search(rf"Computer \(for {self.name}\)|🤖 {self.name}\b", text(self.card))
        if held and _button(self.card, "Take my seat back"):
            await self.tap("Take my seat back")
        for _ in range(40):
            if not self.is_awaited(words := text(self.card)):
                return
            self.read.append(words)
            await self.move(words)
        raise AssertionError(f"{self.name} is stuck at: {text(self.card)}")

    def _accepted(self, shown, result):
        private = [text(one) for one in messages(result) if one.ephemeral]
        assert all("The shop at" in one for one in private), f"refused: {private}"
        return result


class Ranger(Newcomer):
    def is_awaited(self, words):
        return f" {self.name} to play" in words

    async def move(self, words):
        if "pick a destination" in words and not _button(self.card, "Fly on"):
            await self.pick("Where to", self._appeal)
        elif fight := _button(self.card, "^Fight"):
            good = "certain win" in _label(fight) or _figure(r"(\d+)%", _label(fight)) >= 60
            await self.tap("^Fight" if good else "^(Pay|Fly past|Not yet|Give up|Keep away)")
        elif _button(self.card, "^Shop"):
            await self._shop(await self.tap("^Shop"))
        else:
            await self.tap("Fly on", "Stand guard", "Help for", "Fly past", "End turn")

    async def _shop(self, shop):
        """Two things in bold, a delivery if there is room for it, and away."""
        for _ in range(2):
            if bold := re.findall(
                r"^\*\*(\w[^*]*)\*\*\W+\d+", last(shop).embeds[0].description, re.M
            ):
                shop = await self.pick("Buy", lambda one, b=bold: b[-1] in one["label"], on=shop)
        if "Deliver to" in text(shop) and not re.search("no room for|already have", text(shop)):
            shop = await self.tap("Take the quest", on=shop)
        await self.tap("End turn", on=shop)

    @staticmethod
    def _appeal(option):
        about = option.get("description", "")
        winnable = "certain win" in about or _figure(r"(?:least|:) (\d+)%", about) >= 60
        return "📦" in about or winnable, "⭐" in option["label"] and "dot" in option["label"]


class Delver(Newcomer):
    def is_awaited(self, words):
        return bool(re.search(rf"🔦 {self.name}\b|⏳ .*\b{self.name}\b", words))

    async def move(self, words):
        if "Give an order" not in words:
            await self._lead(words)
            return
        hero = re.search(rf"(\w+) \({self.name}\)", words)[1]
        if "Step back is free" in words:
            await self.tap("Step back")
        elif spell := re.search(f"{hero} could cast ([^:.]+)", words):
            await self.pick("Cast a spell", lambda one: f" {spell[1]} ·" in _label(one))
        else:
            await self.tap("Turn undead" if f"{hero} could turn" in words else "Attack")

    async def _lead(self, words):
        buttons = [one for one in controls(self.card) if "label" in one]
        hinted = [one for one in buttons if one.get("emoji", {}).get("name") == "💡"]
        bright = [one for one in buttons if one["style"] == 1 and "other loses" not in words]
        bright.sort(key=lambda one: -_figure(r"(\d+)", _label(one)))
        asked = re.search(r"whether (\w+) will", words)
        await self.tap(
            *(f"^{re.escape(_label(one))}$" for one in hinted),
            *(["^Charge"] if "hides something good" in words else ()),
            *([f"^{asked[1]}"] if asked else ()),
            *(f"^{re.escape(_label(one))}$" for one in bright),
            "All together",
            "Onward",
            "Go down",
        )
