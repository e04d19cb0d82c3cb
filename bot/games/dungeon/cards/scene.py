"""What stands before the party."""

from math import ceil

from bot.core.cards.kit import pips
from bot.core.cards.markup import Markup, dotted, escape, lines
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import counter, words
from rules.dungeon import deeds, hazards, lore, shops
from rules.dungeon import encounters as e
from rules.dungeon.content import tome
from rules.dungeon.melee import full_health
from rules.dungeon.state import Delve, Fight
from rules.dungeon.terms import TEMPORARY_BOOST

_BAR_LENGTH = 10


def scene(t: Speech, state: Delve, *, terse: bool = False, bare: bool = False) -> Markup:
    """A terse one has no descriptions, and a bare one leaves a shop's prices to its menu."""
    spot = state.encounter
    if state.fight:
        return _fight(t, state, state.fight, terse=terse)
    if spot is None or (isinstance(spot, e.Modifier) and spot.spent):
        return Markup()
    name = escape(words.capital(words.spot_name(t, spot)))
    told = [fact for fact in lore.still_true(state) if fact.cell == state.facing]
    riddle = isinstance(spot, e.Trap | e.Wall)
    return lines(
        f"### {words.EMOJI[words.sign(spot)]} {name}",
        *(() if bare and shops.offers(state) else _prose(t, state, spot, terse=terse)),
        *(f"📜 {escape(words.fact_text(t, fact))}" for fact in told if riddle),
        _peril(t, state),
    )


def _peril(t: Speech, state: Delve) -> str:
    """It explains the marked buttons."""
    names = [state.heroes[at].name for at in hazards.may_fell(state).values()]
    return t("dungeon-scene.peril", heroes=names, count=len(names)) if names else ""


def _prose(t: Speech, state: Delve, spot: e.Encounter, *, terse: bool) -> list[str]:
    book = tome()
    match spot:
        case e.Loot():
            merit = words.capital(words.item_merit(t, spot.item))
            facts = dotted(escape(merit), t("dungeon-scene.worth", price=spot.item.price))
            useful = any(state.heroes[at].gain_from(spot.item) for at in state.standing)
            gain = f"-# {t('dungeon-scene.gain')}" if useful else ""
            return [t("dungeon-scene.loot"), f"-# {facts}", "" if terse else gain]
        case e.Inscription():
            needs = t("dungeon-scene.inscription", least=spot.intelligence if spot.tried else 0)
            return [t.of(book.sources[spot.source].ask), f"-# {needs}"]
        case e.Shop():
            look = "" if terse else f"*{t.of(book.shops[spot.trade].look)}*"
            return [look, counter.price_list(t, state)]
        case e.Modifier():
            amount = 1 if spot.permanent else TEMPORARY_BOOST
            gain = t(f"dungeon-gain.{spot.parameter}", amount=amount)
            lasts = t(f"dungeon-scene.{'permanent' if spot.permanent else 'temporary'}", gain=gain)
            ask = t.of(book.fixtures[spot.fixture].ask)
            return [f"{t(f'dungeon-omen.{spot.parameter}')} {ask}", f"-# {lasts}"]
        case e.Obstacle():
            above = spot.threshold if spot.tried else 0
            needs = t("dungeon-scene.obstacle", parameter=spot.parameter, above=above)
            slow = t("dungeon-scene.forcing") if "force" in deeds.options(state) else ""
            return [t.of(book.barriers[spot.barrier].ask), f"-# {needs} {slow}".rstrip()]
        case e.Lock():
            key = book.keys[spot.key]
            return [t.of(key.look), f"-# {t('dungeon-scene.locked', key=key.name)}"]
        case e.Wall():
            first = state.heroes[state.best_at("speed")]
            ram = t("dungeon-scene.ram", hero=first.name, cost=hazards.worst(state, first))
            look = t("dungeon-scene.wall", walls=book.themes[state.zone.theme].walls)
            return [t("dungeon-scene.wall-briefly") if terse else look, f"-# {ram}"]
        case e.Trap():
            clue, fixture = book.clues[spot.clue], book.fixtures[spot.fixture]
            warning = t("dungeon-scene.trap", clue=clue.look, ask=fixture.ask)
            known = "known" if spot.ruled_out else "unknown"
            risk = t("dungeon-scene.risk", cost=hazards.trap_damage(spot), harm=known)
            return [warning, f"-# {risk}"]
    return []


def _fight(t: Speech, state: Delve, fight: Fight, *, terse: bool) -> Markup:
    leader = fight.foes[0]
    band = [foe for foe in fight.foes if not foe.is_guardian]
    count = 1 if leader.is_guardian else len(band)
    name = words.band_name(t, leader.id, count, met=not fight.rounds)
    heading = escape(words.capital(name)) if fight.rounds else t("dungeon-scene.met", band=name)
    retinue = words.band_name(t, band[0].id, len(band)) if leader.is_guardian and band else ""
    return lines(
        f"### {words.EMOJI['guardian' if leader.is_guardian else 'monsters']} {heading}",
        "" if fight.rounds or terse else f"*{t.of(leader.monster.look)}*",
        _health_bar(state, fight) if fight.rounds else "",
        t("dungeon-scene.retinue", band=retinue) if retinue else "",
        f"-# {dotted(*_conditions(t, state, fight))}",
    )


def _health_bar(state: Delve, fight: Fight) -> str:
    """A guardian's own, or a whole band's, which does not give its number away."""
    leader, met = fight.foes[0], state.encounter
    assert isinstance(met, e.Monsters)
    foes, count = ([leader], 1) if leader.is_guardian else (fight.foes, met.count)
    share = sum(foe.health for foe in foes) / (count * full_health(leader.monster, state))
    return pips(ceil(share * _BAR_LENGTH), _BAR_LENGTH)


def _conditions(t: Speech, state: Delve, fight: Fight) -> list[str]:
    leader = fight.foes[0]
    undead = any(foe.monster.family == "undead" for foe in fight.foes)
    amounts = {
        "night": undead and state.night,
        "weakness": leader.is_guardian and state.knows_weakness,
        "blessing": fight.blessing,
        "ward": fight.ward,
        "summoned": fight.summoned,
        "silenced": fight.silenced,
        "held": any(foe.held for foe in fight.foes),
    }
    magic = tome().sorceries.get(leader.monster.magic)
    return [
        escape(words.capital(t.plain(f"dungeon-family.{leader.monster.family}"))),
        t.of(magic.name) if magic and not fight.silenced else "",
        *(t(f"dungeon-fight.{key}", amount=int(n)) for key, n in amounts.items() if n),
    ]
