"""What the journal records of the starter adventure."""

from typing import Literal

from bot.core.events import Event
from rules.core.model import Label
from rules.core.text import Text


class LessonGiven(Event):
    """The starter adventure teaches a rule just before it is needed."""

    told = "paperwork"
    final = False
    needs_open_scene = True

    kind: Literal["lesson_given"] = "lesson_given"
    text: Text
    moves: tuple[Label, ...] = ()
    recruiting: bool = False


class Recruited(Event):
    told = "story"
    final = False
    needs_open_scene = True

    kind: Literal["recruited"] = "recruited"
    name: Label
    summary: Text
