"""A system's shop, with what each item would change."""

from bot.core.cards.card import Card, Choice, Menu
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs
from bot.games.rangers.cards import story
from bot.games.rangers.cards.choices import closing_buttons, quest_offer
from bot.games.rangers.cards.words import Teller
from rules.rangers import port
from rules.rangers.content import Item
from rules.rangers.events import QuestNews, Traded
from rules.rangers.ships import Refit, Ship, ship_of

_RECEIPTS = 4


def shop_card(tell: Teller, seat: int) -> Card:
    """For the ranger who is in port."""
    state, t = tell.state, tell.t
    ranger, move = state.ranger, tell.board.move(page="shop")
    here = ranger.place.system
    buys = [
        Choice(
            f"buy:{item.id}",
            dotted(_marked(tell, seat, item), _net_price(tell, seat, item)),
            _changes(tell, seat, port.purchase(state, seat, item)),
        )
        for item in sorted(port.stock(state, here), key=lambda one: _is_worse(tell, seat, one))
        if not port.obstacle(state, seat, item)
    ]
    sales = [
        Choice(
            f"sell:{item.id}",
            dotted(tell.item(item.id), f"+{tell.credits(item.resale)}"),
            _changes(tell, seat, port.sale(state, seat, item)),
        )
        for item in port.saleable(state, seat)
    ]
    receipts = [event for event in ranger.log if isinstance(event, Traded | QuestNews)][-_RECEIPTS:]
    body = paragraphs(
        f"### {t('rangers-shop', system=tell.system(here))}",
        shelves(tell, seat, here),
        quest_offer(tell, state.offer) if state.offer else "",
        # The shared card still has the odds from before the shopping.
        lines(
            *(dotted(f"⚔️ {tell.ranger(at)}", tell.chance(seat, at)) for at in port.rivals(state))
        ),
        story.in_full(tell, receipts),
        lines(bold(f"💰 {tell.credits(ranger.credits)}"), f"-# {t('rangers-shop.note')}"),
    )
    menus = [
        Menu(t.plain("rangers-shop.buy"), move, buys),
        # Two menus of one card need different ids.
        Menu(t.plain("rangers-shop.sell"), tell.board.move(page="shop:sell"), sales),
    ]
    return Card(body, rows=[*menus, closing_buttons(tell, "shop")])


def shelves(tell: Teller, seat: int | None, system: int) -> Markup:
    state, t = tell.state, tell.t
    stock = port.stock(state, system)
    if seat is None:
        return lines(*(dotted(tell.item(one.id), tell.credits(one.price)) for one in stock))
    worse = [tell.item(item.id) for item in stock if _is_worse(tell, seat, item)]
    return lines(
        *(_shelf(tell, seat, item) for item in stock if not _is_worse(tell, seat, item)),
        f"-# {t('rangers-shop.worse', items=worse)}" if worse else "",
    )


def figures(tell: Teller, ship: Ship) -> dict[str, str]:
    """Everything about a ship that an item can change."""
    return {
        "guns": "+".join(map(str, ship.fighter.weapons)),
        "bonus": str(ship.fighter.bonus),
        "armour": str(ship.fighter.armour),
        "flight": tell.t.plain("rangers.flight", dice=ship.dice, boost=ship.afterburner),
        "bounty": str(ship.bounty),
        **{f"room-{name}": str(room) for name, room in ship.room},
    }


def _margins(tell: Teller, seat: int, item: Item) -> list[int]:
    """What a hull gains over the ranger's own, figure by figure. Other items are simply ranked."""
    ship, rules = tell.state.ship(seat), tell.state.settings.rules
    if item.kind != "hull":
        return [int(ship.is_bettered_by(item, rules))]
    [old] = ship.all_of("hull")
    room = (new - getattr(old.room, name) for name, new in item.room)
    return [item.worth(rules) - old.worth(rules), *room]


def _is_worse(tell: Teller, seat: int, item: Item) -> bool:
    return max(_margins(tell, seat, item)) <= 0


def _marked(tell: Teller, seat: int, item: Item) -> str:
    margins = _margins(tell, seat, item)
    mark = "⬇️ " if max(margins) <= 0 else "⚖️ " if min(margins) < 0 else ""
    return mark + tell.item(item.id)


def _shelf(tell: Teller, seat: int, item: Item) -> Markup:
    """Bold is for what can be bought now, and makes nothing worse."""
    t, obstacle = tell.t, port.obstacle(tell.state, seat, item)
    name = _marked(tell, seat, item)
    if obstacle:
        name = f"🔒 {name}"
    elif min(_margins(tell, seat, item)) >= 0:
        name = bold(name)
    if obstacle and obstacle.code != "rangers-too-dear":
        effect = t(f"rangers-shop.{obstacle.code.removeprefix('rangers-')}", **obstacle.values)
    else:
        effect = _changes(tell, seat, port.purchase(tell.state, seat, item))
    return lines(dotted(name, tell.credits(item.price)), f"-# {effect}")


def _net_price(tell: Teller, seat: int, item: Item) -> str:
    proceeds = port.purchase(tell.state, seat, item).proceeds
    if not proceeds:
        return tell.credits(item.price)
    key = "rangers-shop.net" if item.price >= proceeds else "rangers-shop.refund"
    return tell.t.plain(key, credits=tell.credits(abs(item.price - proceeds)))


def _changes(tell: Teller, seat: int, refit: Refit) -> Markup:
    t, state = tell.t, tell.state
    before = figures(tell, state.ship(seat))
    after = figures(tell, ship_of(refit.gear, state.settings.rules))
    changes = [
        f"{t.plain(f'rangers-figure.{name}')} {old} → {after[name]}"
        for name, old in before.items()
        if old != after[name]
    ]
    crowded_out = [tell.item(item.id) for item in refit.sold[1:]]
    return dotted(
        *(changes or [t.plain("rangers-shop.no-change")]),
        t.plain("rangers-shop.crowds-out", items=crowded_out) if crowded_out else "",
    )
