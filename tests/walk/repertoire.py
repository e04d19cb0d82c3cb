"""Every command and message menu: who uses it, how often, and with what."""

from dataclasses import dataclass, field

from discord import app_commands

from bot.core.commands.router import COMMANDS


@dataclass(frozen=True)
class Use:
    by: str
    """`gm`, `owner`, `player` or `anybody`. Now and then somebody else tries it too."""
    weight: float
    odds: dict = field(default_factory=dict)
    """How likely an optional option is to be given, where that is not the usual."""
    place: str = "scene"
    """`scene`, `fight` for one with foes, or `anywhere`."""


USES = {
    "roll": Use("anybody", 10, {"comment": 0.8, "secret": 0.4}, "anywhere"),
    "damage": Use("anybody", 2, {"comment": 0.8}, "anywhere"),
    "log": Use("anybody", 12, {"number": 0.5}, "anywhere"),
    "help": Use("anybody", 1.5, place="anywhere"),
    "rules": Use("anybody", 1.5, {"query": 0.7}, "anywhere"),
    "language": Use("anybody", 1, place="anywhere"),
    "plain": Use("anybody", 0.3, {"on": 0.8}, "anywhere"),
    "quiet": Use("anybody", 1.5, place="anywhere"),
    "permissions": Use("anybody", 0.5, place="anywhere"),
    "quickstart": Use("gm", 0.5, place="anywhere"),
    "campaign start": Use("gm", 0.5, place="anywhere"),
    "campaign info": Use("anybody", 1, place="anywhere"),
    "campaign edit": Use("gm", 2, {"pace": 0.4, "free_moves": 0.5}, "anywhere"),
    "campaign add-gm": Use("owner", 0.7, place="anywhere"),
    "campaign remove-gm": Use("owner", 1, place="anywhere"),
    "campaign handover": Use("owner", 0.7, place="anywhere"),
    "campaign export": Use("gm", 1, place="anywhere"),
    "campaign import": Use("gm", 0.3, place="anywhere"),
    "campaign pictures": Use("gm", 0.3, {"forget": 0.5}, "anywhere"),
    "campaign move": Use("gm", 0.2, place="anywhere"),
    "campaign delete": Use("owner", 0.3, place="anywhere"),
    "scene open": Use("gm", 3, {"party": 0.7, "private": 0.8}, "anywhere"),
    "scene board": Use("anybody", 2),
    "scene cast": Use("gm", 3),
    "scene close": Use("gm", 2),
    "character create": Use("player", 1, place="anywhere"),
    "character edit": Use("player", 3, place="anywhere"),
    "character portrait": Use("player", 0.7, place="anywhere"),
    "character level": Use("player", 3, place="anywhere"),
    "character retire": Use("player", 0.7, place="anywhere"),
    "character export": Use("player", 1, place="anywhere"),
    "character import": Use("player", 1, place="anywhere"),
    "mech build": Use("player", 1.5, place="anywhere"),
    "mech spend": Use("player", 3),
    "sheet": Use("anybody", 3, {"character": 0.6}, "anywhere"),
    "move": Use("player", 55, {"stat": 0.05, "character": 0.05}),
    "attack": Use("player", 55, {"target": 0.9, "non_lethal": 0.1, "character": 0.05}, "fight"),
    "odds": Use("player", 6, {"target": 0.9, "move": 0.15, "non_lethal": 0.1}, "fight"),
    "advance": Use("player", 8, {"target": 0.7}, "fight"),
    "retreat": Use("player", 3, {"target": 0.7}, "fight"),
    "field": Use("anybody", 2, place="fight"),
    "foe add": Use("gm", 6, {"name": 0.5, "distance": 0.5, "ally": 0.3}),
    "foe make": Use("gm", 5, {"weapons": 0.9, "hidden": 0.8, "distance": 0.5, "ally": 0.3}),
    "foe edit": Use("gm", 3, {"ally": 0.3}),
    "foe prepare": Use("gm", 3, {"name": 0.4, "distance": 0.5}),
    "foe list": Use("gm", 4, {"name": 0.7}),
    "foe attack": Use("gm", 25, place="fight"),
    "foe move": Use("gm", 5, place="fight"),
    "foe hide": Use("gm", 1.5, place="fight"),
    "foe abandon": Use("gm", 1.5, place="fight"),
    "foe remove": Use("gm", 2, place="fight"),
    "foe clear": Use("gm", 1.5, place="fight"),
    "gm ask": Use("gm", 8, {"move": 0.7, "stat": 0.4}),
    "gm answer": Use("gm", 5),
    "gm damage": Use("gm", 14, {"dice": 0.9}),
    "gm adjust": Use("gm", 10),
    "gm condition": Use("gm", 4),
    "gm level": Use("gm", 2),
    "gm rest": Use("gm", 2),
    "gm travel": Use("gm", 2),
    "gm death": Use("gm", 0.7),
    "gm masterpost": Use("gm", 18),
    "gm adventure": Use("gm", 2),
    "gm note": Use("gm", 4, place="anywhere"),
    "gm player": Use("gm", 8),
    "gm undo": Use("gm", 32),
    "gm correct": Use("gm", 14, {"target": 0.35}),
    "clock new": Use("gm", 4, {"secret": 0.9, "on_rest": 0.6}, "anywhere"),
    "clock tick": Use("gm", 3, place="anywhere"),
    "clock remove": Use("gm", 1, place="anywhere"),
    "desk": Use("gm", 8, place="anywhere"),
    "todo": Use("player", 10, place="anywhere"),
    "recap": Use("anybody", 6, place="anywhere"),
    "away": Use("player", 3, {"order": 0.7}, "anywhere"),
    "back": Use("player", 2.5, place="anywhere"),
    "say": Use("player", 10),
    "item give": Use("anybody", 9, {"count": 0.5, "note": 0.3}, "anywhere"),
    "item list": Use("anybody", 9, place="anywhere"),
    "codex add": Use("anybody", 7, {"secret": 0.5, "topic": 0.7, "gm_text": 0.1}, "anywhere"),
    "codex show": Use("anybody", 9, {"title": 0.8}, "anywhere"),
    "search": Use("anybody", 4, place="anywhere"),
    "campaign story": Use("anybody", 2, place="anywhere"),
    "campaign agreement": Use("gm", 0.7, place="anywhere"),
    "campaign pause": Use("gm", 0.7, {"days": 0.8}, "anywhere"),
    "campaign resume": Use("gm", 1.5, place="anywhere"),
    "scene extend": Use("gm", 1),
    "scene pace": Use("gm", 1, {"hours": 0.7}),
    "xcard": Use("anybody", 0.7, {"about": 0.5}, "anywhere"),
    "npc list": Use("gm", 0.3, place="anywhere"),
    "npc add": Use("gm", 0.7, {"portrait": 0.3, "image": 0.4}, "anywhere"),
    "npc rename": Use("gm", 0.4, place="anywhere"),
    "npc remove": Use("gm", 0.3, place="anywhere"),
    "npc import": Use("gm", 0.4, place="anywhere"),
    "post": Use("player", 2),
    "whisper": Use("player", 7, {"to": 0.3}, "anywhere"),
    "chronicle": Use("anybody", 2.5, {"whole": 0.7}, "anywhere"),
    "mydata export": Use("anybody", 1.5, place="anywhere"),
    "mydata erase": Use("anybody", 2.5, place="anywhere"),
    "house list": Use("anybody", 0.7, place="anywhere"),
    "house export": Use("gm", 0.3, place="anywhere"),
    "house upload": Use("gm", 1.2, place="anywhere"),
    "house move": Use("gm", 1.2, place="anywhere"),
    "house reset": Use("gm", 0.5, place="anywhere"),
}
# In Kolmogorov World these are only refused. `games` has their uses elsewhere.
USES |= dict.fromkeys(
    (
        "house playbook",
        "track",
        "turns start",
        "turns next",
        "turns add",
        "turns remove",
        "turns end",
    ),
    Use("anybody", 0.03),
)
MENUS = (
    "Edit post",
    "Delete post",
    "More",
    "Roll what is inside",
    "Answer in character",
)
# These touch no campaign. The minigames have random playouts of their own, and the priests' tables,
# faiths and circle their own tests.
ELSEWHERE = ("games", "duel", "teleport", "rangers", "dungeon", "priest", "faith", "circle")


def registered():
    """The bot's campaign commands and its menus, by name."""
    tops = (top for top in COMMANDS if top.name not in ELSEWHERE)
    return {
        leaf.qualified_name: leaf
        for top in tops
        for leaf in (top.walk_commands() if isinstance(top, app_commands.Group) else [top])
        if not isinstance(leaf, app_commands.Group)
    }
