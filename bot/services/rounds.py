"""Who has posted in a round, and who is awaited.

It is worked out from the journal and the posts each time. Writing it to the scene would make every
move depend on the one before.
"""

from collections.abc import Sequence
from datetime import timedelta

from sqlalchemy import func, select

from bot.db.campaigns import ClockRow, PostRow, PromptRow, SceneRow
from bot.db.ledger import JournalRow
from bot.messages.desks import BoardView, CastView
from bot.messages.events import CastSet
from bot.messages.prompts import MovePrompt
from bot.messages.rounds import Board, Member, Standing
from bot.services.roster import Roster
from bot.services.stage import require_scene, scene_in
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import field
from rules.kolmogorov.creation import require_offered

_NO_WORDS = {"personality": "", "history": "", "portrait": ""}


def board(roster: Roster, scene: SceneRow) -> Board:
    work, party, body = roster.work, roster.party, scene.body
    acted = _acted(work, scene)
    members = []
    for row in (row for key, row in roster.characters.items() if key in body.cast):
        presence = row.presence
        idle: Standing = "awaited"
        if presence.benched:
            idle = "benched"
        elif presence.is_away(work.caller.at) and not presence.lent_to:
            idle = "away"
        members.append(
            Member(
                subject=party.character(row.id),
                user_id=row.played_by,
                standing=acted.get(row.id, idle),
                character=row.body.but(**_NO_WORDS),
                mech=None if row.body.aboard is None else party.mechs[row.body.aboard],
                borrower=presence.lent_to.name if presence.lent_to else "",
            )
        )
    pace = work.require_campaign().body.pace
    return Board(
        title=body.title,
        round=body.round,
        deadline=body.began + timedelta(hours=pace) if pace else None,
        cast=tuple(members),
        clocks=tuple(row.body for row in work.all(ClockRow) if not row.body.secret),
        foes=tuple(field.sight(party, key) for key in party.standing),
    )


def show_board(work: Work) -> BoardView:
    return BoardView(board(Roster.load(work), require_scene(work)))


def has_moved(work: Work, scene: SceneRow, character_id: int) -> bool:
    """Whether the round has had a move of the character's own choosing."""
    query = work.own(PromptRow).filter_by(character_id=character_id, channel_id=scene.thread_id)
    made = work.session.scalars(query.where(PromptRow.id > scene.body.since))
    return any(
        not (row.body.request or row.body.play.rules.reaction)
        for row in made
        if isinstance(row.body, MovePrompt)
    )


def round_start(work: Work, channel_id: int) -> int:
    """The number of the entry that began the round; between scenes, of the last masterpost."""
    if scene := scene_in(work, channel_id):
        return scene.body.since
    last = select(func.max(JournalRow.number)).filter_by(
        channel_id=channel_id, kind="masterpost", voided_by=None
    )
    return work.session.scalar(last.where(work.own_journal)) or 0


def join_cast(work: Work, channel_id: int, character_id: int) -> None:
    """Whoever acts in a scene is in it."""
    scene = scene_in(work, channel_id)
    if scene and character_id not in scene.body.cast:
        scene.body = scene.body.but(cast=(*scene.body.cast, character_id))


def cast_here(roster: Roster) -> list[int]:
    if cast := anybody_here(roster):
        return cast
    raise Refusal("party-empty")


def anybody_here(roster: Roster) -> list[int]:
    """Those on the stage: a scene's cast, or between scenes the party, less the benched."""
    scene = scene_in(roster.work, roster.work.here)
    return [
        key
        for key, row in roster.characters.items()
        if not row.presence.benched and (scene is None or key in scene.body.cast)
    ]


def show_cast(work: Work) -> CastView:
    work.require_gm()
    scene, roster = require_scene(work), Roster.load(work)
    return CastView(scene.id, roster.require_party(), scene.body.cast)


def set_cast(work: Work, scene_id: int, chosen: Sequence[int]) -> CastView:
    work.require_gm()
    scene, roster = work.fetch(SceneRow, scene_id), Roster.load(work)
    require_offered(chosen, roster.characters)
    party = roster.subjects("character")
    cast = tuple(one for one in party if one.id in chosen)
    if set(chosen) != set(scene.body.cast):
        newcomers = roster.players(one for one in cast if one.id not in scene.body.cast)
        scene.body = scene.body.but(cast=tuple(one.id for one in cast))
        work.announce(CastSet(cast=cast, notify=newcomers), channel_id=scene.thread_id)
    return CastView(scene.id, party, scene.body.cast)


def _acted(work: Work, scene: SceneRow) -> dict[int | None, Standing]:
    since, thread = scene.body.since, scene.thread_id
    entries = select(JournalRow.character_id, JournalRow.kind).where(
        work.own_journal, JournalRow.number > since
    )
    entries = entries.filter_by(channel_id=thread, voided_by=None).order_by(JournalRow.number)
    acted: dict[int | None, Standing] = {
        character: "skipped" if kind == "skipped" else "posted"
        for character, kind in work.session.execute(entries)
    }
    posts = select(PostRow.character_id).filter_by(campaign_id=scene.campaign_id, channel_id=thread)
    for character in work.session.scalars(posts.where(PostRow.after >= since)):
        acted[character] = "posted"
    return acted
