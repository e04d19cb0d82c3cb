"""What the journal records of scenes, rounds and clocks."""

from datetime import datetime
from typing import Literal, Self

from pydantic import Field

from bot.campaign.common.stored import AnyChange
from bot.campaign.scenes.stored.bodies import Clock
from bot.core.events import Editable, Entry, Event
from rules.core.model import Label, Words
from rules.core.reference import Reference


class Illustrated(Editable):
    image: Words = ""
    """The name of its picture."""

    @property
    def picture(self) -> str:
        return self.image


class SceneOpened(Illustrated):
    told = "story"
    final = False

    kind: Literal["scene_opened"] = "scene_opened"
    title: Label
    text: Words = ""
    changes: tuple[AnyChange, ...] = ()


class SceneClosed(Editable):
    told = "story"
    final = False

    kind: Literal["scene_closed"] = "scene_closed"
    title: Label
    text: Words = ""
    freed: tuple[Reference, ...] = ()
    scene: int = 0


class Masterpost(Illustrated):
    told = "story"
    final = False
    needs_open_scene = True
    voice = "gm"

    kind: Literal["masterpost"] = "masterpost"
    text: Words
    round: int | None = None
    """The one that it closes; there are none between scenes."""
    freed: tuple[Reference, ...] = ()
    link: Label = Field(default="", pattern=r"^(https://discord\.com/channels/[0-9/]+)?$")
    """To the ordinary message that has its words."""
    carries: tuple[int, ...] = ()
    """The numbers of the entries that went out with it."""
    riders: tuple[Entry, ...] = ()
    """Those entries as they now stand. They are filled in when it is read."""

    def retold(self) -> Self:
        return self.but(riders=tuple(one.but(event=one.event.retold()) for one in self.riders))


class CastSet(Event):
    told = "paperwork"
    final = False
    needs_open_scene = True

    kind: Literal["cast_set"] = "cast_set"
    cast: tuple[Reference, ...]


class ClockSet(Event):
    told = "story"
    final = False

    kind: Literal["clock_set", "clock_removed"]
    clock: Clock


class PauseSet(Event):
    told = "paperwork"
    final = False

    kind: Literal["paused", "resumed"]
    until: datetime | None = None
    text: Words = ""


class PaceSet(Event):
    told = "paperwork"
    final = False
    needs_open_scene = True

    kind: Literal["round_extended", "scene_paced"]
    hours: int
    deadline: datetime | None = None
