"""How often a move may be made, and when it must wait for a lull.

Uses in a scene or a fight are counted from the moves' own records, so an undone one is no use.
"""

from sqlalchemy import func, select

from bot.campaign.scenes.tables import SceneRow
from bot.core.tables import JournalRow
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.tables import FoeRow
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal
from rules.kolmogorov.plays import Play


def exceeded(roster: Roster, play: Play, channel_id: int) -> Refusal | None:
    """Why a declared move is one too many."""
    move, patient = play.rules, play.patient
    if move.limit == "hurt" and roster.party.sheet(patient).is_tended(move.id):
        return Refusal("move-tried", move=move.name, name=patient.name, kind=patient.kind)
    if move.limit not in ("scene", "fight"):
        return None
    work = roster.work
    since = (
        _scene_start(work, channel_id)
        if move.limit == "scene"
        else _fight_start(roster, channel_id)
    )
    query = work.own(PromptRow).filter_by(character_id=play.actor.id, channel_id=channel_id)
    for row in work.session.scalars(query.where(PromptRow.id > since)):
        made = row.body.play if isinstance(row.body, MovePrompt) else None
        if made and made.move == move.id and made.patient.is_same(patient):
            return Refusal("move-used", move=move.name, limit=move.limit, number=row.id)
    return None


def is_fighting(work: Work, character_id: int, channel_id: int) -> bool:
    """Whether a foe still stands here, or in another open scene that the character is in."""
    scenes = (one for one in work.all(SceneRow, open=True) if character_id in one.body.cast)
    channels = {channel_id, *(scene.thread_id for scene in scenes)}
    foes = (row for one in channels for row in work.all(FoeRow, channel_id=one, retired=False))
    return not all(row.body.ally or row.body.is_down(work.book) for row in foes)


def _scene_start(work: Work, channel_id: int) -> int:
    """Between scenes, each masterpost begins one."""
    if work.scene_in(channel_id):
        return _latest(work, "scene_opened", channel_id)
    return max(_latest(work, "masterpost", channel_id), _latest(work, "scene_closed"))


def _fight_start(roster: Roster, channel_id: int) -> int:
    """A fight in words alone lasts its scene."""
    work = roster.work
    if any(row.body.fight or not row.body.ally for row in roster.foes.values()):
        # An undoing may raise a foe of the fight before, which then has never ended.
        standing = (roster.foes[key].body.fight for key in roster.party.standing)
        return min(standing, default=max(row.body.fight for row in roster.foes.values()))
    return max(_scene_start(work, channel_id), _latest(work, "fight_ended", channel_id))


def _latest(work: Work, kind: str, channel_id: int | None = None) -> int:
    query = select(func.max(JournalRow.number)).filter_by(kind=kind, voided_by=None)
    if channel_id:
        query = query.filter_by(channel_id=channel_id)
    return work.session.scalar(query.where(work.own_journal)) or 0


def has_moved(work: Work, scene: SceneRow, character_id: int) -> bool:
    """Whether the round has had a move of the character's own choosing."""
    query = work.own(PromptRow).filter_by(character_id=character_id, channel_id=scene.thread_id)
    made = work.session.scalars(query.where(PromptRow.id > scene.body.since))
    return any(
        not (row.body.request or row.body.play.rules.reaction)
        for row in made
        if isinstance(row.body, MovePrompt)
    )
