"""The moves that wait for a word from the GM.

A masterpost takes its round's moves off the desk, and its author is told which. A question stays
for one more round, and whatever is picked late comes back. Like the board, this is worked out each
time: a masterpost that wrote to those moves would be undone with any of them.
"""

from sqlalchemy import select

from bot.campaign.scenes.services import whereabouts
from bot.core.tables import JournalRow
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.services import prompts
from bot.kolmogorov.moves.stored.events import OptionPicked
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.kolmogorov.terms import Outcome

_RECENT = 1000  # Entries. Far more than two rounds of every open scene.


def of_round(work: Work, channel_id: int) -> list[PromptRow]:
    query = work.own(PromptRow).filter_by(channel_id=channel_id, kind="move")
    query = query.where(PromptRow.id > whereabouts.round_start(work, channel_id))
    return [row for row in work.session.scalars(query.order_by(PromptRow.id)) if needs_word(row)]


def picked(work: Work) -> dict[PromptRow, int]:
    """Moves with a pick that still waits, each with the masterpost that it has outlived, or 0."""
    recent = select(JournalRow).where(work.own_journal, JournalRow.kind == "option_picked")
    recent = recent.where(JournalRow.number > work.next_number() - _RECENT)
    places = recent.filter_by(voided_by=None).with_only_columns(JournalRow.id, JournalRow.number)
    found: dict[PromptRow, int] = {}
    bounds: dict[int, tuple[int, int]] = {}
    for key, number, channel in work.session.execute(places.add_columns(JournalRow.channel_id)):
        last, earliest = bounds[channel] = bounds.get(channel) or _bounds(work, channel)
        event = work.session.get_one(JournalRow, key).event if number > earliest else None
        if not isinstance(event, OptionPicked) or event.penetration:
            continue
        play, row = event.prompt.play, work.fetch(PromptRow, event.prompt.number)
        label = play.rules.options[play.picked[-1]].label
        if needs_word(row) and label in in_words(row) and (number > last or is_question(label)):
            found[row] = min(found.get(row, last), last if number < last else 0)
    return found


def in_words(row: PromptRow) -> list[Text]:
    """The picks that the bot cannot apply."""
    if not isinstance(row.body, MovePrompt):
        return []
    options = (row.body.play.rules.options[key] for key in row.body.play.picked)
    return [option.label for option in options if not option.effects]


def is_question(label: Text) -> bool:
    return any(words.endswith("?") for words in label.both)


def mark_covered(work: Work, masterpost: int) -> None:
    """The GM says that a masterpost has answered the questions that outlived it."""
    work.require_gm()
    rows = [row for row, outlived in picked(work).items() if outlived == masterpost > 0]
    if not rows:
        raise Refusal("gone")
    for row in rows:
        prompts.keep(work, row, row.body.but(answered=True))
        prompts.redraw(work, row)


def _bounds(work: Work, channel_id: int) -> tuple[int, int]:
    """The entry that last ended a round here, and the one before which nothing waits."""
    ends = select(JournalRow.number, JournalRow.kind).where(work.own_journal)
    ends = ends.filter_by(channel_id=channel_id, voided_by=None)
    ends = ends.where(JournalRow.kind.in_(("masterpost", "scene_closed")))
    latest = list(work.session.execute(ends.order_by(JournalRow.number.desc()).limit(2)))
    (last, kind), (before, _), *_ = *latest, (0, ""), (0, "")
    return last, last if kind == "scene_closed" else before


def needs_word(row: PromptRow) -> bool:
    """A dodge, a hit or a climb into a mech settles itself, unless it leaves the GM something."""
    prompt = row.body
    if not isinstance(prompt, MovePrompt) or prompt.answered:
        return False
    missed = prompt.play.outcome is Outcome.MISS and not prompt.request
    play = prompt.play
    applied = play.damage is not None or (play.roll is None and bool(play.result.effects))
    return bool(in_words(row)) or missed or not (prompt.host or applied)
