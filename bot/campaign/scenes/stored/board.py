"""Where a round stands, and the letters that say so."""

from datetime import datetime
from typing import Literal

from bot.campaign.scenes.stored.bodies import Clock
from bot.campaign.setup.stored import Pause
from bot.core.letters import Letter
from rules.core.model import Label, Model, UserIds
from rules.core.reference import Reference

Standing = Literal["posted", "awaited", "skipped", "away", "benched", "later"]
Obstacle = Literal["locked", "closed", "shut_out", "muted", "unread"]
"""Why a scene's round has no deadline for now. A moderator has `locked` or `closed` its thread; or
the bot cannot see it, cannot post in it, or could not read what it missed there."""


class Member(Model):
    subject: Reference
    user_id: int
    standing: Standing
    borrower: str = ""
    posted: bool = False
    """They have posted or been skipped. They are awaited all the same while they owe anything."""
    owes: tuple[int, ...] = ()
    """The numbers of the scene's prompts that wait for their pick or roll."""
    absent: bool = False
    """Away or benched, and so never nudged."""
    began: datetime | None = None
    """When their time began to run, if they were called too late for the round's deadline."""
    deadline: datetime | None = None

    @property
    def owes_post(self) -> bool:
        return self.standing == "awaited" and not (self.posted or self.absent)


class Place(Model):
    """In a turn order."""

    name: Label
    character: int = 0
    """Zero for somebody whom the GM plays."""
    initiative: int | None = None


class Turn(Model):
    """Where a round stands when its cast go one at a time."""

    order: tuple[Place, ...]
    gone: tuple[Place, ...] = ()
    up: tuple[Place, ...] = ()
    """One character, or all the GM's who stand together. Nobody, once all have gone."""
    began: datetime
    seal: int = 0
    """It differs from one turn to the next."""

    @property
    def is_gms(self) -> bool:
        return any(not one.character for one in self.up)


class Board(Model):
    title: str
    round: int
    deadline: datetime | None
    """The soonest among those who are awaited."""
    cast: tuple[Member, ...]
    clocks: tuple[Clock, ...] = ()
    """Only those that players may see."""
    obstacle: Obstacle | None = None
    pause: Pause | None = None
    turn: Turn | None = None

    @property
    def awaited(self) -> list[Member]:
        return [member for member in self.cast if member.standing == "awaited"]

    @property
    def ready(self) -> bool:
        """The round has been played, and waits only for the GM."""
        acted = any(member.standing in ("posted", "skipped") for member in self.cast)
        return acted and not self.awaited and not (self.turn and self.turn.up)

    @property
    def missing(self) -> list[Member]:
        """Those without whom the round goes on."""
        return [member for member in self.cast if member.standing in ("skipped", "away")]

    @property
    def all_posted(self) -> bool:
        return self.ready and not self.missing

    def overdue(self, now: datetime) -> list[Member]:
        return [member for member in self.awaited if member.deadline and now >= member.deadline]

    def is_overdue(self, now: datetime) -> bool:
        return self.deadline is not None and now >= self.deadline


class BoardLetter(Letter):
    """A game may store a subclass instead, with its own part of the board."""

    kind: Literal["board"] = "board"
    board: Board
    buried: bool = False

    @property
    def resurfaces(self) -> bool:
        return self.buried


class Nudge(Letter):
    only_pings = True

    kind: Literal["nudge"] = "nudge"
    reason: Literal["deadline", "all_posted", "ready", "overdue", "resumed", "turn", "gms-turn"]
    notify: UserIds
    scene: int
    round: int
    deadline: datetime | None
    names: tuple[Label, ...] = ()
    game: Label = ""
    character: int = 0
    seal: int = 0
    """These two are of the turn that it announces."""


class Admittance(Letter):
    """Brings a thread's members into line with its scene's cast."""

    only_pings = True
    courtesy = True

    kind: Literal["admittance"] = "admittance"
    added: UserIds
    removed: UserIds

    @property
    def admits(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        return self.added, self.removed
