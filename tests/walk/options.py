"""Filling in a command's options, from what it declares and what it suggests."""

import json

from discord import AppCommandOptionType as Kind

from rules.kolmogorov import standard_rulebook
from tests.support.pictures import picture
from tests.support.sheets import ANNA, PYOTR
from tests.walk.repertoire import registered

HIDDEN_BODIES = (41, 43, 47, 53, 59)
"""No card has these after a slash, unless it shows the Body of a foe that was made with one."""

_COMMANDS = registered()
_USUAL_ODDS = {"text": 0.6, "bonus": 0.08, "penalty": 0.05, "might": 0.04, "weapon": 0.1}
_USUAL_ODDS |= {"approval": 0.02, "dice": 0.02}
_MOVES = (
    "board_mech", "board_mech", "leave_mech", "spend_luck", "rest", "breather", "avoid_danger",
    "read_situation", "salute",
)  # fmt: skip
_TAKE_SEVERAL = (
    "gm ask character", "gm adjust target", "gm condition target", "gm level character",
    "gm rest character",
)  # fmt: skip
_NONSENSE = ("Hanna", "all", "Пёт", "foe:1", "character:999", "*", "@everyone")
_HOUSE_RULES = b"""
[systems.sabre.attack]
dice = 4

[moves.salute]
name = "Salute"
text = "When you salute somebody who matters."
stat = "polite"
full = { text = "They return it. Pick one.", picks = 1, options = ["bask", "ask"] }
partial.text = "They nod."
miss.text = "Your hat falls off."
options.bask = { label = "Bask in it: +2", effects = [{ do = "forward", amount = 2 }] }
options.ask.label = "Ask one question"
"""


def sheet_file(person):
    sheet = PYOTR if person.language == "ru" else ANNA
    words = {"personality": person.pen.word(), "history": person.pen.word()}
    return "sheet.json", json.dumps(sheet | words).encode()


def _prose(person):
    return person.pen.prose(person.world.rng)


def _name(person):
    return person.pen.name()


def _one_of(*values):
    return lambda person: person.world.rng.choice(values)


def _somebody(person):
    people = person.world.people
    return people[person.world.rng.choice(("gm", "co-gm", "co-gm", "anna"))]


def _entry(where):
    """Most often one of the latest, which is what a GM takes back."""

    def number(person):
        world = person.world
        query = f"SELECT number FROM journal WHERE campaign_id = ? AND {where} ORDER BY id DESC"
        numbers = world.records.rows(query, world.campaign.id) if world.campaign else []
        back = int(world.rng.expovariate(1 / 5))
        return numbers[back % len(numbers)].number if numbers else 1

    return number


def _recent_message(person):
    """From any channel, and whoever may read it."""
    return str(person.world.rng.choice([one.id for one in person.world.messages[-40:]] or [1]))


def _tuppers(person):
    tuppers = [{"name": person.pen.name(), "avatar_url": "https://example.com/face.png"}, {}]
    return "tuppers.json", json.dumps({"tuppers": tuppers}).encode()


def _file(exported_by, otherwise):
    def file(person):
        saved = person.files.get(exported_by)
        return saved if saved and person.world.rng.random() < 0.5 else otherwise(person)

    return file


# By the command and the option, or by the option alone.
_VALUES = {
    "text": _prose,
    "reason": _prose,
    "comment": _prose,
    "order": _prose,
    "note": _prose,
    "gm_text": _prose,
    "about": _name,
    "words": _one_of("walls", "стеной", "knife", "молчать", "Anna", "in January", "?"),
    "item give name": lambda person: person.world.rng.choice((_name(person), "gold", "vest")),
    "title": _name,
    "encounter": _name,
    "name": _name,
    "clock new name": lambda person: person.pen.word(),
    "number": _entry("1"),
    "gm undo number": _entry("(voided_by IS NULL AND kind != 'dice_rolled' OR number % 8 = 0)"),
    "gm correct number": _entry(
        "kind IN ('move_made', 'damage_dealt', 'threat_made', 'pbta_move')"
    ),
    "member": _somebody,
    "player": _somebody,
    "portrait": _one_of("https://example.com/face.png", "not an address"),
    "image": _one_of(picture(), picture(name="SPOILER_map.png"), ("map.png", b"no picture")),
    "answer": _recent_message,
    "amount": _one_of("+1", "-1", "-1", "-1", "-2", "0", "1", "2", "a lot"),
    "value": _one_of("body", "breath", "armour", "armour", "hull", "luck", "deft", "fierce"),
    "what": _one_of("ammo", "fuel"),
    "distance": _one_of("melee", "near"),
    "weapons": _one_of(
        "pistol", "sword, automatic_rifle", "twin_machine_gun, sabre", "reel, volley"
    ),
    "armour": _one_of(0, 1, 2),
    "roll dice": _one_of(
        *("2d6", "2d6+1", "d20", "2d6+deft", "3d", "4к6", "2d6 deft +1", "4d6 drop lowest"),
        *("1d8 slashing + 2d6 [fire]", "к20+5 с преимуществом", "d20 to hit; d8 damage"),
        *("3x 4d6kh3", "(2d6+deft)*3/2", "6d10>=7", "3d6!", "4d6r1min3", "4dF", "1d20+2>=12"),
        *("+d20", "2d6 then +1"),
    ),
    "dice": _one_of(1, 2, 3, 4, 6, 9),
    "body": _one_of(2, 4, 6, 9),
    "km": _one_of(30, 100, 100, 250),
    "pace": _one_of(0, 8, 24, 48),
    "days": _one_of(1, 2, 12),
    "start": _one_of(0, 22, 23),
    "end": _one_of(7, 9, 24),
    "character import file": _file("character export", sheet_file),
    "gm ask dice": _one_of("1d20"),
    "who": _one_of("Goblins 12"),
    "rules": _one_of(("rules.toml", _HOUSE_RULES)),
    "npc import file": _tuppers,
    "house upload file": _file("house export", _one_of(("rules.toml", _HOUSE_RULES))),
    "campaign import file": _file("campaign export", _one_of(("campaign.json", b"{}"))),
    **{
        f"campaign import {part}": _file("campaign export", _one_of(None))
        for part in ("second", "third", "fourth", "fifth")
    },
}


def can_fill(command, option):
    declared = option.choices or option.autocomplete or option.type in (Kind.integer, Kind.boolean)
    return bool(declared or _own_value(command, option))


async def fill(person, channel, command, **fixed):
    rng, options = person.world.rng, dict(fixed)
    odds = _USUAL_ODDS | person.world.uses[command].odds
    if command == "campaign start":
        options |= person.world.game.start if person.world.game else {}
        odds = odds | {"game": 0, "rules": 0}
    if command == "move" and not person.world.game:
        options = {"move": await _move(person, channel)} | options
        aimed = getattr(standard_rulebook().moves.get(options["move"]), "target", None)
        odds = odds | {"target": 0.95 if aimed else 0.1}
    if command == "whisper" and person in person.world.gms:
        odds = odds | {"to": 0.9}
    for option in _COMMANDS[command].parameters:
        wanted = option.required or rng.random() < odds.get(option.name, 0.15)
        if wanted and option.name not in options:
            value = await _value(person, channel, command, option, options)
            options |= {} if value is None else {option.name: value}
    if command == "gm correct" and not person.world.game and rng.random() < 0.85:
        options = _fitting_correction(person.world, options)
    if command == "foe make" and options.get("hidden"):
        options["body"] = rng.choice(HIDDEN_BODIES)
    return options


def _fitting_correction(world, options):
    """A move has no Piercing to correct, and a hit no modifiers."""
    entry = world.campaign and world.records.entry(world.campaign, options["number"])
    if entry and entry.kind == "move_made":
        change = {world.rng.choice(("bonus", "penalty")): world.rng.randint(1, 4)}
        return {key: value for key, value in options.items() if key != "piercing"} | change
    fitting = {key: options[key] for key in ("number", "reason", "target") if key in options}
    return fitting if "target" in fitting else fitting | {"piercing": world.rng.randint(1, 3)}


async def _value(person, channel, command, option, filled):
    rng = person.world.rng
    own, theirs = _own_value(command, option), person.world.game.values if person.world.game else {}
    typed = theirs.get(f"{command} {option.name}") or (
        not option.autocomplete and theirs.get(option.name)
    )
    if typed and option.type is not Kind.integer:
        return rng.choice(typed)
    if option.choices:
        return own(person) if own and rng.random() < 0.7 else rng.choice(option.choices).value
    if f"{command} {option.name}" in _TAKE_SEVERAL and rng.random() < 0.35:
        return await _several(person, channel, command, option)
    fresh = command in ("codex add", "item give") and option.name != "to" and rng.random() < 0.5
    fresh |= option.name == "encounter" and rng.random() < 0.5
    if option.autocomplete and not fresh:
        return await _suggested(person, channel, command, option, filled)
    if own:
        return own(person)
    if option.type is Kind.boolean:
        return rng.random() < 0.65
    low, high = option.min_value or 0, option.max_value or 3
    small = rng.randint(max(low, 0), min(high, max(low, 0) + 2))
    return small if rng.random() < 0.9 else rng.randint(low, high)


async def _move(person, channel):
    rng = person.world.rng
    if rng.random() < 0.3:
        return rng.choice(_MOVES)
    return await _suggested(person, channel, "move", _COMMANDS["move"].get_parameter("move"), {})


async def _several(person, channel, command, option):
    rng = person.world.rng
    offered = [
        one for one in await person.suggest(channel, command, option.name, "", {}) if one != "*"
    ]
    if len(offered) < 2 or rng.random() < 0.5:
        return rng.choice(("everybody", "все"))
    return ", ".join(rng.sample(offered, rng.randint(2, min(3, len(offered)))))


async def _suggested(person, channel, command, option, filled):
    rng = person.world.rng
    typed = (
        rng.choice("aeozаеор") if rng.random() < (0.5 if option.name == "move" else 0.05) else ""
    )
    offered = await person.suggest(channel, command, option.name, typed, filled)
    if offered and rng.random() < 0.98:
        return rng.choice(offered)
    if offered or option.required or option.name == "speaker":
        return rng.choice(_NONSENSE) if option.type is Kind.string else rng.randint(1, 50)
    return None


def _own_value(command, option):
    return _VALUES.get(f"{command} {option.name}") or _VALUES.get(option.name)
