"""The game's things, as a card names them."""

from dataclasses import dataclass
from fractions import Fraction

from bot.core.cards.markup import Markup, bold, dotted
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
    """Never rounded to a certainty."""
    tenths = round(chance * 1000)
    bound = "<" if chance and not tenths else ">" if chance < 1 and tenths == 1000 else ""
    figure = f"{(min(max(tenths, 1), 999) if bound else tenths) / 10:g}"
    return f"{bound}{figure.replace('.', t.plain('rangers.decimal-point'))}%"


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

    def whereabouts(self, seat: int) -> str:
        ranger = self.state.rangers[seat]
        place = ranger.place
        here = self.system(place.system)
        if place.towards is not None:
            here = f"{here}–{self.system(place.towards)}"
        if ranger.course is None:
            return here
        left = self.state.galaxy.distance(place, ranger.course)
        return self.t.plain("rangers.under-way", at=here, to=self.system(ranger.course), left=left)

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
        return self.t.plain("rangers.chance", chance=percent(self.t, odds.win))

    def task(self, contract: Contract) -> Markup:
        card = contract.card
        return self.t(
            f"rangers-task.{'collect' if contract.hunted else card.kind}",
            target=self.system(contract.target),
            origin=self.system(contract.origin),
            due=contract.due,
            every=card.every,
            foe=self.foe(card.foe) if card.foe else "",
        )

    def contract(self, contract: Contract) -> Markup:
        card = contract.card
        return Markup(f"{QUEST_MARKS[card.kind]} {self.t.of(card.name)}: {self.task(contract)}")
