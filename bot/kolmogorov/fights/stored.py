"""Kept foes and encounters, and what the journal records of foes' comings and goings."""

from typing import Annotated, Literal

from pydantic import Field

from bot.core.events import Event
from rules.core.model import Label, Model, Undoes, Words
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band

MAX_FOES = 12


class KeptFoe(Foe):
    """Its wounds are read from its last appearance, so they follow any undoing or correction."""

    lasting: bool = False
    """It comes back with its wounds."""
    appearances: Annotated[tuple[int, ...], Undoes.AS_SET] = ()
    """The ids that it has lately had on a field."""
    healed: int = 0
    """The wounds of the appearances up to this id are gone."""

    @property
    def fresh(self) -> Foe:
        return Foe(name=self.name, build=self.build, hidden=self.hidden, ally=self.ally)


class Squad(Foe):
    """One foe, or several alike, about to come on."""

    count: int = Field(default=1, ge=1, le=MAX_FOES)
    kept: int | None = None
    """The id of the kept foe whose name and figures it will have."""

    @property
    def member(self) -> Foe:
        return Foe(**{name: getattr(self, name) for name in Foe.model_fields})


class Encounter(Model):
    name: Label
    foes: Annotated[tuple[Squad, ...], Undoes.WHOLE] = Field(default=(), max_length=MAX_FOES)

    @property
    def size(self) -> int:
        return sum(one.count for one in self.foes)


class Prepared(Event):
    """Always recorded as a secret."""

    told = "paperwork"
    final = False

    kind: Literal[
        "foe_kept", "foe_edited", "foe_healed", "foe_forgotten",
        "encounter_changed", "encounter_discarded",
    ]  # fmt: skip
    name: Label


class FoesEntered(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["foes_entered"] = "foes_entered"
    foes: tuple[Sighting, ...]
    distance: Band
    distances: tuple[Band, ...] = ()
    """One for each of them, if the foes are not all at that distance."""
    beast: Label = ""
    """Their entry in the bestiary, if they have one."""
    text: Words = ""


class FieldChanged(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal[
        "foes_left", "fight_ended", "foe_moved", "foe_hidden", "foe_shown", "mech_abandoned",
        "died", "foe_changed", "foe_joined", "foe_turned",
    ]  # fmt: skip
    subjects: tuple[Subject, ...]
    changes: tuple[Change, ...] = ()
    text: Words = ""
    all_foes: bool = False
    """Its subjects are several, and are every foe that was still fighting."""
