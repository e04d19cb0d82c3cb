"""A GM's changes to the campaign's rules."""

from collections.abc import Mapping

from bot.core.services.words import file_name
from bot.core.views import Notice
from bot.pbta.common.services import rulebooks
from bot.pbta.common.services.work import Work
from bot.pbta.house.stored import RulesChanged
from bot.pbta.house.views import Overview, RuleForm, RulePage
from rules.core import search
from rules.core.refusal import Refusal, require_offered
from rules.core.text import fold
from rules.pbta import editing, game_file
from rules.pbta.content import TEXT_LENGTH
from rules.pbta.rulebook import Rulebook, spellings


def overview(work: Work) -> Overview:
    return Overview("asked", work.is_gm)


def current(work: Work) -> Rulebook:
    work.require_gm()
    return work.book


def upload(work: Work, before: Rulebook, book: Rulebook, former: bytes) -> Overview:
    """Nothing is deleted, and the `former` file undoes it, so it asks for no confirmation."""
    if before != current(work):
        raise Refusal("pbta-rules-overtaken")
    withdrawn = _adopt(work, book).withdrawn
    lost = (
        *(name for key, name in before.stats.items() if key not in book.stats),
        *(one.label for key, one in before.attributes.items() if key not in book.attributes),
    )
    name = file_name(f"{work.require_campaign().body.name} before", "toml")
    return Overview(
        "replaced", for_gm=True, files=((name, former),), withdrawn=withdrawn, lost=lost
    )


def set_experience(work: Work, *, on_miss: bool) -> Overview:
    _adopt(work, game_file.revised(current(work), {"xp_on_miss": on_miss}))
    return overview(work)


def form_for(work: Work, kind: str, typed: str) -> RuleForm:
    """Only its whole name means one that there is. Any other is a new one's."""
    table = current(work).entries()[kind]
    names = {k: n for k, n in spellings(table).items() if fold(typed) in map(fold, n)}
    live = {key: spelt for key, spelt in names.items() if not table[key].withdrawn}
    if found := search.meant(typed, live or names):
        return form(work, kind, typed if typed in found else found[0])
    return RuleForm(kind, "", {"name": typed})


def form(work: Work, kind: str, key: str) -> RuleForm:
    book, language = current(work), work.table_language
    require_offered([kind], book.entries())
    if key not in book.entries()[kind]:
        return RuleForm(kind, "", {})
    if kind == "moves":
        boxes = editing.move_boxes(book, book.moves[key], language)
    else:
        boxes = editing.playbook_boxes(book, book.playbooks[key], language)
    if any(len(words) > TEXT_LENGTH for words in boxes.values()):
        raise Refusal("pbta-too-long-for-form")
    return RuleForm(kind, key, boxes)


def write(work: Work, kind: str, key: str, boxes: Mapping[str, str]) -> RulePage:
    require_offered([kind], current(work).entries())
    edit = editing.with_move if kind == "moves" else editing.with_playbook
    book, key = edit(work.book, key, boxes)
    _adopt(work, book)
    return RulePage(f"{kind}:{key}", editable=True)


def withdraw(work: Work, kind: str, key: str) -> Notice:
    table = current(work).entries().get(kind, {})
    require_offered([key], table)
    _adopt(work, game_file.revised(work.book, {kind: {key: {"withdrawn": True}}}))
    return Notice("pbta-withdrawn", {"name": table[key].name, "kind": kind})


def _adopt(work: Work, book: Rulebook) -> RulesChanged:
    before, home = work.book, work.require_campaign().home_id
    if book == before:
        raise Refusal("pbta-rules-unchanged")
    changed = [
        entry
        for kind, table in book.entries().items()
        for key, entry in table.items()
        if entry != before.entries()[kind].get(key)
    ]
    bare: dict[str, object] = {"moves": {}, "playbooks": {}, "unused": ()}
    event = RulesChanged(
        sheet=book.but(**bare) != before.but(**bare),
        written=tuple(one.name for one in changed if not one.withdrawn),
        withdrawn=tuple(one.name for one in changed if one.withdrawn),
    )
    rulebooks.adopt(work, book)
    if event != RulesChanged():  # Or only what is unused has changed.
        work.announce(event, channel_id=home)
    work.recheck_chores()
    return event
