"""Keeping a GM's draft of a round, and reading its form. This is also its part of `/mydata`."""

import re
from collections.abc import Collection, Mapping

from sqlalchemy import delete, select

from bot.campaign.scenes.tables import SceneRow
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.turns.stored import RoundDraft
from bot.kolmogorov.turns.tables import RoundDraftRow
from rules.core.refusal import Refusal


def load(work: Work, scene: SceneRow) -> RoundDraft:
    row = work.session.get(RoundDraftRow, _key(work, scene.id))
    draft, since = row.body if row else RoundDraft(), scene.body.since
    if draft.since == since:
        return draft.but(sent=False)
    if draft.sent:
        return RoundDraft(since=since)
    return RoundDraft(text=draft.text, answers=draft.answers, since=since, stale=bool(draft.text))


def save(work: Work, scene_id: int, draft: RoundDraft) -> None:
    work.session.merge(RoundDraftRow(**_key(work, scene_id), body=draft))
    work.session.flush()


def rewritten(draft: RoundDraft, typed: Mapping[str, str], moves: Collection[int]) -> RoundDraft:
    """A move has a box under its number; or if there are many, they share one."""
    boxes = {int(key): text for key, text in typed.items() if key.isdecimal()}
    answers = _by_heading(typed["answers"], moves) if "answers" in typed else draft.answers | boxes
    answers = {number: text.strip() for number, text in answers.items() if text.strip()}
    for number in answers.keys() - {*moves} - draft.answers.keys():
        raise Refusal("round-no-such-move", number=number)
    kept = {number: text for number, text in answers.items() if number in moves}
    return draft.but(text=typed.get("text", "").strip(), answers=kept, stale=False)


def export(work: Work) -> dict[str, object]:
    own = select(RoundDraftRow.body).filter_by(user_id=work.caller.user.id)
    words = ({"text": one.text, "answers": one.answers} for one in work.session.scalars(own))
    return {"round_drafts": list(words)}


def erase(work: Work) -> None:
    work.session.execute(delete(RoundDraftRow).filter_by(user_id=work.caller.user.id))


def _by_heading(typed: str, moves: Collection[int]) -> dict[int, str]:
    """`#10 Anna: …`, with or without the name. A bare `10:` will do for a move of this round."""
    bare = "|".join(rf"(?={number}\b[^\n:.!?]{{0,30}}:\D)" for number in moves) or "(?!)"
    heading = rf"^[^\S\n]*(?:[#№]|{bare})(\d{{1,9}})\b(?:[^\n:.!?]{{0,30}}:)?"
    before, *parts = re.split(heading, typed, flags=re.MULTILINE)
    if before.strip():
        raise Refusal("round-no-heading")
    answers: dict[int, str] = {}
    for number, text in zip(map(int, parts[::2]), parts[1::2], strict=True):
        answers[number] = f"{answers.get(number, '')}\n{text.strip()}"
    return answers


def _key(work: Work, scene_id: int) -> dict[str, int]:
    campaign, user = work.require_campaign(), work.caller.user
    return {"campaign_id": campaign.id, "scene_id": scene_id, "user_id": user.id}
