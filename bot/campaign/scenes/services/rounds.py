"""Who has posted in a round, and who is awaited.

It is worked out from the journal and the posts each time. Writing it to the scene would make every
move depend on the one before.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import bindparam, func, select

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.posts.tables import PostRow
from bot.campaign.scenes.services import pauses
from bot.campaign.scenes.services.whereabouts import require_scene
from bot.campaign.scenes.stored.board import Board, Member, Standing, Turn
from bot.campaign.scenes.stored.events import CastSet
from bot.campaign.scenes.tables import ClockRow, SceneRow, UpkeepRow
from bot.campaign.scenes.views import BoardView, CastView
from bot.core.tables import JournalRow
from rules.core.refusal import Refusal, require_offered

Debts = dict[int, datetime]
"""When each prompt, by its number, called for somebody."""

# Built once, because every move has the board looked at again.
_HERE: dict[str, object] = {"campaign_id": bindparam("campaign"), "channel_id": bindparam("thread")}
_ENTRIES = (
    select(JournalRow.character_id, JournalRow.kind)
    .filter_by(**_HERE, voided_by=None)
    .where(JournalRow.number > bindparam("since"), JournalRow.character_id.is_not(None))
    .group_by(JournalRow.character_id, JournalRow.kind)
    .order_by(func.max(JournalRow.number))
)
_POSTS = (
    select(PostRow.character_id, PostRow.body)
    .filter_by(**_HERE)
    .where(PostRow.after >= bindparam("since"))
)


def board(roster: Players, scene: SceneRow) -> Board:
    """The one answer to who is awaited. Nudges, `/todo` and the desk all read it."""
    work, body = roster.work, scene.body
    acted, debts = _acted(work, scene), _debts(work, scene)
    turn = work.game.rounds.turn(work, scene)
    acted = _with_companions(roster, acted)
    acted = _in_turn(turn, acted) if turn else acted
    upkeep = work.session.get(UpkeepRow, scene.thread_id)
    campaign, now, pace = work.require_campaign().body, work.caller.at, pace_of(work, scene)
    allowed = pace and pace + body.extra
    due = partial(pauses.deadline, upkeep, pace=allowed, now=now, holidays=campaign.pauses)
    members = [
        _member(roster, scene, row, acted.get(key), debts.get(key, {}))
        for key, row in roster.characters.items()
        if key in body.cast or key in debts
    ]
    members = [_when_up(one, turn) for one in members] if turn else members
    members = [one.but(deadline=due(one.began or body.began)) for one in members]
    deadlines = (one.deadline for one in members if one.standing == "awaited" and one.deadline)
    return Board(
        title=body.title,
        round=body.round,
        deadline=min(deadlines, default=due(body.began)),
        cast=tuple(members),
        clocks=tuple(row.body for row in work.all(ClockRow) if not row.body.secret),
        obstacle=upkeep.body.obstacle if upkeep else None,
        pause=campaign.pause_at(now),
        turn=turn,
    )


def pace_of(work: CampaignWork, scene: SceneRow) -> timedelta:
    own = scene.body.pace
    return timedelta(hours=work.require_campaign().body.pace if own is None else own)


def _member(
    roster: Players, scene: SceneRow, row: CharacterRecord, acted: Standing | None, debts: Debts
) -> Member:
    work, presence = roster.work, row.presence
    absent = presence.is_absent(work.caller.at)
    idle: Standing = "benched" if presence.benched else "away" if absent else "awaited"
    posted = acted is not None or row.id not in scene.body.cast
    began = _began(work, scene, row, [] if not (posted or absent) else [*debts.values()])
    return Member(
        subject=row.reference,
        user_id=row.played_by,
        standing="awaited" if debts else acted or idle,
        borrower=presence.lent_to.name if presence.lent_to else "",
        posted=posted,
        owes=tuple(debts),
        absent=absent,
        began=began,
    )


def _began(
    work: CampaignWork, scene: SceneRow, row: CharacterRecord, calls: list[datetime]
) -> datetime | None:
    """Whoever is called with under a quarter of the round left gets a whole round's time."""
    presence, body = row.presence, scene.body
    back = None if presence.is_away(work.caller.at) else presence.away_until
    moments = (back, presence.returned, body.joined.get(row.id), min(calls, default=None))
    called = max(filter(None, moments), default=body.began)
    pace, holidays = pace_of(work, scene), work.require_campaign().body.pauses
    # Time on holiday has not run, so it brings nobody nearer to the end of the round.
    last_call = pauses.deadline(None, body.began, pace * 3 / 4, work.caller.at, holidays)
    return called if last_call and called > last_call else None


def _debts(work: CampaignWork, scene: SceneRow) -> dict[int, Debts]:
    here = [one for one in work.game.rounds.debts(work) if one.channel_id == scene.thread_id]
    calls = [one.card.number for one in here if one.called]
    times = {}
    if calls:
        made = select(JournalRow.number, JournalRow.at).where(JournalRow.number.in_(calls))
        times = dict(list(work.session.execute(made.where(work.own_journal))))
    debts: dict[int, Debts] = {}
    for key, _, card, _ in here:
        debts.setdefault(key, {})[card.number] = times.get(card.number, scene.body.began)
    return debts


def show_board(work: CampaignWork) -> BoardView:
    scene = require_scene(work)
    letter = work.game.rounds.board_letter(work, scene, board(Players.load(work), scene))
    return BoardView(letter.board)


def join_cast(work: CampaignWork, channel_id: int, character_id: int) -> None:
    """Whoever acts in a scene is in it."""
    scene = work.scene_in(channel_id)
    if scene:
        _join(work, scene, character_id)


def join_open_scenes(work: CampaignWork, character_id: int) -> None:
    """A newcomer, or one back from the bench, joins every scene that is the whole party's."""
    for scene in work.all(SceneRow, open=True):
        if not (scene.body.private or scene.body.left_out):
            _join(work, scene, character_id)


def _join(work: CampaignWork, scene: SceneRow, character_id: int) -> None:
    body = scene.body
    if character_id not in body.cast:
        joined = {**body.joined, character_id: work.caller.at}
        scene.body = body.but(cast=(*body.cast, character_id), joined=joined)


def cast_here(roster: Players) -> list[int]:
    if cast := anybody_here(roster):
        return cast
    raise Refusal("party-empty")


def require_in_cast(roster: Players, characters: Iterable[int], *, strict: bool = False) -> None:
    """Nobody can answer in a private scene that they cannot see. `strict` insists on a cast."""
    scene = roster.work.scene_in(roster.work.here)
    if scene and (scene.body.private if strict else scene.body.cast_only):
        for key in (key for key in characters if key not in scene.body.cast):
            raise Refusal("call-outside-cast", name=roster.characters[key].body.name)


def anybody_here(roster: Players) -> list[int]:
    """A scene's cast, or between scenes the party, less the benched."""
    scene = roster.work.scene_in(roster.work.here)
    return [
        key
        for key, row in roster.characters.items()
        if not row.presence.benched and (scene is None or key in scene.body.cast)
    ]


def show_cast(work: CampaignWork) -> CastView:
    work.require_gm()
    scene, roster = require_scene(work), Players.load(work)
    if not roster.characters:
        raise Refusal("party-empty")
    return CastView(scene.id, roster.everybody, scene.body.cast)


def set_cast(work: CampaignWork, scene_id: int, chosen: Sequence[int]) -> CastView:
    work.require_gm()
    scene, roster = work.fetch(SceneRow, scene_id), Players.load(work)
    require_offered(chosen, roster.characters)
    party = roster.everybody
    cast = tuple(one for one in party if one.id in chosen)
    if set(chosen) != set(scene.body.cast):
        newcomers = roster.players(one for one in cast if one.id not in scene.body.cast)
        for one in cast:
            _join(work, scene, one.id)
        others = (row for key, row in roster.characters.items() if key not in chosen)
        left_out = tuple(row.id for row in others if not row.presence.benched)
        scene.body = scene.body.but(cast=tuple(one.id for one in cast), left_out=left_out)
        work.announce(CastSet(cast=cast, notify=newcomers), channel_id=scene.thread_id)
    return CastView(scene.id, party, scene.body.cast)


def _acted(work: CampaignWork, scene: SceneRow) -> dict[int | None, Standing]:
    where = {"campaign": scene.campaign_id, "thread": scene.thread_id, "since": scene.body.since}
    acted: dict[int | None, Standing] = {
        character: "skipped" if kind == "skipped" else "posted"
        for character, kind in work.session.execute(_ENTRIES, where)
    }
    for character, post in work.session.execute(_POSTS, where):
        if not post.chatter:
            acted[character] = "posted"
    return acted


def _with_companions(
    roster: Players, acted: dict[int | None, Standing]
) -> dict[int | None, Standing]:
    """A round awaits a player once, however many characters of their own they have."""
    own = {key: row.user_id for key, row in roster.characters.items() if not row.presence.lent_to}
    posted = {user for key, user in own.items() if acted.get(key) == "posted"}
    return acted | {key: "posted" for key, user in own.items() if user in posted}


def _in_turn(turn: Turn, acted: dict[int | None, Standing]) -> dict[int | None, Standing]:
    """A post made out of turn counts for nothing, and a turn that passed without one is skipped."""
    return {one.character: acted.get(one.character, "skipped") for one in turn.gone}


def _when_up(member: Member, turn: Turn) -> Member:
    """Whoever is up has a whole round's time, and no post is asked of those who follow."""
    if any(one.character == member.subject.id for one in turn.up):
        return member.but(began=max(turn.began, member.began or turn.began))
    if member.owes_post:
        return member.but(standing="awaited" if member.owes else "later", posted=True)
    return member
