"""What the journal records of a scene's summary."""

from typing import Literal

from bot.core.events import Event
from rules.core.model import Label, Words

SUMMARY_LENGTH = 1000


class SceneSummed(Event):
    told = "story"
    final = False

    kind: Literal["scene_summed"] = "scene_summed"
    title: Label
    text: Words
