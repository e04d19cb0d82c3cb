"""A campaign's characters in play, and who may act for each."""

import re
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Any, Generic, Self

from typing_extensions import TypeVar

from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.core.views import Suggestion
from rules.core import search
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.core.text import fold

Row = TypeVar("Row", bound=CharacterRecord, default=Any)
R = TypeVar("R", bound=Reference)


@dataclass
class Players(Generic[Row]):
    work: CampaignWork
    characters: dict[int, Row]

    @classmethod
    def load(cls, work: CampaignWork) -> Self:
        rows: list[Any] = work.all(work.game.characters, retired=False)
        return cls(work, {row.id: row for row in rows})

    @property
    def everybody(self) -> list[Reference]:
        return [row.reference for row in self.characters.values()]

    def called(self, typed: str) -> Row:
        found = find_subject(typed, self.everybody)
        refuse_departed(typed, found, self._retired)
        return self.characters[found.id]

    def several(self, typed: str) -> list[Row]:
        """Names with commas between them. A name may have a comma of its own."""
        whole = any(fold(typed) == fold(one.name) for one in self.everybody)
        names = [typed] if whole else [one for one in map(str.strip, typed.split(",")) if one]
        return [*dict.fromkeys(self.called(name) for name in names or [typed])]

    def played_by(self, user_id: int) -> Row | None:
        return next(iter(self.all_of(user_id)), None)

    def all_of(self, user_id: int) -> list[Row]:
        """Some games let a player have several."""
        return [row for row in self.characters.values() if row.user_id == user_id]

    def own(self) -> Row:
        """The caller's character."""
        if row := self.played_by(self.work.caller.user.id):
            return row
        raise Refusal("no-character", state=self.work.game.enlistment(self.work))

    def controlled(self) -> list[Row]:
        """The caller's own character, then any that they have on loan."""
        user = self.work.caller.user.id
        rows = (row for row in self.characters.values() if user in (row.user_id, row.played_by))
        return sorted(rows, key=lambda row: row.user_id != user)

    def under_orders(self) -> list[Row]:
        """To a GM, those who have left a standing order."""
        rows = self.characters.values() if self.work.is_gm else ()
        return [row for row in rows if row.presence.has_orders]

    def acting(self, typed: str | None) -> Row:
        """The character that the caller names, who must be theirs to play.

        By default it is the one `likely` here. Between several, the caller is asked to choose.
        """
        row = self.called(typed) if typed else the_only(self.likely() or [self.own()])
        return self.actors({row.id})[0]

    def usual(self) -> Row:
        """For looking at, where the wrong one of several does no harm."""
        return (self.likely() or [self.own()])[0]

    def at_hand(self, rows: list[Row]) -> list[Row]:
        """Those of some characters who are in this scene, or all if none is."""
        scene = self.work.scene_in(self.work.here) if len(rows) > 1 else None
        return [row for row in rows if scene and row.id in scene.body.cast] or rows

    def likely(self, among: list[Row] | None = None, player: int = 0) -> list[Row]:
        """Whichever of a player's is up in a turn order; or else their own before a borrowed one.

        There are several only if their player has never chosen between them.
        """
        rows = self.at_hand(self.controlled() if among is None else among)
        scene = self.work.scene_in(self.work.here) if len(rows) > 1 else None
        turn = self.work.game.rounds.turn(self.work, scene) if scene else None
        up = {place.character for place in turn.up} if turn else set()
        own = [row for row in rows if row.user_id == (player or self.work.caller.user.id)]
        return [row for row in rows if row.id in up] or last_chosen(own) or rows[:1]

    def actors(
        self,
        among: Collection[int],
        settling: int | None = None,
        able: Callable[[Row], bool] = lambda _: True,
    ) -> list[Row]:
        """Those of some characters for whom the caller may act. A GM may be `settling` for one.

        The first is the one who acts, and is `able` if any is. The entry relies on its loan.
        """
        rows = self.controlled()
        ordered = [row for row in self.under_orders() if row.id in among]
        if ordered and not settling and not any(row.id in among for row in rows):
            chosen = max(ordered, key=able)
            self.work.relies_on(chosen, "presence.order")
            return [chosen]
        if settling:
            self.work.require_gm()
            rows = [row for key, row in self.characters.items() if key == settling]
        if not (found := [row for row in rows if row.id in among]):
            raise Refusal("not-yours")
        found.sort(key=able, reverse=True)
        if not settling and found[0].user_id != self.work.caller.user.id:
            self.work.relies_on(found[0], "presence.lent_to")
        return found

    def players(self, subjects: Iterable[Reference]) -> tuple[int, ...]:
        """Whom to ping about these characters."""
        keys = (subject.id for subject in subjects if subject.kind == "character")
        rows = (self.characters[key] for key in keys if key in self.characters)
        return tuple(dict.fromkeys(row.played_by for row in rows))

    def present(self, cast: Iterable[Reference]) -> tuple[int, ...]:
        """Whom to ping about a new round: not the benched, the away, or its own author."""
        caller = self.work.caller
        users = self.players(
            one for one in cast if not self.characters[one.id].presence.is_absent(caller.at)
        )
        return tuple(user for user in users if user != caller.user.id)

    def _retired(self) -> list[str]:
        return [
            row.reference.name for row in self.work.all(self.work.game.characters, retired=True)
        ]


def last_chosen(rows: list[Row]) -> list[Row]:
    """All of them, if none has been."""
    latest = max((row.chosen for row in rows), default=0)
    return [row for row in rows if row.chosen == latest]


def the_only(rows: list[Row]) -> Row:
    if len(rows) > 1:
        raise Refusal("which-character", names=[row.body.name for row in rows])
    return rows[0]


def ever_played(work: CampaignWork) -> set[int]:
    """The caller's characters, retired and borrowed ones too. What any of them knew, they know."""
    user, table = work.caller.user.id, work.game.characters
    own = work.own(table).with_only_columns(table.id).filter_by(user_id=user)
    return {*work.session.scalars(own), *(row.id for row in Players.load(work).controlled())}


def require_seat(work: CampaignWork) -> None:
    """Refuses an onlooker."""
    if not (work.is_gm or ever_played(work)):
        raise Refusal("no-character", state=work.game.enlistment(work))


def key_of(subject: Reference) -> str:
    """What a suggestion sends back, so that namesakes stay apart."""
    return f"{subject.kind}:{subject.id}"


def find_subject(typed: str, subjects: list[R]) -> R:
    if found := [subject for subject in subjects if key_of(subject) == typed]:
        return found[0]
    if re.fullmatch(r"[a-z]+:\d+", typed) and all(one.name != typed for one in subjects):
        raise Refusal("gone")  # A suggestion or a button that has outlived its subject.
    names, unknown = {one: [one.name] for one in subjects}, Refusal("nobody-named", typed=typed)
    return search.the_one(typed, names, lambda subject: subject.name, unknown)


def refuse_departed(typed: str, found: Reference, departed: Callable[[], list[str]]) -> None:
    """Part of a name may be all of another's: Bandit has fallen, and Bandit 2 fights on."""
    if typed != key_of(found) and fold(typed) != fold(found.name):
        for name in (name for name in departed() if fold(name) == fold(typed)):
            raise Refusal("sheet-retired", name=name, near=[found.name])


def suggest_characters(work: CampaignWork, typed: str) -> list[Suggestion]:
    found = search.ranked(typed, {one: [one.name] for one in Players.load(work).everybody})
    return [Suggestion(key_of(one), "character", {"name": one.name}) for one in found]


def playable(work: CampaignWork, typed: str, *, orders: bool = False) -> list[Suggestion]:
    """The caller's character, and those that they have on loan."""
    roster = Players.load(work)
    rows = (*roster.controlled(), *(roster.under_orders() if orders else ()))
    keys = {key_of(row.reference) for row in rows}
    return [one for one in work.game.suggest(work, typed) if one.value in keys]
