"""The GM's sheet for a round, which is also the preview of their draft; and its form."""

from bot.campaign.posts.stored import Post
from bot.core.cards.card import MENU_LENGTH, Button, Card, Choice, Colour, Field, Form, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, shorten
from bot.core.cards.paging import Paged
from bot.core.cards.prose import opening, prose
from bot.core.cards.routes import Action, Route
from bot.kolmogorov.common.cards.gear import attack_line
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.moves.cards.moves import MARKS, move_title, verdict
from bot.kolmogorov.turns.views import (
    MOST_BOXES,
    FoeTurn,
    RoundForm,
    RoundMove,
    RoundSheet,
    order_of,
)
from rules.kolmogorov.plays import Play
from rules.kolmogorov.simulation import Plan

_LENGTH = 4000
_MENUS = 4
_POSTS_SHOWN = 8
_WORDS_SHOWN = 1600  # Characters of the players' prose, shared among their moves.


def sheet_card(t: Speech, view: RoundSheet) -> Card:
    draft = view.draft
    turn = (line for one in view.foes for line in _turn_lines(t, one, draft.spared))
    linked = f"[{t('masterpost.above')} ↗]({draft.link})" if draft.link else ""
    stale = f"⚠️ *{t('round.stale')}*" if draft.stale else ""
    written = lines(prose(draft.text, titles=True), linked)
    body = paragraphs(
        f"⚠️ {t('round.changed')}" if view.changed else "",
        *(_move(t, view, one) for one in view.moves),
        "" if view.moves else t("round.no-moves"),
        lines(*(_post(t, one) for one in view.posts[-_POSTS_SHOWN:])),
        f"⏳ {t('round.awaited', names=view.awaited)}" if view.awaited else "",
        lines(f"### {t('round.masterpost')}", stale, written) if written else "",
        lines(f"### {t('foes-turn')}", *turn) if view.foes else "",
    )
    paged, scene = Paged(view.foes, view.page, _MENUS), view.scene
    write, keep = (Route(Action.ROUND_FORM, scene, view.seal, then) for then in ("send", "keep"))
    if written or draft.answers:
        send = Route(Action.SEND_ROUND, scene, view.seal, str(view.round))
        label = t.plain("round.send" if written else "round.send-answers")
        buttons = [Button(label, send, "success"), Button(t.plain("round.edit"), keep)]
    else:
        buttons = [
            Button(t.plain("round.write"), write, "success"),
            Button(t.plain("round.draft"), keep),
        ]
    rows: list[Row] = [_orders(t, view, one) for one in paged.shown]
    rows.append([*buttons, *paged.buttons(t, Route(Action.ROUND, scene))])
    author = dotted(shorten(view.title, 100), t.plain("board", round=view.round))
    return Card(body, author, paged.footer, Colour.GM, rows=rows)


def sheet_form(t: Speech, view: RoundForm) -> Form:
    """A form hides the sheet on a phone, so it repeats each move."""
    sheet, moves = view.sheet, view.sheet.answerable
    answers = sheet.draft.answers
    if len(moves) <= MOST_BOXES:
        boxes = [_box(t, one, answers.get(one.prompt.number, "")) for one in moves]
    else:
        headed = (f"{_heading(one)}: {answers.get(one.prompt.number, '')}" for one in moves)
        typed = "\n".join(headed)[:_LENGTH]
        boxes = [Field("answers", t.plain("round.answers"), _LENGTH, typed, "", True, False)]
    label, hint = t.plain("round.masterpost"), t.plain("round.hint")
    boxes.append(Field("text", label, _LENGTH, sheet.draft.text, hint, True, False))
    recalled = paragraphs(*(_played(t, sheet, one) for one in moves))
    route = Route(Action.ROUND_WORDS, sheet.scene, view.seal, f"{view.then}:{sheet.round}")
    title = t.plain(f"round.form-{view.then}", round=sheet.round)
    return Form(title, route, boxes, recalled if len(boxes) <= MOST_BOXES else "")


def _box(t: Speech, move: RoundMove, typed: str) -> Field:
    prompt, play = move.prompt, move.prompt.play
    mark = f" {MARKS[play.outcome]}" if play.roll else ""
    label = f"#{prompt.number}{mark} {shorten(play.actor.name, 16)}: {play.rules.name[t.language]}"
    about = " · ".join(_picks(t, play))
    return Field(str(prompt.number), label, _LENGTH, typed, prompt.text, True, False, about)


def _post(t: Speech, post: Post) -> str:
    return f"✍️ {bold(shorten(post.speaker, 40))}: {opening(post.text, 80) or t('recap.message')}"


def _heading(move: RoundMove) -> str:
    name = "".join(one for one in move.prompt.play.actor.name if one not in ":.!?")
    return f"#{move.prompt.number} {shorten(name, 24)}"


def _move(t: Speech, view: RoundSheet, move: RoundMove) -> Markup:
    answer = view.draft.answers.get(move.prompt.number, "")
    return lines(
        _played(t, view, move, f" [↗]({move.link})"),
        f"-# {t('move.answered')}" if move.prompt.answered else "",
        answer and f"✒️ {prose(answer)}",
    )


def _played(t: Speech, view: RoundSheet, move: RoundMove, link: str = "") -> Markup:
    prompt, play = move.prompt, move.prompt.play
    words = opening(prompt.text, max(80, _WORDS_SHOWN // len(view.moves)))
    facts = dotted(
        f"#{prompt.number} {bold(shorten(play.actor.name, 40))}",
        move_title(t, play),
        verdict(t, play.roll) if play.roll else "",
        t("wounds", wounds=play.damage.wounds) if play.damage else "",
    )
    picks = (f"☑️ {t.of(play.rules.options[key].label)}" for key in play.picked)
    picking = f"-# {t('round.picking')}" if play.awaits_player else ""
    return lines(facts + link, words and f"> {words}", *picks, picking)


def _picks(t: Speech, play: Play) -> list[str]:
    return [play.rules.options[key].label[t.language] for key in play.picked]


def _turn_lines(t: Speech, turn: FoeTurn, spared: tuple[int, ...]) -> list[str]:
    foe = bold(shorten(turn.plan.foe.name, 40))
    strikes = [
        t("foe-order.strikes", foe=foe, target=shorten(target.name, 24), number=number)
        for number, target in turn.strikes.items()
        if number not in spared
    ]
    return [*strikes, f"{foe} {t(f'foe-order.{_wording(turn.plan)}', **_terms(t, turn.plan))}"]


def _orders(t: Speech, view: RoundSheet, turn: FoeTurn) -> Menu:
    strikes = [
        Choice(
            f"strike:{number}",
            t.plain(
                "foe-order.strike" if number in view.draft.spared else "foe-order.spare",
                number=number,
                target=target.name,
            ),
        )
        for number, target in turn.strikes.items()
    ]
    plans = [
        Choice(
            order_of(one),
            t.plain(f"foe-order.{_wording(one)}", **_terms(t, one)),
            attack_line(t, t.book.weapon(one.weapon).attack) if one.weapon and not one.band else "",
        )
        for one in turn.others
    ]
    route = Route(Action.ROUND_ORDER, view.scene, turn.plan.foe.id, str(view.page))
    placeholder = t.plain("foe-order.change", foe=shorten(turn.plan.foe.name, 60))
    return Menu(placeholder, route, [*strikes, *plans][:MENU_LENGTH])


def _wording(plan: Plan) -> str:
    if plan.act == "attack" and not plan.weapon:
        return "blow"
    return "move-all" if plan.act == "move" and not plan.target else plan.act


def _terms(t: Speech, plan: Plan) -> dict[str, object]:
    return {
        "target": shorten(plan.target.name, 24) if plan.target else "",
        "weapon": t.book.weapon(plan.weapon).name if plan.weapon else "",
        "band": t.plain(f"band.{plan.band}") if plan.band else "",
    }
