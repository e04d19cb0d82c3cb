"""The builder, and sheets in play."""

from dataclasses import dataclass, field

from bot.core.views import View
from rules.core.belongings import Belonging
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.creation import Taken
from rules.kolmogorov.dossier import Dossier, Step
from rules.kolmogorov.sheets import Character, Mech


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
class SheetView(View):
    id: int
    player: str
    character: Character
    mech: Mech | None
    aboard: str
    """The name of the mech that they are in."""
    retired: bool
    own: bool
    belongings: tuple[Belonging, ...] = ()
    """Less their gear, which is on the sheet."""
    portrait: bytes = field(default=b"", repr=False)
    """The copy of an uploaded one. The bot never fetches a link that somebody typed."""
    fighting: bool = False
    borrowed: bool = False
    """Its reader has the hussar on loan."""


@dataclass(frozen=True)
class Details(View):
    replaces = False

    dossier: Dossier


@dataclass(frozen=True)
class Retirement(View):
    """The question before a character is retired."""

    character: Subject


@dataclass(frozen=True)
class TraitOffer(View):
    id: int
    character: Character
    chosen: str = ""
