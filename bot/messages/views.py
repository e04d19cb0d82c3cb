"""What is shown to one person on request, and never stored."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from bot.messages.events import Entry
from bot.messages.prompts import AnyPrompt
from rules.core.text import Language
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.dossier import Dossier, Step
from rules.kolmogorov.sheets import Character, Mech


class View:
    """Private, unless the reply says otherwise."""

    replaces: ClassVar[bool] = True
    """Whether it takes the place of the private card that was clicked to get it."""


@dataclass(frozen=True)
class Suggestion:
    """A line of autocomplete."""

    value: str | int
    code: str
    values: Mapping[str, object]


@dataclass(frozen=True)
class Notice(View):
    """One translated sentence."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict)


@dataclass(frozen=True)
class Refused(Notice):
    replaces = False

    typed: str = ""
    """The prose that came with the request, handed back so that it is not lost."""


@dataclass(frozen=True)
class Help(View):
    role: Literal["guest", "outsider", "newcomer", "player", "gm"]
    """A guest is in a direct message, and an outsider in a channel with no campaign."""
    step: str
    """The most useful thing for them to do next."""
    count: int = 0


@dataclass(frozen=True)
class Primer(View):
    """How to play Kolmogorov World, on one screen."""

    replaces = False


@dataclass(frozen=True)
class EntryView(View):
    replaces = False

    entry: Entry
    prompt: AnyPrompt | None = None
    """Its card as it stands now, if it has one that changes."""
    original: str | None = None
    """For a GM, its words before they were edited."""


@dataclass(frozen=True)
class LogPage(View):
    entries: list[Entry]
    user_id: int | None
    notes: bool
    has_older: bool
    has_newer: bool


@dataclass(frozen=True)
class RulePage(View):
    key: str
    others: list[str]


@dataclass(frozen=True)
class Builder(View):
    draft: int
    version: int
    dossier: Dossier
    taken: Taken
    step: Step | None
    """None is the review before sending."""
    revision: bool
    imported: bool
    submitted: bool
    note: str
    warning: str
    """The code of a refusal that cost only part of the last change."""
    withdrawn: bool = False


@dataclass(frozen=True)
class DiscardQuestion(View):
    draft: int


@dataclass(frozen=True)
class WordsForm(View):
    draft: int
    dossier: Dossier
    step: Step


@dataclass(frozen=True)
class ProseForm(View):
    purpose: Literal["answer", "masterpost", "return", "undo", "whisper"]
    record: int = 0
    version: int = 0
    about: str = ""
    argument: str = ""


@dataclass(frozen=True)
class SheetView(View):
    id: int
    player: str
    character: Character
    mech: Mech | None
    aboard: str
    """The name of the mech that they are in."""
    retired: bool
    own: bool


@dataclass(frozen=True)
class Details(View):
    replaces = False

    dossier: Dossier


@dataclass(frozen=True)
class Files(Notice):
    replaces = False

    files: tuple[tuple[str, bytes], ...] = ()


@dataclass(frozen=True)
class Retirement(View):
    """The question before a character is retired."""

    character: Subject


@dataclass(frozen=True)
class TraitOffer(View):
    id: int
    character: Character
    chosen: str = ""


@dataclass(frozen=True)
class CampaignView(View):
    name: str
    language: Language
    pace: int
    gms: list[str]
    party: list[tuple[str, Character]]
    """Each with their player's name."""
    scenes: list[int]
