"""What the journal records of foes' comings and goings."""

from typing import Annotated, Literal

from bot.core.events import Event
from rules.core.model import Label, Model, Undoes, Words
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.sheets import Foe
from rules.kolmogorov.terms import Band


class Encounter(Model):
    name: Label
    foes: Annotated[tuple[Foe, ...], Undoes.WHOLE] = ()


class FoesEntered(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["foes_entered"] = "foes_entered"
    foes: tuple[Sighting, ...]
    distance: Band
    beast: Label = ""
    """Their entry in the bestiary, if they have one."""
    text: Words = ""


class FieldChanged(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal[
        "foes_left", "fight_ended", "foe_moved", "foe_hidden", "foe_shown", "mech_abandoned", "died"
    ]
    subjects: tuple[Subject, ...]
    changes: tuple[Change, ...] = ()
    text: Words = ""
