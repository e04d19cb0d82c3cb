"""A round on one sheet: its moves, the GM's answers, the foes' turn and the masterpost."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from sqlalchemy import select

from bot.campaign.common.services import links
from bot.campaign.common.services.players import Players
from bot.campaign.posts.services import promoting
from bot.campaign.posts.stored import Post
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.services import rounds, scenes
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.journal import entry_slot
from bot.core.views import Notice, View
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import rulings
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.rounds.services import unanswered
from bot.kolmogorov.turns.services import drafts, foes
from bot.kolmogorov.turns.views import RoundForm, RoundMove, RoundSheet, order_of
from rules.core.refusal import Refusal, require_offered


def show(work: Work, scene_id: int, page: int = 0) -> RoundSheet:
    work, scene = _in_scene(work, scene_id)
    draft = drafts.load(work, scene)
    moves, posts = _moves(work, scene, draft.answers), _posts(work, scene)
    awaited = [one.subject.name for one in rounds.board(Players.load(work), scene).awaited]
    turns = foes.turns(work, [one.prompt for one in moves], draft, scene.body.since)
    body = scene.body
    return RoundSheet(scene.id, body.title, body.round, moves, posts, awaited, turns, draft, page)


def form(work: Work, scene_id: int, seal: int, then: str) -> RoundForm:
    return RoundForm(show(work, scene_id), seal, "send" if then == "send" else "keep")


def order(work: Work, scene_id: int, foe: int, chosen: str, page: int) -> RoundSheet:
    """Change what one foe does; or spare a hussar its strike-back, or not after all."""
    sheet = show(work, scene_id)
    turn, draft = next((one for one in sheet.foes if one.plan.foe.id == foe), None), sheet.draft
    strikes = {f"strike:{number}": number for number in (turn.strikes if turn else ())}
    require_offered([chosen], [*strikes, *map(order_of, (turn.plan, *turn.others) if turn else ())])
    if chosen in strikes:
        draft = draft.but(spared=tuple(set(draft.spared) ^ {strikes[chosen]}))
    else:
        draft = draft.but(orders={**draft.orders, foe: chosen})
    drafts.save(work, sheet.scene, draft)
    return show(work, scene_id, page)


def write(work: Work, scene_id: int, closes: int, typed: Mapping[str, str]) -> RoundSheet:
    sheet = _of_round(work, scene_id, closes)
    numbers = [one.prompt.number for one in sheet.moves]
    drafts.save(work, sheet.scene, drafts.rewritten(sheet.draft, typed, numbers))
    return show(work, scene_id)


def send(work: Work, scene_id: int, closes: int, seal: int | None) -> View:
    """With no masterpost written, only the answers go, and the round stays open."""
    sheet = _of_round(work, scene_id, closes)
    if has_changed(sheet, seal):
        return replace(sheet, changed=True)
    draft, there = sheet.draft, _in_scene(work, scene_id)[0]
    moves = {one.prompt.number for one in sheet.moves}
    answers = {number: text for number, text in draft.answers.items() if number in moves}

    def answer(work: Work) -> None:
        for number, text in sorted(answers.items()):
            rulings.answer(work, number, text)

    def riders(work: Work) -> None:
        foes.play(work, sheet.foes, draft)  # First, since an answer forgoes a strike-back.
        answer(work)

    if draft.text or draft.link:
        drafts.save(work, sheet.scene, draft.but(sent=True))
        scenes.masterpost(there, draft.text, link=draft.link, riders=riders)
        return Notice("round-sent")
    if not answers:
        raise Refusal("round-blank")
    answer(there)
    drafts.save(work, sheet.scene, draft.but(answers={}))
    return show(work, scene_id)


def has_changed(sheet: RoundSheet, seal: int | None) -> bool:
    return seal not in (None, sheet.seal)


def end_with_message(work: Work, message: int) -> View:
    """At once, unless something else would go out with it, which the GM must see first."""
    link, sheet = promoting.promote(work, message), show(work, 0)
    drafts.save(work, sheet.scene, sheet.draft.but(link=link))
    if sheet.foes or sheet.draft.text or sheet.draft.answers:
        return show(work, sheet.scene)
    return send(work, sheet.scene, sheet.round, None)


def _of_round(work: Work, scene_id: int, closes: int) -> RoundSheet:
    sheet = show(work, scene_id)
    if sheet.round != closes:
        raise Refusal("round-over", round=closes)
    return sheet


def _in_scene(work: Work, scene_id: int) -> tuple[Work, SceneRow]:
    work.require_gm()
    there = work.in_thread(work.fetch(SceneRow, scene_id).thread_id) if scene_id else work
    return there, require_scene(there)


def _posts(work: Work, scene: SceneRow) -> list[Post]:
    here = select(PostRow.body).filter_by(campaign_id=scene.campaign_id, channel_id=scene.thread_id)
    theirs = here.where(PostRow.after >= scene.body.since, PostRow.character_id.is_not(None))
    return [one for one in work.session.scalars(theirs.order_by(PostRow.id)) if not one.chatter]


def _moves(work: Work, scene: SceneRow, drafted: Collection[int]) -> list[RoundMove]:
    """This round's, after those from before that have a question open or an answer drafted."""
    here = work.own(PromptRow).filter_by(channel_id=scene.thread_id, kind="move")
    made = work.session.scalars(
        here.where((PromptRow.id > scene.body.since) | PromptRow.id.in_([*drafted]))
    )
    left = (row for row in unanswered.picked(work) if row.channel_id == scene.thread_id)
    rows = [
        row
        for row in sorted({*left, *made}, key=lambda row: row.id)
        if unanswered.needs_word(row) or not row.body.host
    ]
    slots = [entry_slot(row.body.rides or row.body.shown_on or row.id) for row in rows]
    link = links.to_slots(work, [(slot, scene.thread_id) for slot in slots])
    return [
        RoundMove(row.body, link[slot], unanswered.needs_word(row))
        for row, slot in zip(rows, slots, strict=True)
        if isinstance(row.body, MovePrompt)
    ]
