"""What the things of the dungeon are called. All of it is plain text."""

from typing import Literal

from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board
from rules.dungeon import encounters as e
from rules.dungeon.content import tome
from rules.dungeon.heroes import Hero
from rules.dungeon.items import Item
from rules.dungeon.sight import Place
from rules.dungeon.state import Delve, Event, Fact

DungeonBoard = Board[Delve, Event]
Sign = Literal[
    "loot", "monsters", "guardian", "inscription", "shop", "fixture", "obstacle", "vault",
    "stairs", "wall", "key",
]  # fmt: skip

CALLINGS = {"warrior": "⚔️", "burglar": "🗡️", "cleric": "✨", "druid": "🌿", "wizard": "🔮"}
EMOJI: dict[Sign, str] = {
    "loot": "💎",
    "monsters": "💀",
    "guardian": "👑",
    "inscription": "📜",
    "shop": "🏠",
    "fixture": "❓",
    "obstacle": "🚪",
    "vault": "🔒",
    "stairs": "⬇️",
    "wall": "🧱",
    "key": "🔑",
}


def sign(spot: e.Encounter) -> Sign:
    """From afar, a trap looks like a modifier and a weak wall like a sound one."""
    match spot:
        case e.Modifier() | e.Trap():
            return "fixture"
        case e.Monsters() if spot.guardian:
            return "guardian"
        case e.Supplies():
            return "loot"
    return spot.kind


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def slots(t: Speech, hero: Hero) -> str:
    return t.plain("dungeon.slots", slots="/".join(map(str, hero.slots))) if hero.slots else ""


def item_name(t: Speech, item: Item) -> str:
    if item.is_key:
        return tome().keys[item.id].name[t.language]
    if not item.gear:
        return t.plain("dungeon-item.elixir", healing=item.healing)
    return t.plain(
        "dungeon-item", gear=item.gear.name, material=tome().materials[item.quality].name
    )


def item_merit(t: Speech, item: Item) -> str:
    if not item.gear:
        return ""
    return t.plain(f"dungeon-item.{'damage' if item.damage else 'armour'}", merit=item.merit)


def use_to(t: Speech, hero: Hero, item: Item) -> str:
    """What a hero would gain by an item, and lose if the pack is full."""
    gain, (_, dropped) = hero.gain_from(item), hero.given(item)
    parts = [
        f"+{gain}" if gain else "",
        t.plain("dungeon-item.full", item=item_name(t, dropped)) if dropped else "",
    ]
    return ", ".join(part for part in parts if part)


def band_name(t: Speech, monster_id: str, count: int, *, met: bool = False) -> str:
    monster = tome().monsters[monster_id]
    return t.plain(
        "dungeon-band.met" if met else "dungeon-band",
        crowd=e.crowd(count),
        one=monster.met if met else monster.name,
        many=monster.many or monster.name,
    )


def spot_name(t: Speech, spot: e.Encounter) -> str:
    book = tome()
    match spot:
        case e.Loot():
            return item_name(t, spot.item)
        case e.Monsters():
            return band_name(t, spot.guardian or spot.monster, 1 if spot.guardian else spot.count)
        case e.Inscription():
            return book.sources[spot.source].name[t.language]
        case e.Shop():
            return book.shops[spot.trade].name[t.language]
        case e.Modifier() | e.Trap():
            return book.fixtures[spot.fixture].name[t.language]
        case e.Obstacle():
            return book.barriers[spot.barrier].name[t.language]
    return t.plain(f"dungeon-place.{spot.kind}")


def place_name(t: Speech, place: Place) -> str:
    return f"{EMOJI[sign(place.encounter)]}\u00a0{place.cell} {spot_name(t, place.encounter)}"


def fact_text(t: Speech, fact: Fact) -> str:
    key, book = f"dungeon-fact.{fact.topic}", tome()
    if fact.topic == "guardian":
        weakness = book.guardians[fact.subject].weakness
        return t.plain(key, guardian=book.monsters[fact.subject].name, weakness=weakness)
    subject = book.keys[fact.subject].name if fact.topic == "key" else fact.subject
    return capital(t.plain(key, cell=fact.cell, subject=subject))
