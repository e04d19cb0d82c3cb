"""Everything that the journal records.

These are stored: a field may be added with a default, but not renamed or removed. Each holds names
as they were at the time, and ids instead of translated text.
"""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from bot.messages.prompts import HitPrompt, LeavePrompt, MovePrompt, RequestPrompt, ThreatPrompt
from bot.messages.table import Clock, User
from rules.core.dice import Roll
from rules.core.model import Label, Model, UserIds, Words
from rules.core.text import Language, Text
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.rolls import MoveRoll
from rules.kolmogorov.terms import Band


class Event(Model):
    notify: UserIds = ()
    """The only users whom its card may ping."""


class Editable(Event):
    """Its author may change its words."""

    original: Words | None = None
    """What they were before the first edit, which is kept for the GM."""


class DiceRolled(Event):
    kind: Literal["dice_rolled"] = "dice_rolled"
    roll: Roll
    comment: Words = ""
    character: Label = ""


class DamageRolled(Event):
    kind: Literal["damage_rolled"] = "damage_rolled"
    damage: Damage
    comment: Words = ""


class Hidden(Event):
    """Stands in for an event that its reader may not see."""

    kind: Literal["hidden"] = "hidden"
    whisper: bool = False


class CampaignSet(Event):
    kind: Literal["campaign_started", "campaign_edited", "campaign_imported"]
    name: Label
    language: Language
    pace: int
    free_moves: bool
    starter: bool = False
    """It began with the starter adventure."""


class SceneOpened(Editable):
    kind: Literal["scene_opened"] = "scene_opened"
    title: Label
    text: Words = ""
    changes: tuple[Change, ...] = ()


class SceneClosed(Editable):
    kind: Literal["scene_closed"] = "scene_closed"
    title: Label
    text: Words = ""
    freed: tuple[Subject, ...] = ()


class Masterpost(Editable):
    kind: Literal["masterpost"] = "masterpost"
    text: Words
    round: int | None = None
    """The one that it closes; there are none between scenes."""
    freed: tuple[Subject, ...] = ()


class SheetSubmitted(Event):
    kind: Literal["sheet_submitted"] = "sheet_submitted"
    draft: int
    dossier: Dossier
    imported: bool = False
    replaces: Dossier | None = None


class SheetEvent(Event):
    kind: Literal["sheet_approved", "sheet_returned", "sheet_reworded", "sheet_retired"]
    name: Label
    note: Words = ""


class MoveMade(Editable):
    kind: Literal["move_made"] = "move_made"
    prompt: MovePrompt


class OptionPicked(Event):
    kind: Literal["option_picked"] = "option_picked"
    prompt: MovePrompt
    penetration: bool = False
    """It settled a 4, rather than an option of the move."""


class LuckSpent(Event):
    kind: Literal["luck_spent"] = "luck_spent"
    prompt: Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
    text: Words = ""
    changes: tuple[Change, ...] = ()
    reread: tuple[int, ...] = ()
    """The later entries that were read again because of it."""


class DamageDealt(Event):
    kind: Literal["damage_dealt"] = "damage_dealt"
    prompt: HitPrompt
    after_undo: int | None = None
    """The undoing that took it back only for the wounds before it, so that it landed again."""


class ThreatMade(Event):
    kind: Literal["threat_made"] = "threat_made"
    prompt: ThreatPrompt


class ThreatMet(Event):
    """Taken, evaded by active defence, or shielded."""

    kind: Literal["threat_met"] = "threat_met"
    prompt: ThreatPrompt


class FoesEntered(Event):
    kind: Literal["foes_entered"] = "foes_entered"
    foes: tuple[Sighting, ...]
    distance: Band
    beast: Label = ""
    """Their entry in the bestiary, if they have one."""
    text: Words = ""


class FieldChanged(Event):
    kind: Literal[
        "foes_left", "fight_ended", "foe_moved", "foe_hidden", "foe_shown", "mech_abandoned", "died"
    ]
    subjects: tuple[Subject, ...]
    changes: tuple[Change, ...] = ()
    text: Words = ""


class LessonGiven(Event):
    """The starter adventure teaches a rule just before it is needed."""

    kind: Literal["lesson_given"] = "lesson_given"
    text: Text
    moves: tuple[Label, ...] = ()
    recruiting: bool = False


class Recruited(Event):
    kind: Literal["recruited"] = "recruited"
    name: Label
    summary: Text


class RulesChanged(Event):
    kind: Literal["rules_changed"] = "rules_changed"
    entries: tuple[Label, ...]
    """Keys such as `moves.rest`."""
    stranded: tuple[Label, ...] = ()
    """The names of the hussars whose sheets no longer fit."""


class RollRequested(Event):
    kind: Literal["roll_requested"] = "roll_requested"
    prompt: RequestPrompt


class MoveAnswered(Editable):
    kind: Literal["move_answered"] = "move_answered"
    number: int
    move: Label
    character: Subject
    text: Words


class Adjusted(Event):
    kind: Literal["adjusted"] = "adjusted"
    exact: bool = False
    """The GM named the number that it should be, and not an amount to add."""
    changes: tuple[Change, ...]
    reason: Words


class Spent(Event):
    kind: Literal["spent"] = "spent"
    character: Subject
    changes: tuple[Change, ...]
    text: Words = ""


class LevelGranted(Event):
    kind: Literal["level_granted"] = "level_granted"
    changes: tuple[Change, ...]


class TraitTaken(Event):
    kind: Literal["trait_taken"] = "trait_taken"
    character: Subject
    trait: Label


class LeaveAsked(Event):
    kind: Literal["leave_asked"] = "leave_asked"
    prompt: LeavePrompt


class LeaveRefused(Event):
    kind: Literal["leave_refused"] = "leave_refused"
    number: int
    character: Subject


class CastSet(Event):
    kind: Literal["cast_set"] = "cast_set"
    cast: tuple[Subject, ...]


class PresenceChanged(Event):
    kind: Literal[
        "away", "back", "skipped", "order_applied", "lent", "recalled", "benched", "unbenched"
    ]
    character: Subject
    until: datetime | None = None
    text: Words = ""
    """The standing order."""
    borrower: User | None = None


class GmsChanged(Event):
    kind: Literal["gm_added", "gm_removed", "handed_over"]
    user: User


class Whispered(Event):
    kind: Literal["whispered"] = "whispered"
    to: User | None
    """None is the GMs."""
    text: Words


class Noted(Event):
    kind: Literal["noted"] = "noted"
    text: Words


class ClockSet(Event):
    kind: Literal["clock_set", "clock_removed"]
    clock: Clock


class Undone(Event):
    kind: Literal["undone", "redone"]
    numbers: tuple[int, ...]
    reason: Words
    changes: tuple[Change, ...]


class Corrected(Event):
    """A move or a hit read again with the same dice."""

    kind: Literal["corrected"] = "corrected"
    prompt: Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
    was: MoveRoll | Damage | None
    was_target: Subject | None
    reason: Words
    changes: tuple[Change, ...]
    reread: tuple[int, ...] = ()
    """The later entries that were read again because of it."""


class Erased(Event):
    """Somebody's erasure of their data took their character, or their role, out of play."""

    kind: Literal["erased"] = "erased"
    retired: Label = ""


PromptEvent = (
    MoveMade | OptionPicked | LuckSpent | DamageDealt | RollRequested | LeaveAsked
    | ThreatMade | ThreatMet
)  # fmt: skip
Opening = MoveMade | DamageDealt | RollRequested | LeaveAsked | ThreatMade
"""Each opens the prompt that has its number."""

Staged = Masterpost | FoesEntered | FieldChanged | CastSet | Recruited | LessonGiven
"""These name no sheet that they need, but cannot happen in a thread that is no open scene."""

AnyEvent = Annotated[
    PromptEvent | DiceRolled | DamageRolled | Hidden | CampaignSet | SceneOpened | SceneClosed
    | Masterpost | SheetSubmitted | SheetEvent | MoveAnswered | Adjusted | Spent | LevelGranted
    | TraitTaken | LeaveRefused | CastSet | PresenceChanged | GmsChanged | Whispered | Noted
    | ClockSet | Undone | Corrected | FoesEntered | FieldChanged | RulesChanged
    | LessonGiven | Recruited | Erased,
    Field(discriminator="kind"),
]  # fmt: skip


class Entry(Model):
    """A numbered line of the journal."""

    number: int
    user: User
    at: datetime
    secret: bool = False
    voided_by: int | None = None
    void_reason: Words = ""
    overtaken: bool = False
    """A pick or Luck that a correction took back, or a sheet that no longer awaits the GM."""
    event: AnyEvent

    @property
    def words(self) -> str:
        """The prose that came with it."""
        if isinstance(self.event, Opening):
            return self.event.prompt.text
        words = getattr(self.event, "text", None) or getattr(self.event, "comment", "")
        return words if isinstance(words, str) else ""

    @property
    def original(self) -> str | None:
        return self.event.original if isinstance(self.event, Editable) else None

    @property
    def host(self) -> int | None:
        """The number of the card that shows it, if that is another entry's."""
        return self.event.prompt.host if isinstance(self.event, PromptEvent) else None

    def hidden(self) -> "Entry":
        whisper = isinstance(self.event, Whispered)
        stand_in = Hidden(whisper=whisper, notify=self.event.notify if whisper else ())
        return self.but(event=stand_in, void_reason="", overtaken=False)
