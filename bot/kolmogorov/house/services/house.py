"""A GM's changes to the campaign's rules."""

from collections.abc import Mapping

from bot.core.views import Notice, View
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.house.services import rulebooks
from bot.kolmogorov.house.stored import RulesChanged
from bot.kolmogorov.house.tables import HouseRulesRow
from bot.kolmogorov.house.views import HouseList, MoveForm, Proposal
from bot.kolmogorov.sheets.services import drafts
from bot.kolmogorov.sheets.tables import DraftRow
from rules.core.refusal import Refusal
from rules.kolmogorov import house, house_file
from rules.kolmogorov.house import HouseRules, Stranding
from rules.kolmogorov.lookup import find_move
from rules.kolmogorov.rulebook import Rulebook
from rules.kolmogorov.terms import Origin


def show(work: Work) -> HouseList:
    work.require_campaign()
    own = (key for key, one in work.book.entries().items() if one.origin is Origin.HOUSE_RULE)
    return HouseList([key for key in own if work.is_gm or not key.startswith("foes.")])


def current(work: Work) -> HouseRules:
    return rulebooks.house_rules(work.session, work.require_gm())


def upload(work: Work, before: HouseRules, rules: HouseRules) -> View:
    if before != current(work):
        raise Refusal("rules-overtaken")
    return _propose(work, rules)


def reset(work: Work) -> View:
    rules = current(work).reset()
    return _propose(work, rules, asks=True)


def move_form(work: Work, typed: str) -> MoveForm:
    work.require_gm()
    work.language = work.table_language  # Its boxes hold the words that the table reads.
    return MoveForm(find_move(typed, work.book))


def edit_move(work: Work, key: str, boxes: Mapping[str, str]) -> View:
    """Its words only: what it rolls and does is changed in the file."""
    rules, move = current(work), find_move(key, work.book)
    fields = move.model_dump(mode="json")
    fields |= {name: boxes.get(name, "") for name in ("name", "text")}
    for outcome in move.results:
        fields[outcome]["text"] = boxes.get(outcome, "")
    return _propose(work, house_file.revised(rules, {"moves": {move.id: fields}}))


def confirm(work: Work, seal: str) -> View:
    row = work.session.get(HouseRulesRow, work.require_gm().id)
    if row is None or seal != _seal(work, row.proposed):
        raise Refusal("rules-overtaken")
    return _adopt(work, row.proposed)


def _propose(work: Work, rules: HouseRules, *, asks: bool = False) -> View:
    """A change that strands nobody applies at once."""
    book = rules.book()
    house.check(book, work.book)
    entries, stranded = house.changed(work.book, book), _stranded(work, book)
    if not entries:
        raise Refusal("rules-unchanged")
    if not (asks or stranded):
        return _adopt(work, rules)
    campaign = work.require_campaign()
    row = HouseRulesRow(campaign_id=campaign.id, body=current(work), proposed=rules)
    work.session.merge(row)
    return Proposal([book.entries()[key].name for key in entries], stranded, _seal(work, rules))


def _adopt(work: Work, rules: HouseRules) -> Notice:
    campaign, book = work.require_campaign(), rules.book()
    entries, stranded = house.changed(work.book, book), _stranded(work, book)
    work.book = rulebooks.adopt(work.session, campaign, rules)
    for draft in work.all(DraftRow):
        dossier = draft.body.dossier.without_withdrawn(book)
        if dossier != draft.body.dossier:
            drafts.replace_draft(draft, draft.body.but(dossier=dossier))
    public = tuple(key for key in entries if not key.startswith("foes."))
    event = RulesChanged(entries=public, stranded=tuple(name for name, _ in stranded))
    work.announce(event, channel_id=campaign.home_id)
    work.recheck_chores()
    return Notice("rules-changed", {"count": len(entries)})


def _stranded(work: Work, book: Rulebook) -> list[tuple[str, list[Stranding]]]:
    roster = Roster.load(work)
    sheets = {row.user_id: (row.user_name, row.body.dossier) for row in work.all(DraftRow)}
    sheets |= {
        row.user_id: (row.user_name, roster.dossier(row)) for row in roster.characters.values()
    }
    return [
        (dossier.character.name or player, causes)
        for player, dossier in sheets.values()
        if (causes := house.strandings(dossier, work.book, book))
    ]


def _seal(work: Work, rules: HouseRules) -> str:
    """A button confirms one change to one state of the rules, and no other."""
    return f"{work.require_campaign().rules}-{rulebooks.digest(rules)}"
