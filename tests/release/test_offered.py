"""Whatever a release offered is still offered. Adding is free."""

import json

import pytest

from bot.core.cards.routes import Route
from bot.core.commands.router import HANDLERS
from tests.release import controls, names
from tests.release.kinds import stored_kinds


def test_every_public_name_takes_the_calls_that_it_took(release):
    assert list(names.breaches((release / "names.txt").read_text("utf-8"))) == []


@pytest.mark.parametrize("table", controls.TABLES)
def test_whatever_could_be_typed_still_can(release, table):
    pinned = json.loads((release / f"{table}.json").read_text("utf-8"))
    assert list(controls.breaches(pinned, controls.TABLES[table]())) == []


def test_every_button_id_is_read_as_it_was_meant_and_has_a_handler(release):
    for custom_id in (release / "buttons.txt").read_text("utf-8").split():
        route = Route.parse(custom_id)
        assert route, custom_id
        assert route.action == custom_id.split(":")[1]
        assert (route.record, route.campaign, route.version, route.argument) == (17, 5, 3, "a:b")
        assert route.action in HANDLERS


def test_every_stored_kind_is_known(release):
    assert set((release / "kinds.txt").read_text("utf-8").splitlines()) <= set(stored_kinds())


@pytest.mark.parametrize(
    ("old", "new", "faults"),
    [
        ("(a, b=1)", "(a, b=1, c=1, *, d=1)", []),
        ("(a, *, b)", "(a=1, b=1)", []),
        ("(a, /)", "(renamed)", []),
        ("(a, b)", "(a)", ["lost `b`"]),
        ("(a)", "(b)", ["lost `a`", "now requires `b`"]),
        ("(a, b)", "(b, a)", ["moved `a`", "moved `b`"]),
        ("(a, b)", "(a, *, b)", ["moved `b`"]),
        ("(a)", "(a, /)", ["no longer takes `a` by name"]),
        ("(a=1)", "(a)", ["now requires `a`"]),
        ("(a)", "(a, *, b)", ["now requires `b`"]),
        ("(a, *rest)", "(a, b=1, *rest)", ["moved `rest`"]),
        ("(**values)", "()", ["lost `values`"]),
    ],
)
def test_a_signature_may_only_widen(old, new, faults):
    assert list(names.call_faults(*map(names.signature_from, (old, new)))) == faults


@pytest.mark.parametrize(
    ("was", "now", "kept"),
    [
        ({"required": True}, {}, True),
        ({}, {"required": True}, False),
        ({"choices": [1]}, {"choices": [1, 2]}, True),
        ({"choices": [1, 2]}, {"choices": [1]}, False),
        ({"max_value": 5}, {"max_value": 6}, True),
        ({"max_value": 5}, {"max_value": 4}, False),
        ({"min_value": 0}, {"min_value": 1}, False),
        ({}, {"max_length": 80}, False),
        ({"type": "string"}, {"type": "integer"}, False),
    ],
)
def test_an_option_may_only_widen(was, now, kept):
    assert any(controls.breaches({"/roll > dice": was}, {"/roll > dice": now})) != kept


def test_a_new_option_may_be_required_only_by_a_new_command():
    current = {"/old": {}, "/old > a": {"required": True}, "/new > a": {"required": True}}
    assert list(controls.breaches({"/old": {}}, current)) == ["/old > a is new and required"]
