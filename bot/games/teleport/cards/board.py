"""The card on which Teleport is played."""

from dataclasses import replace
from typing import Literal

from bot.core.cards.card import Button, Card, Colour, Row
from bot.core.cards.markup import Markup, dotted, escape, lines, paragraphs
from bot.core.cards.speech import Speech
from bot.games.common.cards.match_cards import Board
from bot.games.teleport.cards.daily import day_name
from bot.games.teleport.cards.station import KEYS, ending, move_text, overview, position_text
from rules.teleport.game import GAME, Moved, Raid
from rules.teleport.lessons import LESSONS
from rules.teleport.station import FIRST_CHARGE, Command

# The digit keys of the MK-61. The corners are dead keys, which keep the others in their places.
_KEYPAD = ((7, 8, 9), (4, 5, 6), (1, 2, 3))

RaidBoard = Board[Raid, Moved]


def board_card(t: Speech, board: RaidBoard) -> Card:
    raid, match = board.state, board.letter.match
    player = t.plain("teleport.coop") if match.open_to_all else board.name(t, 0)
    if raid.lesson:
        body = paragraphs(overview(t, raid.position, None), lines(_news(t, board), _coach(t, raid)))
    else:
        news = lines(_news(t, board), _hint(t, raid), _par_note(t, raid))
        body = lines(position_text(t, raid.position, raid.building.par), news)
    if board.live:
        body = lines(body, f"-# {t('teleport.legend')}", f"-# {t('teleport.rule')}")
    footer = dotted(
        t.plain("teleport.moves", moves=raid.moves) if raid.moves else "",
        t.plain("teleport.assisted") if raid.assisted else "",
        t.plain("teleport.unranked") if match.open_to_all or not raid.ranked else "",
    )
    colour = Colour.NEUTRAL if board.live else Colour.GOOD if raid.won else Colour.BAD
    rows = _keypad(t, board) if board.live else _afterwards(t, board)
    title = (t.plain("teleport"), player, _origin(t, raid))
    gist = "" if match.private else dotted(*map(escape, title))
    return Card(body, dotted(*title), footer, colour, rows=rows, gist=gist)


def summary(t: Speech, raid: Raid) -> str:
    place = t.plain("teleport.place", floor=raid.position.floor, charge=raid.position.charge)
    par = t.plain("teleport.par-short", par=raid.building.par) if raid.building.par else ""
    return " · ".join(filter(None, (_origin(t, raid), par, place)))


def _origin(t: Speech, raid: Raid) -> str:
    settings = raid.settings
    if settings.lesson:
        title = t.plain(f"teleport-lesson-{settings.lesson}")
        return t.plain("teleport-lesson", number=settings.lesson, count=len(LESSONS), title=title)
    if settings.day:
        return day_name(t, settings.day)
    if settings.seed:
        return t.plain("teleport.seed", seed=settings.seed, number=settings.number)
    return t.plain(f"teleport-difficulty.{settings.difficulty}")


def _news(t: Speech, board: RaidBoard) -> str:
    raid = board.state
    if raid.resigned:
        return "" if board.letter.notes else t("match-note.resigned", name=board.name(t, 0))
    if board.events:
        return move_text(t, board.events[-1], raid.position)
    if raid.position.status != "playing":
        return ending(t, raid.position)
    if raid.hint or board.letter.question or (raid.lesson and raid.moves):
        return ""
    if raid.lesson:
        return t(f"teleport-lesson-{raid.settings.lesson}.goal")
    return lines(f"-# {t('teleport.figures')}", t("teleport.goal"))


def _coach(t: Speech, raid: Raid) -> str:
    assert raid.lesson
    key = f"teleport-lesson-{raid.settings.lesson}"
    if raid.over:
        return t(f"{key}.passed") if raid.won else ""
    stage = raid.lesson.stage(raid.position)
    return f"🎓 {t(f'{key}.{stage}' if stage else 'teleport-lesson.astray')}"


def _hint(t: Speech, raid: Raid) -> str:
    if raid.hint is None:
        return ""
    best = raid.hint.best
    if best is None:
        return t("teleport-hint.doomed")
    key = Markup(f"{KEYS[best.line[0]]} **{best.line[0].value}**")
    code = "teleport-hint.wins" if best.charge > FIRST_CHARGE else "teleport-hint.escapes"
    return t(code, key=key, charge=best.charge)


def _par_note(t: Speech, raid: Raid) -> str:
    par, position = raid.building.par, raid.position
    if par is None:
        return "" if raid.over else t("teleport.par-pending")
    if par <= FIRST_CHARGE:
        return t("teleport.unwinnable")
    return t("teleport-end.par") if position.won and position.charge == par else ""


def _keypad(t: Speech, board: RaidBoard) -> list[Row]:
    raid = board.state
    legal = GAME.actions(raid, 0)
    hinted = raid.hint.best.line[0] if raid.hint and raid.hint.best else None

    def key(digit: int, label: str = "") -> Button:
        action = str(digit)
        if digit not in KEYS:
            return Button(action, board.move(action), emoji="▪️", disabled=True)
        return Button(
            label or action,
            board.move(action),
            "success" if digit == hinted else "primary",
            KEYS[Command(digit)],
            disabled=action not in legal,
        )

    teleport = key(Command.TELEPORT, t.plain("teleport.key", price=raid.position.room))
    # The day has one ranked attempt, which a stray tap must not spend.
    route = board.page("hint") if raid.settings.day and raid.ranked else board.own("hint")
    hint = Button(t.plain("teleport-hint"), route, emoji="💡", disabled=bool(raid.hint))
    aids = [_lesson_button(t, board, "restart", raid.settings.lesson) if raid.lesson else hint]
    if not (raid.moves or raid.lesson):
        # A third label would wrap the row on a phone, and shift the keys after the first move.
        aids = [
            replace(hint, label=""),
            replace(_lesson_button(t, board, "open", 1), style="primary"),
        ]
    return [*([key(digit) for digit in row] for row in _KEYPAD), [teleport, *aids]]


def _lesson_button(t: Speech, board: RaidBoard, label: str, number: int) -> Button:
    style: Literal["success", "secondary"] = "success" if label == "next" else "secondary"
    return Button(t.plain(f"teleport-lesson.{label}"), board.own(f"lesson:{number}"), style)


def _afterwards(t: Speech, board: RaidBoard) -> list[Row]:
    settings = board.state.settings
    if number := settings.lesson:
        onward = Button(t.plain("teleport-lesson.play"), board.own("new"), "success")
        if number + 1 in LESSONS:
            onward = _lesson_button(t, board, "next", number + 1)
        return [[_lesson_button(t, board, "restart", number), onward]]
    lessons = [] if board.state.won else [_lesson_button(t, board, "open", 1)]
    again = Button(t.plain("teleport.again"), board.own("again"))
    best_line = Button(t.plain("teleport-replay"), board.page("replay"))
    if not settings.day:
        return [
            [Button(t.plain("teleport.new"), board.own("new"), "primary"), again, best_line],
            lessons,
        ]
    share = [Button(t.plain("teleport-daily.share"), board.own("share"), "primary")]
    standings = Button(t.plain("teleport-daily.standings"), board.own("standings"))
    return [[*([] if settings.practice else share), standings], [again, best_line, *lessons]]
