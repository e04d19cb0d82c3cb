"""What a walk needs to know of a game besides Kolmogorov World, for which it is written."""

from bot.core.commands import sharing
from bot.freeform.calls import services as calls
from bot.pbta.moves.services import moves
from rules.pbta import game_file, writing
from tests.support.pbta import MOVES, OLDER
from tests.walk.repertoire import USES, Use

_STRAY = 0.03
"""The weight of a command that belongs to another game."""


class Walked:
    """A game whose characters are made in the shared form."""

    key = ""
    start = {}
    """The options of `/campaign start`."""
    uses = {}
    """In place of the repertoire's."""
    values = {}
    """By the command and the option, or by the option or the box of a form: what may be typed."""
    inline = ()
    """What may stand in `[[…]]`."""
    debts = ()
    """The kinds of task by which `/todo` lists what the board says is owed."""
    pinned = ()
    """As in `tape`."""
    # The walk's queries name Kolmogorov World's tables. These have the same columns.
    tables = {"characters": "sheets", "prompts": "waiting_cards"}

    def repertoire(self):
        def applies(name):
            return self.key in (sharing.games_with(f"/{name}") or [self.key])

        stray = Use("anybody", _STRAY, place="anywhere")
        usual = {name: use if applies(name) else stray for name, use in USES.items()}
        return {name: use for name, use in (usual | self.uses).items() if name != "quickstart"}

    def facts(self, card):
        """Of a waiting card: those that an undoing must leave as a replay does."""
        return {"pending": card.pending} | card.body


class Freeform(Walked):
    key = "freeform"
    start = {"game": "freeform"}
    uses = {
        "roll": Use("player", 25, {"comment": 0.5, "secret": 0.2, "character": 0.1}),
        "say": Use("player", 45),
        "track": Use("player", 25, {"maximum": 0.2}),
        "character create": Use("player", 2, place="anywhere"),
        "character edit": Use("player", 6, place="anywhere"),
        "campaign edit": Use(
            "gm", 3, {"pace": 0.4, "approval": 0.7, "free_moves": 0.02}, "anywhere"
        ),
        "scene open": Use("gm", 3, {"party": 0.02, "private": 0.8}, "anywhere"),
        "clock new": Use("gm", 4, {"secret": 0.9, "on_rest": 0.02}, "anywhere"),
        "gm ask": Use(
            "gm", 22, {"dice": 0.8, "move": 0.01, "stat": 0.01, "bonus": 0, "penalty": 0}
        ),
        "mydata erase": Use("player", 7, place="anywhere"),
        "character retire": Use("player", 2, place="anywhere"),
        "gm adjust": Use("gm", 20),
        "turns start": Use("gm", 10, {"who": 0.8}),
        "turns next": Use("gm", 10),
        "turns add": Use("gm", 5),
        "turns remove": Use("gm", 3),
        "turns end": Use("gm", 2),
    }
    inline = ("1d20+Dex", "Axe", "2к6", "d20 + HP", "nonsense")
    values = {
        "dice": (*inline, "Axe adv", "Initiative", "1d20+Str >= 12", "4d6kh3", "3d"),
        "who": ("Goblins 12", "Ogre +2, Wolves 2d6", "Волки 7; Шаман", "Goblin 1, Goblin 2"),
        "numbers": (
            "Str 3, Dex -1\nHP 12/12\nAxe: 1d20+Str; 1d8+Str",
            "Dex +4\nHP 5/9\nSpell slots 2/3\nInitiative: 1d20+Dex",
            "Ловкость 2\nHP 7/7\nStr 1\nDex 0",
            "",
            "Str high",
        ),
    }
    debts = ("call",)
    # By design, a plain roll does not depend on there having been no call for it to answer.
    pinned = ((calls, "answered_by"),)

    def facts(self, card):
        if card.kind != "turns":
            return super().facts(card)
        # Initiative stands as it was rolled, and how far a round has come follows the posts.
        foes = sorted(one["name"] for one in card.body["places"] if not one["character"])
        return {"pending": card.pending, "foes": foes}


class Pbta(Walked):
    key = "pbta"
    start = {"game": "pbta"}
    uses = {
        name: Freeform.uses[name]
        for name in ("character create", "campaign edit", "scene open", "clock new")
    } | {
        "move": Use("player", 70, {"stat": 0.6, "target": 0.4, "character": 0.05, "might": 0.01}),
        "say": Use("player", 25),
        "sheet": Use("player", 14, {"character": 0.2}, "anywhere"),
        "track": Use("player", 12, {"maximum": 0.1}),
        "gm ask": Use("gm", 14, {"move": 0.7, "stat": 0.4, "might": 0.01}),
        "gm adjust": Use("gm", 14),
        "gm correct": Use(
            "gm", 18, {"bonus": 0.5, "penalty": 0.4, "stat": 0.4, "might": 0.01, "piercing": 0.01}
        ),
        "rules": Use("anybody", 3, {"query": 0.7}, "anywhere"),
        "house playbook": Use("gm", 1, place="anywhere"),
    }
    inline = (
        *("read the water", "Спорить с рекой +выдержка -1", "2d6+wits adv", "lend a hand"),
        *("name the fare", "warm up", "1d6+chill", "nonsense"),
    )
    values = {
        "dice": ("2d6+nerve", "2к6+душа", "d8+chill", "3d"),
        "stats": ("", "", "", "2 1 0 -1", "Wits +2, Heart 1, Nerve 0, Hands -1", "Nerve high"),
        "modifier": ("", "", "+1", "-2 adv", "much"),
        "amount": ("+1", "+1", "-1", "-1", "1", "0", "2", "a lot"),
        "results": ("", "10+: Well done.\n6-: Badly done.", "Done."),
        "moves": ("", "Warm up", "Fly"),
        "house upload file": (
            ("more.toml", b'[moves.bail]\nname = "Bail"\ntext = "Bail."\nstat = "hands"'),
            ("less.toml", b"moves.read_the_water.withdrawn = true"),
            ("other.toml", (OLDER + MOVES).encode()),
            *[("ferry.toml", writing.write(game_file.example()))] * 3,
        ),
    }
    debts = ("pick", "roll")
    # By design, a move does not depend on there having been no call for it to answer.
    pinned = ((moves, "answered_by"),)

    def facts(self, card):
        """Names are left out: a card keeps those that it was made under."""
        if card.kind != "pbta_move":
            return {"pending": card.pending, "rolled": card.body.get("rolled")}
        play = card.body["play"]
        shifts = [(one["who"]["id"], one["shift"]) for one in play["changes"]]
        kept = {name: play[name] for name in ("move", "roll", "picked")}
        return kept | {"pending": card.pending, "shifts": shifts, "answered": card.body["answered"]}


GAMES = {one.key: one for one in (Freeform(), Pbta())}
