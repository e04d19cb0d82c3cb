"""The starter adventure and its ready-made hussars. All of it is ours."""

from functools import cache
from typing import Literal

from rules.core.data import read_tables
from rules.core.model import Model
from rules.core.text import Language, Text
from rules.kolmogorov.content import Name, Passage, Sentence, Summary
from rules.kolmogorov.dossier import Dossier
from rules.kolmogorov.sheets import Character, Mech
from rules.kolmogorov.terms import Band, Stat


class Recruit(Model):
    id: str
    name: Name
    summary: Summary
    personality: Sentence
    primary: str
    secondary: str
    stats: dict[Stat, int]
    traits: tuple[str, ...]
    items: tuple[str, ...]
    mech: Name | None = None
    systems: tuple[str, ...] = ()

    def dossier(self, language: Language) -> Dossier:
        chosen = self.model_dump(include={"primary", "secondary", "stats", "traits", "items"})
        words = {"name": self.name[language], "personality": self.personality[language]}
        mech = Mech(name=self.mech[language], systems=self.systems) if self.mech else Mech()
        return Dossier(character=Character.model_validate(chosen | words), mech=mech)


class Arrival(Model):
    foe: str
    distance: Band = Band.NEAR
    hidden: bool = False


class Countdown(Model):
    name: Name
    size: int
    on_rest: bool = False


class Beat(Model):
    """A turn of the story: a post for the GM to send, and what goes with it."""

    label: Name
    text: Passage
    briefing: Passage
    """How to run what follows. It is for the GM alone."""
    lesson: Passage | None = None
    """The rule that the players are about to need."""
    moves: tuple[str, ...] = ()
    """Offered as buttons under the lesson."""
    foes: tuple[Arrival, ...] = ()
    clock: Countdown | None = None


class Chapter(Model):
    """One scene. Its first beat opens it."""

    id: str
    posture: Literal["mounted", "on_foot"]
    beats: tuple[Beat, ...]
    closing: Passage

    @property
    def title(self) -> Text:
        return self.beats[0].label


class Adventure(Model):
    recruits: dict[str, Recruit]
    chapters: dict[str, Chapter]
    """In order. Scenes store their ids, so those never change."""

    def after(self, chapter: str | None) -> Chapter | None:
        keys = [None, *self.chapters, None]
        following = keys[keys.index(chapter) + 1]
        return self.chapters[following] if following else None


@cache
def starter() -> Adventure:
    return Adventure.model_validate(read_tables(__name__))
