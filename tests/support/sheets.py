"""Two hussars whose numbers the tests know by heart."""

from rules.kolmogorov import standard_rulebook
from rules.kolmogorov.party import Party
from rules.kolmogorov.sheets import Character, Mech

# Deft +2, Fierce 0, so Breath 2; a vest, so Armour 1. Sure-footed: +1 to avoid danger.
# His mech has Armour 1, Hull 3, Fuel 2, Ammo 3 and a charge of jump jets.
PYOTR = {
    "format": "kolmogorov-sheet",
    "version": 1,
    "name": "Пётр",
    "personality": "Спокоен, пока не дошло до обеда.",
    "primary": "explorer",
    "secondary": "marauder",
    "stats": {"deft": 2, "fierce": 0, "friendly": 1, "polite": -1, "reasonable": 1},
    "traits": ["sure_footed", "field_notes", "flea_market"],
    "items": ["vest", "automatic_rifle"],
    "mech": {
        "name": "Самовар",
        "systems": ["heavy_armour", "twin_machine_gun", "jump_jets", "extra_ammo"],
    },
}

# Fierce +1, and +2 with Iron nerve, so Breath 4; no vest. Friendly +2.
# Her mech has Armour 3 and Hull 3.
ANNA = {
    "format": "kolmogorov-sheet",
    "version": 1,
    "name": "Anna",
    "personality": "Shouts, but in complete sentences.",
    "primary": "commander",
    "secondary": "poet",
    "stats": {"deft": 0, "fierce": 1, "friendly": 2, "polite": 1, "reasonable": -1},
    "traits": ["iron_nerve", "parade_voice", "student_of_hearts"],
    "items": ["pistol", "sword"],
    "mech": {
        "name": "Kettle",
        "systems": ["heavy_armour", "heavy_armour", "heavy_armour", "sabre"],
    },
}


def party(**pyotr):
    """Pyotr is character 1 with mech 1, and Anna character 2 with mech 2."""
    characters, mechs = {}, {}
    for key, sheet in enumerate(({**PYOTR, **pyotr}, ANNA), 1):
        fields = {name: sheet[name] for name in sheet if name in Character.model_fields}
        characters[key] = Character(**{**fields, "mech": key})
        mechs[key] = Mech(**sheet["mech"])
    return Party(standard_rulebook(), characters, mechs)


def zoe(**changes):
    """A third hussar, who fits into the party of the other two."""
    return {
        **ANNA,
        "name": "Zoë",
        "personality": "Counts everything twice.",
        "primary": "hacker",
        "secondary": "poet",
        "traits": ["aimbot", "root_access", "silver_tongue"],
        "mech": {**ANNA["mech"], "name": "Abacus"},
        **changes,
    }


# For free-form play, as their forms are filled in.
BRAM = {"name": "Bram", "numbers": "Str 3, Dex -1\nHP 12/12\nAxe: 1d20+Str; 1d8+Str"}
MIRA = {
    "name": "Mira",
    "description": "A cartographer who owes money in three ports.",
    "link": "https://example.com/sheets/mira",
    "numbers": "Dex +4\nSleight of Hand: 6\nHP 9/9\nSpell slots 2/3\nInitiative: 1d20+Dex",
}
