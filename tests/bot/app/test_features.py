"""Features declare what no service has to remember, and installing them checks that."""

import sys
from typing import Literal, get_args, get_origin

import pytest
from pydantic import BaseModel

from bot.app.features import FEATURES
from bot.campaign.common.tables import record_tables
from bot.campaign.records.stored.traces import declared
from bot.campaign.setup.tables import CampaignRow
from bot.core.events import Event
from bot.core.registration import Feature
from bot.db.patches import marks_of
from rules.core.model import Undoes

# A board is thrown away and drawn again, an archive is a file, and preferences are deleted whole.
_NOT_SCRUBBED = (".board", "rounds.stored", ".archive", "records.stored", "personal.stored")


def stored_models(*packages):
    modules = [one for name, one in sys.modules.items() if name.startswith(packages)]
    return {
        one
        for module in modules
        if ".stored" in module.__name__ or module.__name__.endswith((".events", ".letters"))
        for one in vars(module).values()
        if isinstance(one, type)
        and issubclass(one, BaseModel)
        and one.__module__ == module.__name__
    }


def test_every_stored_text_says_what_an_erasure_does_to_it():
    def holds_text(annotation):
        return annotation is str or any(map(holds_text, get_args(annotation)))

    models = stored_models(
        "bot.core", "bot.campaign", "bot.kolmogorov", "bot.tabletop", "bot.freeform"
    )
    texts = {
        (model, name)
        for model in models
        for name, field in model.model_fields.items()
        if holds_text(field.annotation) and not model.__module__.endswith(_NOT_SCRUBBED)
    }
    assert len(texts) > 40
    assert [(model, name) for model, name in texts if name not in declared(model)] == []


def test_every_field_with_several_values_says_how_it_is_undone():
    fields = {
        (table.__tablename__, name): marks
        for table in (CampaignRow, *record_tables().values())
        for name, marks in marks_of(table).items()
        if any(get_origin(mark) in (tuple, dict) for mark in marks)
    }
    assert len(fields) > 20
    unsaid = [key for key, marks in fields.items() if not any(type(m) is Undoes for m in marks)]
    assert unsaid == []


def test_every_event_is_listed_by_a_feature():
    events = {one for one in stored_models("bot.") if issubclass(one, Event)}
    concrete = {one for one in events if get_args(one.model_fields["kind"].annotation)}
    assert concrete == {event for feature in FEATURES for event in feature.events}


@pytest.mark.parametrize(
    ("part", "fault"),
    [("tables", "listed twice"), ("events", "both stored"), ("letters", "both stored")],
)
def test_nothing_is_listed_twice(part, fault):
    with pytest.raises(ValueError, match=fault):
        Feature(**{part: getattr(FEATURES[0], part)}).install()


def test_no_button_has_two_handlers():
    with_buttons = [one for feature in FEATURES for one in feature.commands if one.handlers]
    with pytest.raises(ValueError, match="two handlers"):
        Feature(commands=with_buttons[:1]).install()


def test_an_event_is_declared_whole():
    class Sneezed(Event):
        kind: Literal["sneezed"] = "sneezed"

    with pytest.raises(TypeError, match=r"\['told', 'final', 'card', 'line'\]"):
        Feature(events=[Sneezed]).install()
