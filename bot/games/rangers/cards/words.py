"""The game's things, as a card names them."""

from dataclasses import dataclass
from fractions import Fraction

from bot.core.cards.markup import Markup, bold, dotted, escape
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board
from rules.rangers.content import Reward, box
from rules.rangers.events import Event
from rules.rangers.fights import Fighter
from rules.rangers.state import Contract, State

RangersBoard = Board[State, Event]

SHIPS = {"red": "🔴", "yellow": "🟡", "blue": "🔵", "green": "🟢", "violet": "🟣"}
SERIES_MARKS = {"red": "🔺", "blue": "🔷", "green": "🟩"}
"""The shapes that they have on the map."""
QUEST_MARKS = {"deliver": "📦", "hunt": "🎯", "guard": "🛡️"}


def percent(t: Speech, chance: Fraction) -> str:
    """A whole one, which is 0 or 100 only for a certainty."""
    whole = round(chance * 100)
    return f"{min(max(whole, 1), 99) if 0 < chance < 1 else whole}%"


@dataclass(frozen=True)
class Teller:
    """One match in one language. Its phrases are plain text unless they are `Markup`."""

    t: Speech
    board: RangersBoard

    @property
    def state(self) -> State:
        return self.board.state

    def ranger(self, seat: int) -> Markup:
        """With the number that their ship has on the map."""
        mark = SHIPS[self.state.rangers[seat].colour]
        return Markup(f"{mark}{seat + 1}\u00a0{bold(self.board.name(self.t, seat))}")

    def system(self, system: int) -> str:
        return box().stars[self.state.galaxy.systems[system].star].name[self.t.language]

    def marked_system(self, system: int) -> str:
        held = self.state.occupied.get(system)
        return f"{SERIES_MARKS[held.series] if held else '⭐'} {self.system(system)}"

    def flagged(self, system: int) -> str:
        """With a mark only if dominators hold it."""
        held, name = self.state.occupied.get(system), self.system(system)
        return f"{SERIES_MARKS[held.series]}\u00a0{name}" if held else name

    def whereabouts(self, seat: int) -> str:
        ranger = self.state.rangers[seat]
        place = ranger.place
        here = self.flagged(place.system)
        if place.towards is not None:
            here = f"{self.system(place.system)}–{self.system(place.towards)}"
        if ranger.course is None:
            return here
        left = self.state.galaxy.distance(place, ranger.course)
        return self.t.plain("rangers.under-way", at=here, to=self.flagged(ranger.course), left=left)

    def foe(self, key: str) -> str:
        return box().foe(key).name[self.t.language]

    def item(self, key: str) -> str:
        return box().equipment[key].name[self.t.language]

    def rated(self, key: str) -> str:
        """An item with its value, or an artefact with what it adds."""
        t, item = self.t, box().equipment[key]
        worth = item.worth(self.state.settings.rules)
        if item.kind != "artefact":
            return self.item(key) + ("" if item.kind == "engine" else f" ({worth})")
        gains = {"armour": worth} | {f"room-{name}": room for name, room in item.room}
        effects = (f"{t.plain(f'rangers-figure.{name}')} +{n}" for name, n in gains.items() if n)
        return f"🔮\u00a0{self.item(key)} ({', '.join(effects)})"

    def credits(self, amount: int) -> str:
        return self.t.plain("rangers.credits", credits=amount)

    def reward(self, reward: Reward) -> Markup:
        medal = f"🎖️ {box().medals[reward.medal].name[self.t.language]}" if reward.medal else ""
        money = self.credits(reward.credits) if reward.credits else ""
        return dotted(money, self.rated(reward.item) if reward.item else "", medal)

    def fighter(self, fighter: Fighter) -> Markup:
        t = self.t
        return dotted(
            t(f"rangers-guns.{self.state.settings.rules}", guns=list(fighter.weapons)),
            t("rangers.bonus", bonus=fighter.bonus) if fighter.bonus else "",
            t("rangers.armour", armour=fighter.armour),
        )

    def chance(self, seat: int, foe: str | int) -> str:
        odds = self.state.odds(seat, foe)
        if odds.tie:
            return self.t.plain("rangers.stalemate")
        return self.chances(odds.win, odds.win)

    def chances(self, least: Fraction, most: Fraction) -> str:
        """Against the worst and the best of some foes."""
        t = self.t
        low, high = percent(t, least), percent(t, most)
        if low == high:
            kind = "hopeless" if least == 0 else "certain" if least == 1 else "exact"
        elif least == 0:
            kind = "depends" if most == 1 else "at-most"
        else:
            kind = "at-least" if most == 1 else "between"
        return t.plain(f"rangers-chance.{kind}", least=low, most=high)

    def task(self, contract: Contract) -> Markup:
        return escape(self._task(contract))

    def contract(self, contract: Contract) -> Markup:
        return escape(self.errand(contract))

    def errand(self, contract: Contract) -> str:
        card = contract.card
        return f"{QUEST_MARKS[card.kind]} {card.name[self.t.language]}: {self._task(contract)}"

    def _task(self, contract: Contract) -> str:
        card = contract.card
        return self.t.plain(
            f"rangers-task.{'collect' if contract.hunted else card.kind}",
            target=self.system(contract.target),
            origin=self.system(contract.origin),
            due=contract.due,
            every=card.every,
            foe=self.foe(contract.foe) if contract.foe else "",
        )
