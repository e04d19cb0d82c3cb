"""What awaits a GM in one campaign, and what a player owes in all of theirs."""

from dataclasses import replace

from sqlalchemy import select

from bot.db.campaigns import CampaignRow, ClockRow, DraftRow, PromptRow, SceneRow
from bot.messages.desks import Desk, Task, TaskKind
from bot.messages.prompts import LeavePrompt, MovePrompt, RequestPrompt, ThreatPrompt
from bot.services import links, prompts, rounds, undelivered
from bot.services.journal import entry_slot
from bot.services.roster import Roster, draft_of
from bot.services.rulebooks import book_of
from bot.services.work import Work
from rules.kolmogorov import creation
from rules.kolmogorov.terms import Outcome

# A cost or a miss stalls its player until the GM speaks; a success can wait for the masterpost.
_URGENCY = {Outcome.PARTIAL: 0, Outcome.MISS: 0, Outcome.FULL: 1, None: 2}


def gm_desk(work: Work, page: int = 0) -> Desk:
    work.require_gm()
    clocks = tuple(row.body for row in work.all(ClockRow))
    return Desk("gm", gm_tasks(work), page, clocks)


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


def gm_tasks(work: Work) -> list[Task]:
    campaign, roster = work.require_campaign(), Roster.load(work)
    scenes = {scene.thread_id: scene for scene in work.all(SceneRow, open=True)}
    sheets = {row.submitted_as: row for row in work.all(DraftRow) if row.submitted_as}
    asked = [row for row in prompts.pending(work) if isinstance(row.body, LeavePrompt)]
    unanswered = _unanswered(work, [campaign.home_id, *scenes])
    places = [(entry_slot(number), campaign.home_id) for number in sheets]
    link = links.to_slots(work, places + _places([*asked, *unanswered]))

    tasks = [
        Task(
            "sheet", campaign.id, number, row.body.dossier.character.name, link[entry_slot(number)]
        )
        for number, row in sheets.items()
    ]
    about = [_about(work, row, link, scenes) for row in (*asked, *unanswered)]
    tasks += sorted(about, key=lambda task: (task.kind != "leave", _URGENCY[task.outcome]))
    for scene in scenes.values():
        board, thread = rounds.board(roster, scene), links.to_channel(work, scene.thread_id)
        task = Task("masterpost", campaign.id, scene.id, "", thread, board.title, scene.id)
        late = board.is_overdue(work.caller.at)
        missing = [one for one in board.cast if one.standing == "away"]
        for member in board.awaited if late else ():
            who = member.subject
            tasks.append(
                replace(task, kind="overdue", record=who.id, name=who.name, deadline=board.deadline)
            )
        for member in missing:
            if roster.row(member.subject).presence.order:
                tasks.append(
                    replace(task, kind="order", record=member.subject.id, name=member.subject.name)
                )
        if board.all_posted or late:
            tasks.append(task)
    home = links.to_channel(work, campaign.home_id)
    if stuck := undelivered.stuck(work):
        tasks.insert(0, Task("undelivered", campaign.id, len(stuck), "", home))
    full = (row for row in work.all(ClockRow) if row.body.filled >= row.body.size)
    return tasks + [Task("clock", campaign.id, row.id, row.body.name, home) for row in full]


def _unanswered(work: Work, channels: list[int]) -> list[PromptRow]:
    """A masterpost answers whatever was left."""
    found: list[PromptRow] = []
    for channel_id in dict.fromkeys(channels):
        query = work.own(PromptRow).filter_by(channel_id=channel_id, kind="move")
        query = query.where(PromptRow.id > rounds.round_start(work, channel_id))
        found += work.session.scalars(query.order_by(PromptRow.id))
    return [row for row in found if isinstance(row.body, MovePrompt) and _needs_word(row.body)]


def _needs_word(prompt: MovePrompt) -> bool:
    """A dodge or a shake-up settles itself on its card, unless it leaves something to the GM."""
    play = prompt.play
    in_words = any(not play.rules.options[key].effects for key in play.picked)
    open_ended = in_words or (play.outcome is Outcome.MISS and not prompt.request)
    return not prompt.answered and (open_ended or not prompt.host)


def player_tasks(work: Work) -> list[Task]:
    campaign, roster = work.require_campaign(), Roster.load(work)
    mine = {row.id: row for row in roster.controlled()}
    home, tasks = links.to_channel(work, campaign.home_id), []
    scenes = {scene.thread_id: scene for scene in work.all(SceneRow, open=True)} if mine else {}
    owed = [row for row in prompts.pending(work) if mine.keys() & prompts.owed_by(row.body)]
    link = links.to_slots(work, _places(owed))
    for row in owed:
        who = next(mine[key] for key in mine if key in prompts.owed_by(row.body))
        move = next((due.move for due in row.body.due if due.character.id == who.id), "")
        task = _about(work, row, link, scenes)
        kind: TaskKind = "roll" if move or isinstance(row.body, RequestPrompt) else "pick"
        kind = "threat" if isinstance(row.body, ThreatPrompt) else kind
        name = work.book.moves[move].name if move else task.move
        tasks.append(replace(task, kind=kind, name=who.body.name, move=name))
    for scene in scenes.values():
        board, thread = rounds.board(roster, scene), links.to_channel(work, scene.thread_id)
        tasks += [
            Task(
                "post",
                campaign.id,
                one.subject.id,
                one.subject.name,
                thread,
                board.title,
                scene.id,
                deadline=board.deadline,
            )
            for one in board.awaited
            if one.user_id == work.caller.user.id
        ]
    own = roster.played_by(work.caller.user.id)
    if own and creation.legal_new_traits(own.body, work.book):
        tasks.append(Task("trait", campaign.id, own.id, own.body.name, home))
    draft = draft_of(work, work.caller.user.id)
    if draft and not draft.submitted_as and (draft.body.note or not own):
        tasks.append(Task("draft", campaign.id, draft.id, "", home))
    return tasks


def _places(rows: list[PromptRow]) -> list[tuple[str, int]]:
    return [(entry_slot(row.body.host or row.id), row.channel_id) for row in rows]


def _about(work: Work, row: PromptRow, link: dict[str, str], scenes: dict[int, SceneRow]) -> Task:
    prompt, scene = row.body, scenes.get(row.channel_id)
    place = scene.body.title if scene else ""
    task = Task(
        "leave", row.campaign_id, row.id, "", link[entry_slot(prompt.host or row.id)], place
    )
    if isinstance(prompt, MovePrompt):
        play = prompt.play
        outcome = play.outcome if play.roll else None
        return replace(
            task, kind="answer", name=play.actor.name, move=play.rules.name, outcome=outcome
        )
    if isinstance(prompt, LeavePrompt | RequestPrompt):
        return replace(task, name=prompt.character.name, move=work.book.moves[prompt.move].name)
    return task
