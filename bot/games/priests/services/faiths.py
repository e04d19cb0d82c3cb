"""Building a faith, and founding it on a server."""

from collections.abc import Mapping, Sequence

from bot.core.services.words import one_line, prose
from bot.core.services.work import Work
from bot.core.views import Notice
from bot.games.priests.services import records
from bot.games.priests.stored import FaithLetter
from bot.games.priests.tables import FaithRow, FaithVersions
from bot.games.priests.views import FaithBuilder, FaithForm, FaithList, FaithPage, LastWord
from rules.adnd import faiths, reading
from rules.adnd.content import Faith
from rules.adnd.faiths import PARTS, Part
from rules.adnd.handbook import handbook
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

MOST_FAITHS = 10


def create(work: Work, name: str, deity: str | None) -> FaithBuilder:
    if len(records.callers(work, FaithRow)) >= MOST_FAITHS:
        raise Refusal("faith-too-many", limit=MOST_FAITHS)
    draft = faiths.sketch(_free_name(work, name), deity)
    records.add(work, row := FaithRow(body=FaithVersions(draft=draft)))
    return FaithBuilder(row.id, draft, PARTS[0])


def edit(work: Work, typed: str) -> FaithBuilder:
    return open_part(work, _key(work, typed), PARTS[0])


def open_part(work: Work, key: int, part: str) -> FaithBuilder:
    row = records.fetch(work, FaithRow, key)
    return FaithBuilder(key, row.body.draft, _known(part))


def open_form(work: Work, key: int, part: str) -> FaithForm:
    row = records.fetch(work, FaithRow, key)
    return FaithForm(key, row.body.draft, _known(part))


def pick(work: Work, key: int, part: str, field: str, values: Sequence[str]) -> FaithBuilder:
    row = records.fetch(work, FaithRow, key)
    return _redraft(row, faiths.pick(row.body.draft, field, values), part)


def write(work: Work, key: int, part: str, words: Mapping[str, str]) -> FaithBuilder:
    row = records.fetch(work, FaithRow, key)
    draft, text = row.body.draft, words.get("text", "")
    if part == "requirements":
        draft = faiths.require(draft, reading.read_minimums(text))
    elif part == "powers":
        draft = faiths.grant(draft, [one_line(line) for line in text.splitlines() if line.strip()])
    else:
        name = _free_name(work, words.get("name", ""), row)
        draft = draft.but(name=Text.same(name), ethos=Text.same(prose(text)))
    return _redraft(row, draft, part)


def found(work: Work, key: int) -> None:
    """Advice on balance is shown with it, and stops nobody."""
    row = records.fetch(work, FaithRow, key)
    draft = row.body.draft
    if lacking := faiths.missing(draft):
        raise Refusal("faith-unfinished", part=lacking[0])
    if row.body.founded == draft:
        raise Refusal("faith-unchanged")
    _free_name(work, draft.name.en, row)
    row.body = row.body.but(founded=draft)
    work.effects.removes_buttons = True
    work.post(FaithLetter(founder=row.user_name, faith=draft))


def show(work: Work, typed: str | None) -> FaithPage | FaithList:
    rows = records.on_server(work, FaithRow)
    pages = [FaithPage(faith) for faith in handbook().faiths.values()]
    pages += [FaithPage(row.body.founded, row.user_name) for row in rows if row.body.founded]
    if typed is None:
        return FaithList(pages)
    faith = records.look_up_faith(work, typed)
    return next(page for page in pages if page.faith == faith)


def ask_to_delete(work: Work, typed: str) -> LastWord:
    row = records.fetch(work, FaithRow, _key(work, typed), anyones=work.caller.is_admin)
    return LastWord("faith", row.id, row.body.draft.name.en)


def delete(work: Work, key: int) -> Notice:
    row = records.fetch(work, FaithRow, key, anyones=work.caller.is_admin)
    work.session.delete(row)
    return Notice("faith-deleted", {"name": row.body.draft.name})


def built_here(work: Work) -> dict[str, Text]:
    """The server's founded faiths, and the caller's drafts."""
    return {
        f"#{row.id}": faith.name
        for row in records.on_server(work, FaithRow)
        if (faith := row.body.draft if row.user_id == work.caller.user.id else row.body.founded)
    }


def _key(work: Work, typed: str) -> int:
    return int(records.find(typed, built_here(work), "faith-not-built").removeprefix("#"))


def _free_name(work: Work, typed: str, own: FaithRow | None = None) -> str:
    name = one_line(typed)
    taken = [one.name for one in handbook().faiths.values()]
    others = (row for row in records.on_server(work, FaithRow) if row is not own)
    taken += [row.body.founded.name for row in others if row.body.founded]
    if any(fold(name) == fold(spelling) for other in taken for spelling in other.both):
        raise Refusal("faith-name-taken", name=name)
    return name


def _redraft(row: FaithRow, draft: Faith, part: str) -> FaithBuilder:
    row.body = row.body.but(draft=draft)
    return FaithBuilder(row.id, draft, _known(part))


def _known(part: str) -> Part:
    if part not in PARTS:
        raise Refusal("not-offered")
    return part
