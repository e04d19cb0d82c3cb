"""What awaits a GM in one campaign, and what a player owes in all of theirs."""

from dataclasses import replace

from sqlalchemy import select

from bot.db.campaigns import CampaignRow, ClockRow, DraftRow, SceneRow
from bot.messages.desks import Awaited, Desk, Task, TaskKind
from bot.messages.rounds import Board
from bot.services import links, prompts, rounds, unanswered, undelivered
from bot.services import tasks as prompt_tasks
from bot.services.journal import entry_slot
from bot.services.roster import Roster, draft_of
from bot.services.rulebooks import book_of
from bot.services.work import Work
from rules.kolmogorov import creation
from rules.kolmogorov.terms import Outcome, Track

# A cost or a miss stalls its player until the GM speaks; a success can wait for the masterpost.
_URGENCY = {Outcome.PARTIAL: 0, Outcome.MISS: 0, Outcome.FULL: 1, None: 2}


def gm_desk(work: Work, page: int = 0) -> Desk:
    work.require_gm()
    clocks = tuple(row.body for row in work.all(ClockRow))
    boards = _boards(Roster.load(work))
    awaited = tuple(
        Awaited(board.title, [member.subject.name for member in board.awaited])
        for board in boards.values()
        if board.awaited
    )
    return Desk("gm", gm_tasks(work, boards), page, clocks, awaited)


def todo(work: Work, page: int = 0) -> Desk:
    campaigns = (
        select(CampaignRow).filter_by(guild_id=work.caller.guild_id).order_by(CampaignRow.id)
    )
    tasks = []
    for campaign in work.session.scalars(campaigns):
        there = work.in_campaign(campaign, book_of(work.session, campaign))
        own = player_tasks(there)
        if there.is_gm and (waiting := gm_tasks(there)):
            home = links.to_channel(there, campaign.home_id)
            own.append(Task("desk", campaign.id, len(waiting), "", home))
        name = campaign.body.name
        tasks += [replace(task, place=" · ".join(filter(None, (name, task.place)))) for task in own]
    return Desk("player", tasks, page)


def gm_tasks(work: Work, boards: dict[SceneRow, Board] | None = None) -> list[Task]:
    campaign, roster = work.require_campaign(), Roster.load(work)
    boards = _boards(roster) if boards is None else boards
    home, pending = links.to_channel(work, campaign.home_id), prompts.pending(work)
    tasks = []
    if stuck := undelivered.stuck(work):
        tasks.append(Task("undelivered", campaign.id, len(stuck), "", home))
    tasks += _sheets(work)
    tasks += [
        Task("dying", campaign.id, key, row.body.name, home)
        for key, row in roster.characters.items()
        if not row.body.left(Track.BODY, work.book)
    ]
    tasks += prompt_tasks.for_gm(work, [row for row in pending if row.kind == "leave"])
    tasks += _answers(work, [campaign.home_id, *(scene.thread_id for scene in boards)])
    for scene, board in boards.items():
        tasks += _round(roster, scene, board)
    tasks += prompt_tasks.owed(roster, pending)
    full = (row for row in work.all(ClockRow) if row.body.filled >= row.body.size)
    return tasks + [Task("clock", campaign.id, row.id, row.body.name, home) for row in full]


def player_tasks(work: Work) -> list[Task]:
    campaign, roster, user = work.require_campaign(), Roster.load(work), work.caller.user.id
    mine = {key for key, row in roster.characters.items() if row.played_by == user}
    home = links.to_channel(work, campaign.home_id)
    debts = [row for row in prompts.pending(work) if mine & prompts.owed_by(row.body)]
    owed = {task.record: task for task in prompt_tasks.owed(roster, debts) if task.debtor in mine}
    tasks = [replace(task, debtor=0) for task in owed.values()]
    for scene, board in (_boards(roster) if mine else {}).items():
        task = _in_scene(work, scene, "post")
        tasks += [
            replace(task, record=one.subject.id, name=one.subject.name, deadline=one.deadline)
            for one in board.awaited
            if one.user_id == user and one.owes_post
        ]
    own = roster.played_by(user)
    if own and creation.legal_new_traits(own.body, work.book):
        tasks.append(Task("trait", campaign.id, own.id, own.body.name, home))
    draft = draft_of(work, user)
    if draft and not draft.submitted_as and (draft.body.note or draft.body.withdrawn or not own):
        tasks.append(Task("draft", campaign.id, draft.id, "", home))
    return tasks


def _boards(roster: Roster) -> dict[SceneRow, Board]:
    return {scene: rounds.board(roster, scene) for scene in roster.work.all(SceneRow, open=True)}


def _sheets(work: Work) -> list[Task]:
    campaign = work.require_campaign()
    sheets = {row.submitted_as: row.body for row in work.all(DraftRow) if row.submitted_as}
    link = links.to_slots(work, [(entry_slot(number), campaign.home_id) for number in sheets])
    return [
        Task("sheet", campaign.id, number, draft.dossier.character.name, link[entry_slot(number)])
        for number, draft in sheets.items()
    ]


def _answers(work: Work, channels: list[int]) -> list[Task]:
    picked, campaign = unanswered.picked(work), work.require_campaign()
    rows = [row for channel_id in channels for row in unanswered.of_round(work, channel_id)]
    answers = prompt_tasks.for_gm(work, list(dict.fromkeys([*picked, *rows])))
    outlived = {number: row.channel_id for row, number in picked.items() if number}
    return sorted(answers, key=lambda task: _URGENCY[task.outcome]) + [
        Task("covered", campaign.id, number, "", links.to_channel(work, channel_id))
        for number, channel_id in outlived.items()
    ]


def _round(roster: Roster, scene: SceneRow, board: Board) -> list[Task]:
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
        presence, who = roster.row(member.subject).presence, member.subject
        if presence.order and member.absent and not (member.posted or presence.benched):
            tasks.append(replace(task, kind="order", record=who.id, name=who.name))
    if board.ready:
        return [*tasks, task]
    return [*tasks, replace(task, wording="late-round")] if board.is_overdue(now) else tasks


def _in_scene(work: Work, scene: SceneRow, kind: TaskKind) -> Task:
    thread = links.to_channel(work, scene.thread_id)
    return Task(kind, scene.campaign_id, scene.id, "", thread, scene.body.title, scene.id)
