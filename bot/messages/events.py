"""Everything that the journal records.

These are stored: a field may be added with a default, but not renamed or removed. Each holds names
as they were at the time, and ids instead of translated text.
"""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import Field

from bot.messages.prompts import HitPrompt, MovePrompt, RequestPrompt
from rules.core.dice import Roll
from rules.core.model import Model
from rules.core.text import Language
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.dossier import Dossier


class User(Model):
    id: int
    name: str


class Event(Model):
    notify: tuple[int, ...] = ()
    """The only users whom its card may ping."""


class DiceRolled(Event):
    kind: Literal["dice_rolled"] = "dice_rolled"
    roll: Roll
    comment: str = ""
    character: str = ""


class DamageRolled(Event):
    kind: Literal["damage_rolled"] = "damage_rolled"
    damage: Damage
    comment: str = ""


class Hidden(Event):
    """Stands in for an event that its reader may not see."""

    kind: Literal["hidden"] = "hidden"


class CampaignSet(Event):
    kind: Literal["campaign_started", "campaign_edited"]
    name: str
    language: Language


class SceneOpened(Event):
    kind: Literal["scene_opened"] = "scene_opened"
    title: str
    text: str = ""
    changes: tuple[Change, ...] = ()


class SceneClosed(Event):
    kind: Literal["scene_closed"] = "scene_closed"
    title: str
    text: str = ""
    freed: tuple[Subject, ...] = ()


class Masterpost(Event):
    kind: Literal["masterpost"] = "masterpost"
    text: str
    freed: tuple[Subject, ...] = ()


class SheetSubmitted(Event):
    kind: Literal["sheet_submitted"] = "sheet_submitted"
    draft: int
    dossier: Dossier
    imported: bool = False
    replaces: Dossier | None = None


class SheetEvent(Event):
    kind: Literal["sheet_approved", "sheet_returned", "sheet_reworded", "sheet_retired"]
    name: str
    note: str = ""


class MoveMade(Event):
    kind: Literal["move_made"] = "move_made"
    prompt: MovePrompt


class OptionPicked(Event):
    kind: Literal["option_picked"] = "option_picked"
    prompt: MovePrompt


class LuckSpent(Event):
    kind: Literal["luck_spent"] = "luck_spent"
    prompt: Annotated[MovePrompt | HitPrompt, Field(discriminator="kind")]
    text: str = ""


class DamageDealt(Event):
    kind: Literal["damage_dealt"] = "damage_dealt"
    prompt: HitPrompt


class RollRequested(Event):
    kind: Literal["roll_requested"] = "roll_requested"
    prompt: RequestPrompt


class MoveAnswered(Event):
    kind: Literal["move_answered"] = "move_answered"
    number: int
    move: str
    character: Subject
    text: str


class Adjusted(Event):
    kind: Literal["adjusted"] = "adjusted"
    changes: tuple[Change, ...]
    reason: str


class Spent(Event):
    kind: Literal["spent"] = "spent"
    character: Subject
    changes: tuple[Change, ...]
    text: str = ""


class LevelGranted(Event):
    kind: Literal["level_granted"] = "level_granted"
    changes: tuple[Change, ...]


class TraitTaken(Event):
    kind: Literal["trait_taken"] = "trait_taken"
    character: Subject
    trait: str


PromptEvent = MoveMade | OptionPicked | LuckSpent | DamageDealt | RollRequested
PlainEvent = (
    DiceRolled
    | DamageRolled
    | Hidden
    | CampaignSet
    | SceneOpened
    | SceneClosed
    | Masterpost
    | SheetSubmitted
    | SheetEvent
    | MoveAnswered
    | Adjusted
    | Spent
    | LevelGranted
    | TraitTaken
)
AnyEvent = Annotated[PlainEvent | PromptEvent, Field(discriminator="kind")]


class Entry(Model):
    """A numbered line of the journal."""

    number: int
    user: User
    at: datetime
    channel_id: int
    secret: bool = False
    event: AnyEvent

    def hidden(self) -> "Entry":
        return self.but(event=Hidden())
