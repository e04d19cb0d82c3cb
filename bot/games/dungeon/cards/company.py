"""Whose hero is whose, who leads, and whose order is awaited."""

from bot.core.cards.markup import Markup, bold, lines
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import hints
from bot.games.dungeon.cards.words import DungeonBoard
from rules.dungeon import lead, orders
from rules.dungeon.state import Company


def is_hireling(board: DungeonBoard, hero: int) -> bool:
    return hero >= board.state.players or board.seats[hero].user is None


def owner(t: Speech, board: DungeonBoard, hero: int) -> str:
    if is_hireling(board, hero) or (user := board.seats[hero].user) is None:
        return t.plain("dungeon-sheet.hireling")
    return user.name if board.seats[hero].person else f"🤖\u00a0{user.name}"


def deciding(board: DungeonBoard) -> list[int]:
    """The players who are awaited. The computer gives its orders last, and keeps nobody waiting."""
    state, company = board.state, board.state.company
    assert company
    awaited = orders.awaited(state, company) if state.fight else [company.leader]
    return [player for player in awaited if board.seats[player].person] or awaited


def squads(board: DungeonBoard, *, ordered: bool = False) -> list[list[int] | None]:
    """The heroes of each player who is awaited, or has `ordered` too; None for the whole party."""
    state, company = board.state, board.state.company
    if company is None:
        return [None]
    given = orders.given(state, company) if ordered else {}
    players = [*deciding(board), *(player for player in given if board.seats[player].person)]
    return [[at for at in state.standing if company.player_of(at) == p] for p in players]


def status(t: Speech, board: DungeonBoard, *, terse: bool = False) -> Markup:
    state, company = board.state, board.state.company
    if company is None or not board.live:
        return Markup()
    if state.fight:
        return _orders(t, board, company, terse=terse)
    leader = bold(board.name(t, company.leader))
    if company.request:
        hero = lead.at_risk(state, company.request)
        return t(
            "dungeon-lead.asked",
            name=leader,
            asker=board.name(t, company.queue[-1]),
            deed=state.heroes[hero].name if hero is not None else _deed(t, board, company.request),
            what="spell" if hero is None else "hero",
        )
    return t("dungeon-lead", name=leader, walks=lead.WALKS - company.walks)


def successor(t: Speech, board: DungeonBoard, company: Company) -> str:
    present = (player for player in company.queue[1:] if board.seats[player].person)
    return next((board.name(t, player) for player in present), "")


def _orders(t: Speech, board: DungeonBoard, company: Company, *, terse: bool) -> Markup:
    givers: dict[str, list[str]] = {}
    for player, order in company.orders.items():
        givers.setdefault(order, []).append(board.name(t, player))
    given = [f"{', '.join(names)} — {_deed(t, board, order)}" for order, names in givers.items()]
    awaited = [bold(board.name(t, player)) for player in deciding(board)]
    return lines(
        f"-# {t('dungeon-lead.ordered', order='; '.join(given))}" if given else "",
        f"-# {t('dungeon-lead.vote')}" if "retreat" in company.orders.values() else "",
        t("dungeon-lead.waiting" if terse else "dungeon-lead.awaited", names=awaited),
    )


def _deed(t: Speech, board: DungeonBoard, action: str) -> str:
    if action in ("attack", "turn", "talk", "retreat", "auto"):
        return t.plain(f"dungeon-ordered.{action}")
    return hints.label(t, board.state, action)
