"""What a pick leaves behind: an item, or a debt in the codex. Each is named for its move."""

from bot.campaign.codex.services import writing
from bot.campaign.codex.tables import PageRow
from bot.campaign.common.stored import UNSIGNED, Signed
from bot.campaign.items.services import holdings, items
from bot.campaign.items.stored import Holding
from bot.campaign.records.services import log
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.sheets.tables import CharacterRow
from rules.core.reference import Reference
from rules.kolmogorov.content import Trace


def leave(work: Work, row: PromptRow, option: str) -> None:
    """It is an entry of its own, which is undone with the pick."""
    prompt = row.body
    assert isinstance(prompt, MovePrompt)
    if (trace := prompt.play.rules.options[option].leaves) is None:
        return
    there, actor = work.in_thread(row.channel_id), work.fetch(CharacterRow, prompt.play.actor.id)
    name = _names(prompt, trace)[work.table_language]
    work.relies_on(row, "body.play")
    if trace.kind == "item":
        items.grant(there, actor.reference, Holding(name=name))
    else:
        # Whoever typed the move's words must be able to erase them here too.
        made = log.find(there, prompt.number)
        own = not made.event.notify
        words = Signed(by=made.user.id, text=prompt.text) if own else UNSIGNED
        writing.begin(there, writing.Addition(name, words, topic="debt"))


def take_back(work: Work, prompt: MovePrompt) -> None:
    """A correction that changes a move's result takes back its picks, and what is left of them."""
    options = prompt.play.rules.options
    traces = (one.leaves for key, one in options.items() if key not in prompt.play.picked)
    names = {name for one in traces if one for name in _names(prompt, one).values()}
    if not names:
        return
    for page in (page for page in work.all(PageRow) if page.head.title in names):
        work.session.delete(page)
    for held in holdings.held_by(work, Reference(**dict(prompt.play.actor))):
        if held.thing.name in names:
            holdings.remove(work, held, held.thing.count)


def _names(prompt: MovePrompt, trace: Trace) -> dict[str, str]:
    whose = f"{prompt.play.actor.name[:30]}: " if trace.kind == "debt" else ""
    return {language: f"{whose}{name} (#{prompt.number})" for language, name in trace.name}
