"""A scene's board, its nudges, and choosing its cast."""

from bot.campaign.game_cards import cards_named, cards_of
from bot.campaign.scenes.stored.board import Admittance, Board, BoardLetter, Member, Nudge
from bot.campaign.scenes.stored.bodies import Clock
from bot.campaign.scenes.views import BoardView, CastView
from bot.campaign.setup.stored import Pause
from bot.core.cards.card import Button, Card, Choice, Colour, Menu, in_rows
from bot.core.cards.markup import Markup, bold, dotted, lines, moment, paragraphs, shorten
from bot.core.cards.routes import Action, Route
from bot.core.cards.speech import Speech

_MARKS = {
    "posted": "✅",
    "awaited": "⏳",
    "skipped": "⏭️",
    "away": "🌙",
    "benched": "🪑",
    "later": "▫️",
}


def board_card(t: Speech, view: BoardLetter | BoardView) -> Card:
    board = view.board
    game = cards_of(t)
    field, ways = game.field(t, board)
    if board.pause:
        status = pause_line(t, board.pause)
    elif board.all_posted:
        status = t("board.all-posted")
    elif board.ready:
        status = t("board.ready")
    elif board.turn and board.turn.is_gms:
        status = t("turn-call.gms-turn", names=[bold(one.name) for one in board.turn.up])
    elif board.cast and not board.awaited:
        status = t("board.all-absent")
    elif board.obstacle:
        status = t("board.unread" if board.obstacle == "unread" else "board.paused")
    elif board.deadline:
        status = t(
            "board.deadline", at=moment(board.deadline, "f"), left=moment(board.deadline, "R")
        )
    else:
        status = t("board.no-deadline")
    awaited_first = sorted(board.cast, key=lambda member: member.standing != "awaited")
    body = paragraphs(
        lines(f"### {t('board', round=board.round)}", status),
        lines(*(_member(t, member, board) for member in awaited_first)) or t("board.no-cast"),
        field,
        lines(*map(clock_line, board.clocks)),
    )
    buttons = [
        Button(t.plain("board.recap"), Route(Action.RECAP), emoji="📜"),
        Button(t.plain("board.desk"), Route(Action.DESK), emoji="✒️"),
        *ways,
        Button(t.plain("board.round"), game.round_route(0), emoji="🎬"),
    ]
    post = Button(t.plain("board.post"), Route(Action.SAY_FORM), "primary", "✍️")
    colour = Colour.GOOD if board.ready else Colour.NEUTRAL
    names = [shorten(member.subject.name, 24) for member in board.awaited]
    gist = dotted(
        t("board", round=board.round),
        t("board.awaited", names=names) if names and not board.pause else status,
    )
    # The cards that it names by number may be far up the thread.
    todo = Button(t.plain("desk.player"), Route(Action.TODO), "primary", "👉")
    owed = [todo] if any(member.owes for member in board.cast) else []
    rows = [buttons, *in_rows([post, *game.deeds(t, board), *owed])]
    return Card(body, board.title, colour=colour, rows=rows, gist=gist)


def nudge_card(t: Speech, nudge: Nudge) -> Card:
    left = moment(nudge.deadline, "R") if nudge.deadline else ""
    names = [bold(shorten(name, 40)) for name in nudge.names]
    if nudge.reason in ("turn", "gms-turn"):
        post = Button(
            t.plain("board.post"), Route(Action.SAY_FORM, nudge.character), "primary", "✍️"
        )
        row = [post] * bool(nudge.character) + cards_named(nudge.game).end_turn(t, nudge.seal)
        body = t(f"turn-call.{nudge.reason}", names=names)
        return Card(
            body,
            colour=Colour.MIXED,
            rows=[row],
            notify=nudge.notify,
            gist=t("turn-call", round=nudge.round),
        )
    button = {
        "deadline": Button(t.plain("board.recap"), Route(Action.RECAP), emoji="📜"),
        "resumed": Button(t.plain("story"), Route(Action.STORY), emoji="📜"),
        "overdue": Button(t.plain("board.desk"), Route(Action.DESK), emoji="✒️"),
    }.get(nudge.reason) or Button(
        t.plain("task-button.masterpost"), Route(Action.MASTERPOST_FORM, nudge.scene), "primary"
    )
    todo = [Button(t.plain("desk.player"), Route(Action.TODO))] * (nudge.reason == "deadline")
    whole = Button(
        t.plain("board.round"), cards_named(nudge.game).round_route(nudge.scene), emoji="🎬"
    )
    for_gm = nudge.reason not in ("deadline", "resumed") and whole.route != button.route
    body = t(f"nudge.{nudge.reason}", round=nudge.round, left=left, names=names)
    # A notification would show a time as its code.
    gist = t("nudge.soon", round=nudge.round) if nudge.reason == "deadline" else ""
    rows = [[button, *todo, *[whole] * for_gm]]
    return Card(body, colour=Colour.MIXED, rows=rows, notify=nudge.notify, gist=gist)


def admittance_card(t: Speech, letter: Admittance) -> Card:
    names = [Markup(f"<@{user}>") for user in letter.removed]
    return Card(t("cast.lingering", names=names), colour=Colour.MIXED)


def cast_card(t: Speech, view: CastView) -> Card:
    choices = [Choice(str(one.id), one.name, selected=one.id in view.cast) for one in view.party]
    menu = Menu(t.plain("cast.menu"), Route(Action.CAST, view.scene), choices, any_number=True)
    return Card(t("cast"), colour=Colour.GM, rows=[menu])


def pause_line(t: Speech, pause: Pause) -> Markup:
    return t("pause.until", at=moment(pause.until, "D")) if pause.until else t("pause.paused")


def clock_line(clock: Clock) -> Markup:
    segments = "▰" * clock.filled + "▱" * (clock.size - clock.filled)
    mark = "🔔" if clock.filled >= clock.size else "🕓"
    return Markup(f"{mark} {bold(clock.name)} {segments} {clock.filled}/{clock.size}")


def _member(t: Speech, member: Member, board: Board) -> Markup:
    mark, details = cards_of(t).on_board(t, member)
    cards = [f"#{one}" for one in member.owes[:5]]
    own = member.deadline if member.standing == "awaited" else None
    # The round waits for the answer, but the table should not wait for its player to give it.
    standing = "away" if cards and member.absent else member.standing
    heading = dotted(
        f"{_MARKS[member.standing]} {bold(shorten(member.subject.name, 40))}",
        t(f"standing.{standing}"),
        t("standing.owes-too" if member.owes_post else "standing.owes", cards=cards)
        if cards
        else "",
        t("desk.deadline", left=moment(own, "R")) if own and own != board.deadline else "",
        t("standing.lent", name=member.borrower) if member.borrower else "",
        mark,
    )
    return lines(heading, details and f"-# {details}")
