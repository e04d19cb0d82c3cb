"""How dangerous a fight is, and what the card suggests doing."""

from bot.core.cards.markup import Markup, bold, escape
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import counter, words
from rules.dungeon import advice, combat, magic, shops
from rules.dungeon import encounters as e
from rules.dungeon.content import tome
from rules.dungeon.state import Delve, Fight
from rules.dungeon.threat import Threat, threat

Hint = tuple[str, int | None]
"""An action, and in a fight the hero for it."""

MARKS: dict[Threat, str] = {"easy": "🟢", "risky": "🟡", "dangerous": "🟠", "deadly": "🔴"}


def threat_line(t: Speech, state: Delve, fight: Fight, *, terse: bool = False) -> Markup:
    level = threat(state, fight)
    name = bold(words.capital(t.plain(f"dungeon-threat.{level}")))
    about = "" if terse else f": {t(f'dungeon-threat-about.{level}')}"
    return Markup(f"{MARKS[level]} {name}{about}")


def threat_ahead(state: Delve, spot: e.Encounter) -> Threat | None:
    if state.ending or not isinstance(spot, e.Monsters):
        return None
    return threat(state, combat.fight_with(state, spot))


def threat_of(t: Speech, state: Delve, spot: e.Encounter) -> str:
    """In a word, for monsters that are still some way off."""
    level = threat_ahead(state, spot)
    return f"{MARKS[level]}\u00a0{t.plain(f'dungeon-threat.{level}')}" if level else ""


def suggestions(state: Delve, squads: list[list[int] | None]) -> list[Hint]:
    """In a fight, an order and its hero for each player who is awaited."""
    if state.fight is None:
        return [(wish, None)] if (wish := advice.exploring(state)) else []
    if advice.unprepared(state):
        return [("retreat", None)]
    found: list[Hint] = []
    for heroes in squads:
        doers = {f"cast:{one.id}": at for one, at in magic.castable(state, among=heroes).items()}
        if wish := advice.in_fight(state, heroes):
            found.append((wish, doers.get(wish, combat.turner(state, state.fight, heroes))))
    return found


def label(t: Speech, state: Delve, action: str) -> str:
    """An action that is otherwise in a menu, as a button."""
    verb, _, subject = action.partition(":")
    if verb == "cast":
        return tome().spells[subject].name[t.language]
    if verb == "go":
        key = "dungeon-order.back" if subject in state.visited else "dungeon-order.visit"
        return t.plain(key, place=words.spot_name(t, state.zone.spots[subject]))
    offer = next((one for one in shops.offers(state) if one.action == action), None)
    return counter.offer_label(t, state, offer) if offer else t.plain(f"dungeon-order.{verb}")


def hint_line(
    t: Speech, state: Delve, action: str, hero: int | None, *, terse: bool = False
) -> Markup:
    verb, _, subject = action.partition(":")
    name = "" if hero is None else state.heroes[hero].name
    if verb == "cast":
        spell = tome().spells[subject]
        about = counter.spell_effect(t, spell)
        key = "spell" if not name else "cast-briefly" if terse else "cast"
        said = t(
            f"dungeon-hint.{key}", hero=name, spell=spell.name, effect=about[:1].lower() + about[1:]
        )
    elif verb in ("turn", "retreat", "charge", "mend", "rest", "drink"):
        said = t(f"dungeon-hint.{verb}", hero=name)
    elif verb == "go":
        shop = state.zone.spots[subject]
        assert isinstance(shop, e.Shop)
        said = t("dungeon-hint.go", trade=shop.trade, place=words.spot_name(t, shop))
    else:
        [price] = (counter.price_tag(one) for one in shops.offers(state) if one.action == action)
        said = t("dungeon-hint.deal", deal=escape(label(t, state, action)), price=price)
    return Markup(f"💡 {said}")
