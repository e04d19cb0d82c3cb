"""What awaits a GM in one campaign, and what a player owes in all of theirs and in matches."""

from dataclasses import replace

from sqlalchemy import select

from bot.campaign.common.services import links, lookup
from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.services import silence, undelivered
from bot.campaign.desks.views import Awaited, Desk, Task, TaskKind
from bot.campaign.posts.services import whispers
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import lost_scenes
from bot.campaign.scenes.stored.board import Board
from bot.campaign.scenes.tables import ClockRow, SceneRow
from bot.campaign.setup.tables import CampaignRow
from bot.core.services.hooks import MATCHES, AwaitingMatch
from bot.core.services.journal import entry_slot


def gm_desk(work: CampaignWork, page: int = 0) -> Desk:
    work.require_gm()
    clocks = tuple(row.body for row in work.all(ClockRow))
    boards = _boards(Players.load(work))
    awaited = tuple(
        Awaited(
            board.title,
            [member.subject.name for member in board.awaited],
            [silence.rounds_missed(work, scene, member.subject.id) for member in board.awaited],
        )
        for scene, board in boards.items()
        if board.awaited
    )
    scenes = tuple((scene.id, scene.body.title) for scene in boards)
    pause = work.require_campaign().body.pause_at(work.caller.at)
    return Desk("gm", gm_tasks(work, boards), page, clocks, awaited, scenes, pause)


def todo(work: CampaignWork, page: int = 0) -> Desk:
    campaigns = (
        select(CampaignRow).filter_by(guild_id=work.caller.guild_id).order_by(CampaignRow.id)
    )
    tasks = []
    for campaign in work.session.scalars(campaigns):
        there = lookup.enter(work, campaign)
        own = player_tasks(there)
        if there.is_gm and (waiting := gm_tasks(there)):
            home = links.to_channel(there, campaign.home_id)
            own.append(Task("desk", campaign.id, len(waiting), "", home))
        name = campaign.body.name
        tasks += [replace(task, place=" · ".join(filter(None, (name, task.place)))) for task in own]
    tasks += [_in_match(match) for one in MATCHES for match in one.awaiting(work)]
    return Desk("player", tasks, page)


def gm_tasks(work: CampaignWork, boards: dict[SceneRow, Board] | None = None) -> list[Task]:
    campaign, roster = work.require_campaign(), Players.load(work)
    boards = _boards(roster) if boards is None else boards
    home = links.to_channel(work, campaign.home_id)
    channels = [campaign.home_id, *(scene.thread_id for scene in boards)]
    first, last = work.game.rounds.tasks(work, "gm", channels)
    stuck = undelivered.stuck(work)
    full = (row for row in work.all(ClockRow) if row.body.filled >= row.body.size)
    return [
        *_mishaps(work, boards),
        *([Task("undelivered", campaign.id, len(stuck), "", home)] if stuck else ()),
        *_of_game(work, first),
        *_whispers(work),
        *(task for scene, board in boards.items() for task in _round(roster, scene, board)),
        *_of_game(work, last),
        *(Task("clock", campaign.id, row.id, row.body.name, home) for row in full),
    ]


def player_tasks(work: CampaignWork) -> list[Task]:
    roster, user = Players.load(work), work.caller.user.id
    tasks, last = work.game.rounds.tasks(work, "player", [])
    for scene, board in (_boards(roster) if roster.controlled() else {}).items():
        task = _in_scene(work, scene, "post")
        tasks += [
            replace(task, record=one.subject.id, name=one.subject.name, deadline=one.deadline)
            for one in board.awaited
            if one.user_id == user and one.owes_post and board.obstacle != "locked"
        ]
    return _of_game(work, tasks + last)


def _of_game(work: CampaignWork, tasks: list[Task]) -> list[Task]:
    return [replace(task, played=work.require_campaign().body.game) for task in tasks]


def _in_match(match: AwaitingMatch) -> Task:
    task = Task(f"match-{match.need}", 0, match.id, "", match.link, ", ".join(match.company))
    return replace(task, game=match.game, deadline=match.deadline)


def _boards(roster: Players) -> dict[SceneRow, Board]:
    return {scene: rounds.board(roster, scene) for scene in roster.work.all(SceneRow, open=True)}


def _whispers(work: CampaignWork) -> list[Task]:
    rows, campaign = whispers.unanswered(work), work.require_campaign()
    link = links.to_slots(work, [(entry_slot(row.number), row.channel_id) for row in rows])
    return [
        Task("whisper", campaign.id, row.number, row.user_name, link[entry_slot(row.number)])
        for row in rows
    ]


def _mishaps(work: CampaignWork, boards: dict[SceneRow, Board]) -> list[Task]:
    campaign = work.require_campaign()
    homeless = Task("homeless", campaign.id, campaign.id, "", links.to_channel(work, 0))
    lost = [_in_scene(work, scene, "lost") for scene in lost_scenes(work)]
    return [
        *([homeless] if campaign.home_id < 0 else lost),
        *(_in_scene(work, scene, one.obstacle) for scene, one in boards.items() if one.obstacle),
    ]


def _round(roster: Players, scene: SceneRow, board: Board) -> list[Task]:
    now, task = roster.work.caller.at, _in_scene(roster.work, scene, "masterpost")
    tasks = [
        replace(
            task,
            kind="overdue",
            record=one.subject.id,
            name=one.subject.name,
            deadline=one.deadline,
        )
        for one in board.overdue(now)
    ]
    for member in board.cast:
        presence, who = roster.characters[member.subject.id].presence, member.subject
        if presence.order and member.absent and not (member.posted or presence.benched):
            tasks.append(replace(task, kind="order", record=who.id, name=who.name))
    if board.ready:
        return [*tasks, task]
    return [*tasks, replace(task, wording="late-round")] if board.is_overdue(now) else tasks


def _in_scene(work: CampaignWork, scene: SceneRow, kind: TaskKind) -> Task:
    thread = links.to_channel(work, scene.thread_id)
    return Task(kind, scene.campaign_id, scene.id, "", thread, scene.body.title, scene.id)
