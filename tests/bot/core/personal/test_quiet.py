"""Naming a time zone for `/quiet`."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from bot.core.personal.services import places
from tests.support.reading import refused, text

JULY = datetime(2027, 7, 15, 12, tzinfo=UTC)


async def quiet(server, zone):
    return await server.anna.slash("quiet", start=23, end=7, timezone=zone)


async def suggested(server, typed):
    return await server.anna.suggest("quiet", "timezone", typed)


def meant(typed):
    return {place.zone for place in places.meant(typed, JULY)}


@pytest.mark.parametrize(
    ("zone", "spellings"),
    {
        "Europe/Moscow": "Тула;Казань;СПб;питер;St. Petersburg;Тамбов;vjcrdf;Тула, Россия",
        "Europe/Paris": "Lyon;Лион;France;Paris",
        "Europe/Berlin": "CET;cest;Köln;Koln;Cologne;Германия",
        "Europe/London": "London;UK;BST",
        "Europe/Kaliningrad": "Калининград",
        "Europe/Kiev": "Europe/Kiev",
        "Asia/Yekaterinburg": "Екб;Пермь;asia/yekaterinburg",
        "America/New_York": "EST;NYC;NY;нью йорк;Portland, Maine;Portland, me, USA;Eastern Time",
        "America/Toronto": "London, Canada",
        "America/Port_of_Spain": "Port of Spain",
    }.items(),
)
def test_common_spellings(zone, spellings):
    for typed in spellings.split(";"):
        assert meant(typed) == {zone}, typed


@pytest.mark.parametrize(("typed", "hours"), [("EST", -4), ("CET", 2)])
def test_a_winter_abbreviation_follows_summer_time(typed, hours):
    [zone] = meant(typed)
    assert JULY.astimezone(ZoneInfo(zone)).utcoffset() == timedelta(hours=hours)


def test_another_spelling_of_a_town_is_not_left_to_its_smaller_namesake():
    assert meant("Odessa") == meant("Одесса") == {"Europe/Kyiv", "America/Chicago"}


def test_russia_has_eleven_times():
    offsets = sorted(JULY.astimezone(ZoneInfo(zone)).utcoffset() for zone in meant("Россия"))
    assert offsets == [timedelta(hours=hours) for hours in range(2, 13)]


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_the_reply_names_the_zone_and_its_time(server, language):
    reply = text(await quiet(server, "Тула"))
    assert "Europe/Moscow" in reply
    assert f"{server.env.now() + timedelta(hours=3):%H:%M}" in reply
    assert "Europe/Moscow" in await server.stored()


async def test_offsets(server):
    named = {"+3": "UTC+3", "UTC+3": "UTC+3", "МСК+2": "UTC+5", "gmt −3:30": "UTC-3:30"}
    for typed, zone in named.items():
        assert f"at {zone}," in text(await quiet(server, typed))
        assert [one["value"] for one in await suggested(server, typed)] == [zone]


@pytest.mark.parametrize(
    ("typed", "zones"),
    {
        "Spain": {"Europe/Madrid", "Atlantic/Canary"},
        "USA": {"America/New_York", "America/Phoenix", "Pacific/Honolulu"},
        "Россия": {"Europe/Kaliningrad", "Europe/Moscow", "Asia/Kamchatka"},
        "CST": {"America/Chicago", "Asia/Shanghai"},
        "MST": {"America/Denver", "America/Phoenix"},
        "IST": {"Asia/Kolkata", "Asia/Jerusalem", "Europe/Dublin"},
        "Portland": {"America/Los_Angeles", "America/New_York"},
        "Springfield": {"America/Chicago", "America/New_York"},
    }.items(),
)
async def test_a_shared_name_asks_and_each_choice_can_be_typed_or_picked(server, typed, zones):
    question = refused(await quiet(server, typed))
    assert "could mean different times" in question
    assert not re.search("|".join(zones), await server.stored())
    choices = {one[1]: one[0] for one in re.finditer(r"(\w+/\w+) \(.*?\)", question)}
    assert zones <= choices.keys() <= {one["value"] for one in await suggested(server, typed)}
    for zone in zones:
        assert f"in the zone {zone}," in text(await quiet(server, choices[zone]))


async def test_a_typo_or_a_beginning_is_only_suggested(server):
    for typed in ("Novosibrsk", "Новосибирк", "Novosibi"):
        assert re.search("Did you mean.* Asia/Novosibirsk", refused(await quiet(server, typed)))
    assert "Novosibirsk" not in await server.stored()


async def test_what_is_no_zone_is_refused(server):
    for typed in ("+15", "3", "Etc/GMT+3", "|", ",", "Tula|Тула", "Lyon, Peru", "No/Where (1)"):
        assert "knows no place" in refused(await quiet(server, typed)), typed


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_suggestions_label_works_as_its_value(server, language):
    for typed in ("", "порт", "Argentina", "America/Arg", "+5:45"):
        offered = await suggested(server, typed)
        for one in (offered[0], offered[-1]):
            await quiet(server, "UTC")
            reply = text(await quiet(server, one["name"]))
            assert re.search("No nudges|напоминаний не будет", reply)
            assert one["value"] in reply


async def test_the_same_hour_twice_ends_them_whatever_the_zone(server):
    await quiet(server, "Lyon")
    assert "no quiet" in text(await server.anna.slash("quiet", start=0, end=24, timezone="USA"))
    assert "Europe/Paris" not in await server.stored()
