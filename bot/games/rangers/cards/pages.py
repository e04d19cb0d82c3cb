"""Private pages: a ranger's ship, the map and its atlas, one system, and the logbook."""

from functools import partial

from bot.core.cards.card import Button, Card, Choice, Menu, Picture
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs
from bot.games.rangers.cards import chart, shop, story
from bot.games.rangers.cards.choices import outlook
from bot.games.rangers.cards.words import QUEST_MARKS, Teller
from rules.core.refusal import Refusal
from rules.rangers.content import Reward, box


def page_card(tell: Teller, seat: int | None, name: str) -> Card:
    """A name is `ship`, `log`, `map`, `atlas`, `system` or `shop`, and may end in `:<number>`."""
    state = tell.state
    page, _, subject = name.partition(":")
    seats = {"": state.seat if seat is None else seat} | {str(at): at for at in state.order}
    if page == "map":
        return _map(tell)
    if page == "atlas":
        return _atlas(tell)
    if page == "system" and subject in map(str, range(len(state.galaxy.systems))):
        return _system(tell, seat, int(subject))
    if page == "ship" and subject in seats:
        return _ship(tell, seats[subject], own=seats[subject] == seat)
    if page == "log" and subject in seats:
        return _log(tell, seats[subject])
    if page != "shop":
        raise Refusal("not-offered")
    if tell.board.live and state.in_port and seat == state.seat:
        return shop.shop_card(tell, seat)
    return _system(tell, seat, state.ranger.place.system)


def galaxy_picture(tell: Teller, around: int | None = None) -> Picture:
    """All of it, or the strip around one ranger."""
    state, t = tell.state, tell.t
    ships = [f"{tell.board.name(t, seat)}: {tell.whereabouts(seat)}" for seat in state.order]
    held = [tell.system(system) for system in state.occupied]
    description = t.plain("rangers-map", ships=ships, count=len(held), held=held)
    paint = chart.paint if around is None else partial(chart.paint_strip, seat=around)
    return Picture("galaxy.jpg", partial(paint, t, state), description)


def _map(tell: Teller) -> Card:
    """The picture numbers the ships, and the words say whose they are."""
    t = tell.t
    ships = (dotted(tell.ranger(seat), tell.whereabouts(seat)) for seat in tell.state.order)
    atlas = Button(t.plain("rangers-page.atlas"), tell.board.page("atlas"))
    body = lines(f"### {t('rangers-page.map')}", *ships)
    return Card(body, rows=[[atlas]], picture=galaxy_picture(tell))


def _ship(tell: Teller, seat: int, *, own: bool) -> Card:
    state, t = tell.state, tell.t
    ranger, ship = state.rangers[seat], state.ship(seat)
    figures = [
        f"{t(f'rangers-figure.{name}')} {bold(figure)}"
        for name, figure in shop.figures(tell, ship).items()
        if figure != "0" or name not in ("bonus", "bounty")
    ]
    record = dotted(
        t("rangers-score.galaxy", score=ranger.glory),
        t("rangers-score.quests", score=ranger.quests),
        t("rangers-score.credits", score=ranger.earned),
    )
    spares = [tell.rated(item.id) for item in ship.spares]
    body = paragraphs(
        lines(
            f"### {tell.ranger(seat)}",
            dotted(f"📍 {tell.whereabouts(seat)}", tell.credits(ranger.credits)),
            record,
            t("rangers-ship.truce", round=ranger.truce) if ranger.truce >= state.round else "",
        ),
        dotted(*figures),
        lines(*(f"- {tell.rated(item.id)}" for item in ship.mounted)),
        t("rangers-ship.spares", items=spares) if spares else "",
        *(lines(tell.contract(c), f"-# {tell.reward(c.reward)}") for c in ranger.contracts),
        lines(*(tell.reward(Reward(medal=medal)) for medal in dict.fromkeys(ranger.medals))),
    )
    at_leisure = own and tell.board.live and seat == state.seat and state.landed
    drops = [
        Choice(f"drop:{contract.quest}", contract.card.name[t.language])
        for contract in ranger.contracts
        if at_leisure and not state.encounters
    ]
    drop = Menu(t.plain("rangers-ship.drop"), tell.board.move(page="ship"), drops)
    return Card(body, rows=[drop, _ranger_menu(tell, "ship", seat)])


def _log(tell: Teller, seat: int) -> Card:
    t, log = tell.t, tell.state.rangers[seat].log
    heading = f"### {t('rangers-log', name=tell.ranger(seat))}"
    body = lines(heading, story.in_full(tell, log, flips=True) or t("rangers-log.empty"))
    return Card(body, rows=[_ranger_menu(tell, "log", seat)], files=story.flips_files(tell, log))


def _ranger_menu(tell: Teller, page: str, shown: int) -> Menu:
    others = [
        Choice(f"{page}:{seat}", f"{seat + 1}. {tell.board.name(tell.t, seat)}")
        for seat in range(len(tell.state.rangers))
        if seat != shown
    ]
    return Menu(tell.t.plain("rangers-page.another"), tell.board.page(), others)


def _atlas(tell: Teller) -> Card:
    galaxy, t = tell.state.galaxy, tell.t
    sectors = [
        lines(
            bold(box().sectors[key].name[t.language].upper()),
            *(_entry(tell, at) for at, s in enumerate(galaxy.systems) if s.sector == sector),
        )
        for sector, key in enumerate(galaxy.sectors)
    ]
    under_way = [
        f"{tell.ranger(seat)}: {tell.whereabouts(seat)}"
        for seat, ranger in enumerate(tell.state.rangers)
        if ranger.docked is None
    ]
    heading = lines(f"### {t('rangers-page.atlas')}", f"-# {t('rangers-atlas.key')}")
    return Card(paragraphs(heading, *sectors, lines(*under_way)), rows=[_system_menu(tell)])


def _entry(tell: Teller, system: int) -> Markup:
    """All that the map shows of a system."""
    state, t, systems = tell.state, tell.t, tell.state.galaxy.systems
    held = state.occupied.get(system)
    targets = [
        f"{QUEST_MARKS[contract.card.kind]}{seat + 1}"
        for seat, ranger in enumerate(state.rangers)
        for contract in ranger.contracts
        if contract.destination == system
    ]
    lanes = [
        f"{'' if systems[end].sector == systems[system].sector else '🌀'}{tell.system(end)} {dots}"
        for end, dots in state.galaxy.neighbours[system].items()
    ]
    heading = dotted(
        tell.marked_system(system),
        t("rangers-map.base") if system == state.galaxy.base else "",
        t(f"rangers-series.{held.series}") if held else "",
        tell.foe(held.garrison) if held and held.garrison else "",
        *(tell.ranger(seat) for seat, one in enumerate(state.rangers) if one.docked == system),
        *targets,
    )
    return lines(heading, f"-# {', '.join(lanes)}")


def _system(tell: Teller, seat: int | None, system: int) -> Card:
    state, t = tell.state, tell.t
    held, prospects = state.occupied.get(system), ""
    if seat is not None:
        distance = state.galaxy.distance(state.rangers[seat].place, system)
        prospects = dotted(t("rangers-atlas.away", dots=distance), outlook(tell, seat, system))
    body = paragraphs(
        lines(
            _entry(tell, system),
            prospects,
            tell.fighter(state.fighter(held.garrison)) if held and held.garrison else "",
        ),
        lines(
            f"### {t('rangers-shop', system=tell.system(system))}", shop.shelves(tell, seat, system)
        ),
    )
    return Card(body, rows=[_system_menu(tell)])


def _system_menu(tell: Teller) -> Menu:
    systems = sorted(range(len(tell.state.galaxy.systems)), key=tell.system)
    choices = [Choice(f"system:{system}", tell.marked_system(system)) for system in systems]
    return Menu(tell.t.plain("rangers-atlas.system"), tell.board.page(), choices)
