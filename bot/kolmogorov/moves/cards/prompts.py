"""The cards that wait for somebody, each with the sequels that it hosts."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.cards.card import ROWS_IN_CARD, Button, Card, Colour, Menu, Row, in_rows
from bot.core.cards.markup import dotted, lines, paragraphs
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action
from bot.core.cards.unembedded import gist_of
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.fights.cards.hits import hit_card, threat_card, threat_end
from bot.kolmogorov.moves.cards.gatherings import asked_terms, gathering_card
from bot.kolmogorov.moves.cards.moves import move_card
from bot.kolmogorov.moves.cards.reactions import call_button, route
from bot.kolmogorov.moves.stored.letters import PromptLetter
from bot.kolmogorov.moves.stored.prompts import (
    AnyPrompt,
    GatheringPrompt,
    HitPrompt,
    LeavePrompt,
    MovePrompt,
    RequestPrompt,
    ThreatPrompt,
)
from bot.kolmogorov.spoils.cards import beats_a_foe, spoils_button

_BEFORE_DAMAGE = ("failed", "certain", "dodged")


def letter_card(t: Speech, letter: PromptLetter) -> Card:
    return prompt_card(t, letter.prompt)


def prompt_card(t: Speech, prompt: AnyPrompt) -> Card:
    card, sequels = _own_card(t, prompt), [_own_card(t, one) for one in prompt.sequels]
    sections = (
        lines(
            f"-# ——— {dotted(f'#{one.number}', '' if prompt.kind == 'threat' else drawn.footer)}",
            drawn.body,
        )
        for one, drawn in zip(prompt.sequels, sequels, strict=True)
    )
    end = threat_end(t, prompt) if isinstance(prompt, ThreatPrompt) else ""
    rows = _shared_rows(prompt, [card, *sequels]) if sequels else card.rows
    return replace(
        card,
        body=paragraphs(card.body, *sections, end),
        footer=dotted(f"#{prompt.number}", card.footer, t.plain("edited") if prompt.edited else ""),
        rows=_with_spoils(t, prompt, rows),
        gist=gist_of(card) if sequels and isinstance(prompt, MovePrompt) else card.gist,
    )


def _with_spoils(t: Speech, prompt: AnyPrompt, rows: Sequence[Row]) -> Sequence[Row]:
    shown = (prompt, *prompt.sequels)
    changes = [
        *(change for one in shown if isinstance(one, MovePrompt) for change in one.play.changes),
        *(change for one in shown if isinstance(one, HitPrompt) for change in one.hit.changes),
    ]
    return [*rows, [spoils_button(t)]][:ROWS_IN_CARD] if beats_a_foe(t, changes) else rows


def _shared_rows(prompt: AnyPrompt, cards: list[Card]) -> list[Row]:
    """What is owed comes first. What does not fit is in `/todo`, and appears as room is made."""
    rows = [row for card in reversed(cards) for row in card.rows]
    past = _past_luck(prompt)
    buttons = [
        button
        for row in rows
        if not isinstance(row, Menu)
        for button in row
        if button.route.action is not Action.LUCK or button.route.record not in past
    ]
    owed = [one for one in buttons if one.route.action in (Action.PICK, Action.ANSWER_CALL)]
    menus = [row for row in rows if isinstance(row, Menu) and row.choices]
    return [*in_rows(owed), *in_rows([one for one in buttons if one not in owed]), *menus][
        :ROWS_IN_CARD
    ]


def _past_luck(prompt: AnyPrompt) -> set[int]:
    """A character's later roll ends their chance to spend Luck, as a hit does on its dodge."""
    past, rolled = set[int](), set[int]()
    for one in reversed((prompt, *prompt.sequels)):
        if isinstance(one, HitPrompt) and rolled.issuperset(who.id for who in one.hit.victims):
            past.add(one.number)
        elif isinstance(one, MovePrompt):
            past |= {one.number} if one.play.actor.id in rolled else set()
            rolled.add(one.play.actor.id)
    if isinstance(prompt, ThreatPrompt) and prompt.threat.stage not in _BEFORE_DAMAGE:
        past |= {one.number for one in prompt.sequels[:1] if one.kind == "move"}
    return past


def _own_card(t: Speech, prompt: AnyPrompt) -> Card:
    match prompt:
        case MovePrompt():
            return move_card(t, prompt)
        case HitPrompt():
            return hit_card(t, prompt)
        case ThreatPrompt():
            return threat_card(t, prompt)
        case RequestPrompt():
            return _request_card(t, prompt)
        case GatheringPrompt():
            return gathering_card(t, prompt)
    return _leave_card(t, prompt)


def _request_card(t: Speech, prompt: RequestPrompt) -> Card:
    move, terms = t.book.moves[prompt.move], asked_terms(t, prompt)
    heading = f"### 🎲 {t('request', name=prompt.character.name, move=move.name)}"
    status = t("request.rolled", number=prompt.rolled) if prompt.rolled else t("request.how")
    status = t("move.unneeded") if prompt.lapsed else status
    return Card(
        lines(quoted(prompt.text), heading, terms, f"-# {status}"),
        author=t.plain("request.author"),
        colour=Colour.GM,
        rows=[] if prompt.rolled or prompt.lapsed else [[call_button(t, prompt, prompt.move)]],
    )


def _leave_card(t: Speech, prompt: LeavePrompt) -> Card:
    reason = "leave" if prompt.why == "second" else f"leave-why.{prompt.why}"
    asked = t(reason, move=t.book.moves[prompt.move].name)
    if prompt.allowed is not None or prompt.lapsed:
        verdict = t("leave.allowed" if prompt.allowed else "leave.refused")
        verdict = t("move.unneeded") if prompt.lapsed else verdict
        # Once allowed, the words are on the move's own card.
        body = lines("" if prompt.allowed else quoted(prompt.text), asked, f"-# {verdict}")
        return Card(body, prompt.character.name)
    buttons = [
        Button(t.plain("leave.allow"), route(Action.LEAVE, prompt, "yes"), "success"),
        Button(t.plain("leave.refuse"), route(Action.LEAVE, prompt, "no")),
    ]
    body = lines(quoted(prompt.text), f"✋ {asked}", f"-# {t('leave.how')}")
    return Card(body, prompt.character.name, colour=Colour.MIXED, rows=[buttons])
