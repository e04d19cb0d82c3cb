"""The card that the whole party plays on."""

from functools import partial

from bot.core.cards.card import Card, Colour, Picture
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import chart, company, hints, orders, words
from bot.games.dungeon.cards.scene import scene
from bot.games.dungeon.cards.story import story
from bot.games.dungeon.cards.words import DungeonBoard
from rules.dungeon import deeds, shops, sight
from rules.dungeon.content import tome
from rules.dungeon.game import score
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve
from rules.dungeon.terms import DAY, HOUR


def board_card(t: Speech, board: DungeonBoard) -> Card:
    state = board.state
    # Under a question, the map would push it off a phone's screen, away from its buttons.
    asked = deeds.options(state) or shops.offers(state) or (state.company and state.company.request)
    roaming = not (state.fight or state.ending or asked)
    advised = hints.suggestions(state, company.squads(board)) if board.live else []
    events = board.events or (state.company.last_round if state.company else ())
    several = len(board.letter.match.people) > 1
    heroes = [
        _hero_line(t, hero, company.owner(t, board, at) if several else "")
        for at, hero in enumerate(state.heroes)
    ]
    told, party = story(t, state, events), lines(*heroes, _stores(t, state))
    facing = _ending(t, state) if state.ending else scene(t, state)
    body = paragraphs(
        # A question comes last, next to its buttons.
        *((told, party, facing) if asked else (lines(told, facing), party)),
        lines(
            f"-# {escape(surroundings(t, state))}" if roaming else "",
            hints.threat_line(t, state, state.fight) if state.fight and not state.ending else "",
            *(hints.hint_line(t, state, *hint) for hint in advised),
            company.status(t, board),
        ),
    )
    theme = tome().themes[state.zone.theme].name
    author = t.plain("dungeon.where", zone=theme, depth=state.depth + 1, zones=len(state.zones))
    return Card(
        body,
        author,
        dotted(_clock(t, state), _mover(t, board)),
        _colour(state),
        rows=orders.rows(t, board, advised) if board.live else [orders.page_buttons(t, board)],
        picture=_map(t, state) if roaming else None,
        gist="" if told or facing else escape(author),
    )


def surroundings(t: Speech, state: Delve) -> str:
    """The map in words."""
    places = [
        f"{words.place_name(t, place)} {hints.threat_of(t, state, place.encounter)}".rstrip()
        for place in sight.look(state).places
    ]
    return dotted(t.plain("dungeon.here", cell=state.at), *places)


def _mover(t: Speech, board: DungeonBoard) -> str:
    state = board.state
    if state.company:
        leader = board.name(t, state.company.leader)
        return t.plain("dungeon.leader", name=leader) if board.live else ""
    last = state.last_seat
    return "" if last is None else t.plain("dungeon.mover", name=board.name(t, last))


def _map(t: Speech, state: Delve) -> Picture:
    return Picture("dungeon.png", partial(chart.paint, state), surroundings(t, state))


def _hero_line(t: Speech, hero: Hero, owner: str) -> Markup:
    name, whose = hero.name[t.language], f" ({escape(owner)})" if owner else ""
    if hero.dead:
        return Markup(f"🪦 ~~{escape(name)}~~{whose}")
    health = f"{hero.health}/{hero.score('health')}"
    if 3 * hero.health <= hero.score("health"):
        health = f"🩸 **{health}**"
    return dotted(
        f"{words.CALLINGS[hero.calling_id]} {bold(name)}{whose} {health}",
        t("dungeon.slots", slots="/".join(map(str, hero.slots))) if hero.slots else "",
        "⬆️" if hero.earned_level > hero.level else "",
    )


def _stores(t: Speech, state: Delve) -> Markup:
    keys = [item for hero in state.heroes for item in hero.pack if item.is_key]
    return dotted(
        f"💰\u00a0{state.gold}",
        f"🍖\u00a0{state.food}",
        *(f"🔑\u00a0{escape(words.item_name(t, key))}" for key in keys),
    )


def _clock(t: Speech, state: Delve) -> str:
    day, minutes = divmod(state.minutes, DAY)
    time = f"{minutes // HOUR}:{minutes % HOUR:02}"
    return t.plain("dungeon.night" if state.night else "dungeon.day", day=day + 1, time=time)


def _ending(t: Speech, state: Delve) -> Markup:
    won = state.ending == "won"
    return lines(
        f"### {t(f'dungeon-end.{state.ending}')}",
        t.of(tome().guardians[state.guardian].end) if won else t("dungeon-end.epitaph"),
        t("dungeon-end.score", score=score(state), decisions=state.decisions),
    )


def _colour(state: Delve) -> Colour:
    if state.ending:
        return Colour.GOOD if state.ending == "won" else Colour.BAD
    return Colour.MIXED if state.fight else Colour.NEUTRAL
