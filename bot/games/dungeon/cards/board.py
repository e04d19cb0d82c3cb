"""The card that the whole party plays on."""

from collections import Counter
from enum import IntEnum
from functools import partial

from bot.core.cards.card import Card, Colour, Picture, Row
from bot.core.cards.markup import Markup, bold, dotted, escape, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import chart, company, hints, orders, words
from bot.games.dungeon.cards.scene import scene
from bot.games.dungeon.cards.story import digest, story
from bot.games.dungeon.cards.words import DungeonBoard
from rules.dungeon import combat, deeds, shops, sight
from rules.dungeon.content import tome
from rules.dungeon.game import score
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve
from rules.dungeon.terms import DAY, HOUR

_NEAREST = 2


class Cut(IntEnum):
    """What a crowded card gives up, each with all before it."""

    NOTHING = 0
    SLOTS = 1
    MAP = 2
    COLOUR = 3
    """Descriptions, and the events that change nothing."""
    BUTTONS = 4
    """The less likely moves share one menu."""
    REPETITION = 5
    """What the menus say too."""
    BLOWS = 6
    """How a fight that is over went, but for what it cost."""
    ASIDES = 7
    """The clock, what a threat means, and the stores during a fight."""
    NEWS = 8
    """How the last round went, but for what it cost; and the finds that the stores show."""


def board_card(
    t: Speech, board: DungeonBoard, cut: Cut = Cut.NOTHING, *, mapped: bool = False
) -> Card:
    """A `mapped` one keeps its map, and closes up all else to make the room."""
    state, terse, bare = board.state, cut >= Cut.COLOUR, cut >= Cut.REPETITION
    roaming = is_roaming(state)
    asked = not (state.fight or state.ending or roaming)
    advised = hints.suggestions(state, company.squads(board)) if board.live else []
    events = board.events or (state.company.last_round if state.company else ())
    least = cut >= Cut.ASIDES
    told = story(t, state, events, terse=terse)
    if cut >= (Cut.NEWS if state.fight else Cut.BLOWS):
        told = digest(t, state, events, least=cut >= Cut.NEWS)
    party = _party(t, board, max(cut, Cut.REPETITION) if mapped else cut)
    fight = None if state.ending else state.fight
    facing = _ending(t, state) if state.ending else scene(t, state, terse=terse, bare=bare)
    body = (lines if mapped or cut >= Cut.BLOWS else paragraphs)(
        # A question comes last, next to its buttons.
        *((told, party, facing) if asked else (lines(told, facing), party)),
        lines(
            f"-# {escape(_whereabouts(t, state, bare=bare))}" if roaming else "",
            *(f"-# {warning}" for warning in _costs(t, board)),
            hints.threat_line(t, state, fight, terse=least) if fight else "",
            *(hints.hint_line(t, state, *hint, terse=bare) for hint in advised),
            company.status(t, board, terse=least),
        ),
    )
    rows: list[Row] = [orders.page_buttons(t, board)]
    if board.live:
        rows = orders.rows(t, board, advised, folded=mapped or cut >= Cut.BUTTONS)
    theme = tome().themes[state.zone.theme].name
    author = t.plain("dungeon.where", zone=theme, depth=state.depth + 1, zones=len(state.zones))
    return Card(
        body,
        author,
        "" if least or (mapped and bare) else dotted(_clock(t, state), _mover(t, board)),
        _colour(state),
        rows=rows,
        picture=map_picture(t, state) if roaming and (mapped or cut < Cut.MAP) else None,
        gist=dotted(t("dungeon"), t("dungeon.zone", depth=state.depth + 1, zones=len(state.zones))),
    )


def is_roaming(state: Delve) -> bool:
    """Under a question, the map would push it off a phone's screen, away from its buttons."""
    asked = deeds.options(state) or shops.offers(state) or (state.company and state.company.request)
    return not (state.fight or state.ending or asked)


def _whereabouts(t: Speech, state: Delve, *, bare: bool) -> str:
    """Without the cells' names, which mean nothing away from the map."""
    spots = (place.encounter for place in sight.destinations(state))
    seen = Counter(f"{words.spot_name(t, s)} {hints.threat_of(t, state, s)}".strip() for s in spots)
    places = [name if count == 1 else f"{name}\u00a0×{count}" for name, count in seen.items()]
    key = "dungeon.nearby"
    if bare and len(places) > _NEAREST:
        key, places = "dungeon.nearest", places[:_NEAREST]
    here = "" if state.encounter else t.plain("dungeon.corridor")
    return f"{here} {t.plain(key, places=places) if places else ''}".strip()


def _costs(t: Speech, board: DungeonBoard) -> list[str]:
    """What a button has no room to say."""
    state = board.state
    if not board.live:
        return []
    if state.fight:
        return [t("dungeon-scene.talk")] if combat.envoy(state, state.fight) is not None else []
    stop = sight.next_stop(state)
    leaving = stop and stop.encounter.kind == "stairs" and deeds.options(state)
    return [t("dungeon-scene.left-behind")] if leaving else []


def surroundings(t: Speech, state: Delve) -> str:
    """The map in words."""
    places = [
        f"{words.place_name(t, place)} {hints.threat_of(t, state, place.encounter)}".rstrip()
        for place in sight.look(state).places
    ]
    return dotted(t.plain("dungeon.here", cell=state.at), *places)


def _mover(t: Speech, board: DungeonBoard) -> str:
    """By post, the card's last line says who is awaited."""
    last = None if board.state.company else board.state.last_seat
    return "" if last is None else t.plain("dungeon.mover", name=board.name(t, last))


def map_picture(t: Speech, state: Delve, *, whole: bool = False) -> Picture:
    paint = chart.paint if whole else chart.paint_strip
    return Picture("dungeon.png", partial(paint, state), surroundings(t, state))


def _party(t: Speech, board: DungeonBoard, cut: Cut) -> Markup:
    """A brief one runs on, and leaves the spell slots to the Party page."""
    state, several = board.state, len(board.letter.match.people) > 1
    # With their players' names, few heroes would share a line.
    heroes, brief = [], cut >= (Cut.REPETITION if several else Cut.SLOTS)
    for at, hero in enumerate(state.heroes):
        named = several and not (brief and company.is_hireling(board, at))
        heroes.append(
            _hero_line(t, hero, company.owner(t, board, at) if named else "", brief=brief)
        )
    if brief:
        stores = "" if state.fight and cut >= Cut.ASIDES else _stores(t, state)
        return lines(" ".join(hero.replace(" ", "\u00a0") for hero in heroes), stores)
    return lines(*heroes, _stores(t, state))


def _hero_line(t: Speech, hero: Hero, owner: str, *, brief: bool) -> Markup:
    name, whose = hero.name[t.language], f" ({escape(owner)})" if owner else ""
    if hero.dead:
        return Markup(f"🪦 ~~{escape(name)}~~{whose}")
    health = f"{hero.health}/{hero.score('health')}"
    if 3 * hero.health <= hero.score("health"):
        health = f"🩸 **{health}**"
    ready = " ⬆️" if hero.earned_level > hero.level else ""
    return dotted(
        f"{words.CALLINGS[hero.calling_id]} {bold(name)}{whose} {health}{ready}",
        "" if brief else words.slots(t, hero),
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
