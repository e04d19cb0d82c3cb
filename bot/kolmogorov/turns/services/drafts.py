"""Keeping a GM's draft of a round, and reading its form. This is also its part of `/mydata`."""

import re
from collections.abc import Collection, Mapping

from sqlalchemy import delete, select

from bot.campaign.scenes.tables import SceneRow
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.turns.stored import RoundDraft
from bot.kolmogorov.turns.tables import RoundDraftRow
from rules.core.refusal import Refusal

# `#10 Anna: …`, with or without the name.
_HEADING = re.compile(r"^[^\S\n]*[#№](\d{1,9})\b(?:[^\n:.!?]{0,100}:)?", re.MULTILINE)


def load(work: Work, scene: SceneRow) -> RoundDraft:
    row = work.session.get(RoundDraftRow, _key(work, scene.id))
    draft, since = row.body if row else RoundDraft(), scene.body.since
    return (
        draft
        if draft.since == since
        else RoundDraft(text=draft.text, answers=draft.answers, since=since)
    )


def save(work: Work, scene_id: int, draft: RoundDraft) -> None:
    work.session.merge(RoundDraftRow(**_key(work, scene_id), body=draft))
    work.session.flush()


def discard(work: Work, scene_id: int) -> None:
    work.session.execute(delete(RoundDraftRow).filter_by(**_key(work, scene_id)))


def rewritten(draft: RoundDraft, typed: Mapping[str, str], moves: Collection[int]) -> RoundDraft:
    """A move has a box under its number; or if there are many, they share one."""
    boxes = {int(key): text for key, text in typed.items() if key.isdecimal()}
    answers = _by_heading(typed["answers"]) if "answers" in typed else draft.answers | boxes
    answers = {number: text.strip() for number, text in answers.items() if text.strip()}
    for number in answers.keys() - {*moves} - draft.answers.keys():
        raise Refusal("round-no-such-move", number=number)
    kept = {number: text for number, text in answers.items() if number in moves}
    return draft.but(text=typed.get("text", "").strip(), answers=kept)


def export(work: Work) -> dict[str, object]:
    own = select(RoundDraftRow.body).filter_by(user_id=work.caller.user.id)
    words = ({"text": one.text, "answers": one.answers} for one in work.session.scalars(own))
    return {"round_drafts": list(words)}


def erase(work: Work) -> None:
    work.session.execute(delete(RoundDraftRow).filter_by(user_id=work.caller.user.id))


def _by_heading(typed: str) -> dict[int, str]:
    before, *parts = _HEADING.split(typed)
    if before.strip():
        raise Refusal("round-no-heading")
    answers: dict[int, str] = {}
    for number, text in zip(map(int, parts[::2]), parts[1::2], strict=True):
        answers[number] = f"{answers.get(number, '')}\n{text.strip()}"
    return answers


def _key(work: Work, scene_id: int) -> dict[str, int]:
    campaign, user = work.require_campaign(), work.caller.user
    return {"campaign_id": campaign.id, "scene_id": scene_id, "user_id": user.id}
