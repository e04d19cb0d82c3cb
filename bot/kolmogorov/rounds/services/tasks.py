"""Prompts as the lines of a desk, each with a link to its card."""

from dataclasses import replace

from bot.campaign.common.services import links
from bot.campaign.desks.views import Task, TaskKind
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.journal import entry_slot
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.prompts import (
    AnyPrompt,
    LeavePrompt,
    MovePrompt,
    RequestPrompt,
    ThreatPrompt,
)
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.rounds.services import unanswered


def for_gm(work: Work, rows: list[PromptRow]) -> list[Task]:
    """Moves to answer, and leave to give."""
    if not rows:
        return []
    slots = [
        (entry_slot(row.body.rides or row.body.shown_on or row.id), row.channel_id) for row in rows
    ]
    link = links.to_slots(work, slots)
    titles = {scene.thread_id: scene.body.title for scene in work.all(SceneRow, open=True)}
    return [
        _about(work, row, link[slot], titles.get(channel_id, ""))
        for row, (slot, channel_id) in zip(rows, slots, strict=True)
    ]


def owed(roster: Roster, rows: list[PromptRow]) -> list[Task]:
    """One for each character from whom each of these awaits a pick or a roll."""
    work, tasks = roster.work, []
    for row, task in zip(rows, for_gm(work, rows), strict=True):
        for key in sorted(prompts.owed_by(row.body) & roster.characters.keys()):
            move = next((due.move for due in row.body.due if due.character.id == key), "")
            kind: TaskKind = "roll" if move or isinstance(row.body, RequestPrompt) else "pick"
            tasks.append(
                replace(
                    task,
                    kind="threat" if isinstance(row.body, ThreatPrompt) else kind,
                    name=roster.characters[key].body.name,
                    move=work.book.moves[move].name if move else task.move,
                    picks=(),
                    debtor=key,
                    wording="shield" if _only_shields(row.body, key) else None,
                )
            )
    return tasks


def _only_shields(prompt: AnyPrompt, key: int) -> bool:
    return isinstance(prompt, ThreatPrompt) and all(one.id != key for one in prompt.threat.victims)


def _about(work: Work, row: PromptRow, link: str, place: str) -> Task:
    prompt, task = row.body, Task("leave", row.campaign_id, row.id, "", link, place)
    if isinstance(prompt, MovePrompt):
        play = prompt.play
        return replace(
            task,
            kind="answer",
            name=play.actor.name,
            move=play.rules.name,
            outcome=play.outcome if play.roll else None,
            picks=tuple(unanswered.in_words(row)),
        )
    if isinstance(prompt, LeavePrompt | RequestPrompt):
        return replace(task, name=prompt.character.name, move=work.book.moves[prompt.move].name)
    if isinstance(prompt, ThreatPrompt):
        return replace(task, against=prompt.threat.blow.attacker.name)
    return task
