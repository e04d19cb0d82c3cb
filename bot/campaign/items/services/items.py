"""Giving, taking, using and dropping: who may, and what the table is told."""

from bot.campaign.common.services.players import Players, ever_played, find_subject, key_of
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.stored import UNSIGNED
from bot.campaign.items.services import holdings
from bot.campaign.items.stored import PARTY, Holding, ItemMoved, Verb
from bot.campaign.items.views import CountForm, Held, ItemList, ItemView
from bot.campaign.scenes.services import rounds
from bot.core.services.words import one_line
from bot.core.views import Suggestion
from rules.core import search
from rules.core.belongings import Belonging
from rules.core.reference import Reference
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.core.wordforms import is_same_phrase

_THE_PARTY = (key_of(PARTY), "party", "the party", "отряд", "отряду", "партия", "партии")
_EVERYBODY = ("*", "all", "everybody", "everyone", "все", "всем")
_FALLEN_LISTED = 10


def give(work: CampaignWork, typed: str, to: str, count: int, note: str = "") -> None:
    """A GM gives from nowhere, and a player from what they have."""
    roster = Players.load(work)
    if work.is_gm:
        for target in _recipients(roster, to):
            grant(work, target, _named(work, typed, target), count, note)
    else:
        _pass(roster, _own_called(roster, typed, count), _owner_called(roster, to), count, note)


def grant(
    work: CampaignWork,
    target: Reference,
    holding: Holding,
    count: int = 1,
    note: str = "",
    source: Reference | None = None,
) -> None:
    """Something comes into the party's hands; as loot, if it has a `source`."""
    left = holdings.add(work, target, holding.but(note=work.signed(note)), count)
    event = ItemMoved(
        kind="item_looted" if source else "item_given",
        thing=Belonging(name=holding.name, gear=holding.gear, count=count, note=note.strip()),
        source=source,
        target=target,
        left=left,
        notify=_told(Players.load(work), target),
    )
    work.announce(event)


def listing(work: CampaignWork, who: str | int | None = None, page: int = 0) -> ItemList:
    """By default the caller's own. An owner is given by name, or by id."""
    roster = Players.load(work)
    if isinstance(who, int):
        owner = _owner(work, who)
    elif who:
        owner = _owner_called(roster, who, retired=True)
    else:
        owner = roster.usual().reference if roster.controlled() else PARTY
    held = [one for whose in dict.fromkeys((owner, PARTY)) for one in _seen(work, whose)]
    fallen = work.all(work.game.characters, retired=True)[-_FALLEN_LISTED:] if work.is_gm else []
    owners = [PARTY, *roster.everybody, *(row.reference for row in fallen)]
    return ItemList(owner, held, [one for one in owners if one != owner], page)


def show(work: CampaignWork, owner: int, token: str) -> ItemView:
    roster, held = Players.load(work), _find(work, owner, token)
    recipients = [one for one in (PARTY, *roster.everybody) if one.id != owner]
    return ItemView(held, _verbs(roster, held), recipients)


def count_form(work: CampaignWork, owner: int, token: str, verb: str, to: int) -> CountForm:
    held = _find(work, owner, token)
    return CountForm(held, _allowed(Players.load(work), held, verb), to)


def move(
    work: CampaignWork, owner: int, token: str, verb: str, to: int, count: int = 1, text: str = ""
) -> ItemList:
    roster, held = Players.load(work), _find(work, owner, token)
    match _allowed(roster, held, verb):
        case "take":
            _pass(roster, held, roster.acting(None).reference, count, text=text)
        case "give":
            _pass(roster, held, _owner_called(roster, key_of(_owner(work, to))), count, text=text)
        case _:
            left = holdings.remove(work, held, count)
            event = ItemMoved(
                kind="item_used" if verb == "use" else "item_dropped",
                thing=held.thing.but(count=count, note=""),
                source=held.owner,
                left=None if held.secret else left,
                text=text.strip(),
            )
            work.announce(event)
    return listing(work, owner or None)


def parse_count(typed: str) -> int:
    digits = "".join(typed.split())
    if not (digits.isascii() and digits.isdecimal() and int(digits)):
        raise Refusal("items-count", typed=typed)
    return int(digits)


def suggest(work: CampaignWork, typed: str) -> list[Suggestion]:
    roster = Players.load(work)
    owners = [PARTY, *roster.everybody] if work.is_gm else _own(roster)
    things = [one.thing for owner in owners for one in holdings.held_by(work, owner)]
    things += [Belonging(gear=key) for key in work.game.gear.catalogue(work) if work.is_gm]
    names = {spellings[0]: spellings for spellings in (_spellings(work, one) for one in things)}
    # A new name comes first, or the app would swap it for the nearest old one.
    fresh = [typed.strip()] if work.is_gm and typed.strip() else []
    found = dict.fromkeys([*fresh, *search.ranked(typed, names)])
    return [Suggestion(name[:100], "character", {"name": name}) for name in found]


def suggest_owners(work: CampaignWork, typed: str) -> list[Suggestion]:
    party = search.ranked(typed, {PARTY: _THE_PARTY[1:]})
    return work.game.suggest(work, typed) + [Suggestion(key_of(one), "party", {}) for one in party]


def _pass(
    roster: Players, held: Held, target: Reference, count: int, note: str = "", text: str = ""
) -> None:
    work = roster.work
    if target.is_same(held.owner):
        raise Refusal("items-same-owner")
    holding = holdings.holding_of(work, held)
    holdings.remove(work, held, count)
    # A private note does not pass with a thing that is handed over in the open.
    kept = UNSIGNED if held.secret and not (work.is_aside and target != PARTY) else holding.note
    left = holdings.add(work, target, holding.but(note=work.signed(note) or kept), count)
    event = ItemMoved(
        kind="item_given",
        thing=held.thing.but(count=count, note=note.strip()),
        source=held.owner,
        target=target,
        left=left,
        text=text.strip(),
        notify=_told(roster, target),
    )
    work.announce(event)


def _told(roster: Players, target: Reference) -> tuple[int, ...]:
    """Not an outsider to a private thread, whom a ping would let in."""
    scene = roster.work.scene_in(roster.work.here)
    near = not roster.work.is_aside or bool(scene and target.id in scene.body.cast)
    return roster.present([target]) if near and target != PARTY else ()


def _verbs(roster: Players, held: Held) -> tuple[Verb, ...]:
    gm, playing = roster.work.is_gm, bool(roster.controlled())
    if held.owner != PARTY:
        return ("give", "use", "drop") if gm or held.owner in _own(roster) else ()
    taking: tuple[Verb, ...] = ("take",) if playing else ()
    return (*taking, "give", "use", "drop") if gm or playing else ()


def _allowed(roster: Players, held: Held, verb: str) -> Verb:
    for one in _verbs(roster, held):
        if one == verb:
            if not roster.work.is_gm and held.owner != PARTY:
                roster.actors({held.owner.id})  # It notes a loan, for undoing.
            return one
    raise Refusal("not-yours")


def _own(roster: Players) -> list[Reference]:
    return [row.reference for row in roster.controlled()]


def _seen(work: CampaignWork, owner: Reference) -> list[Held]:
    return holdings.seen_of(work, owner, trusted=work.is_gm or owner.id in ever_played(work))


def _find(work: CampaignWork, owner: int, token: str) -> Held:
    for held in _seen(work, _owner(work, owner)):
        if held.token == token:
            return held
    raise Refusal("item-gone")


def _owner(work: CampaignWork, key: int) -> Reference:
    return work.fetch(work.game.characters, key).reference if key else PARTY


def _owner_called(roster: Players, typed: str, *, retired: bool = False) -> Reference:
    work, namesake = roster.work, any(fold(one.name) == fold(typed) for one in roster.everybody)
    if fold(typed) in _THE_PARTY and not namesake:
        return PARTY
    try:
        playing: Reference = roster.called(typed).reference
        return playing
    except Refusal:
        if not retired:
            raise
        everybody: list[Reference] = [row.reference for row in work.all(work.game.characters)]
        return find_subject(typed, everybody)


def _recipients(roster: Players, typed: str) -> list[Reference]:
    """A GM may name several, or everybody here, and each then gets as many."""
    if any(fold(one.name) == fold(typed) for one in roster.everybody):
        return [_owner_called(roster, typed)]
    if fold(typed) in _EVERYBODY:
        return [roster.characters[key].reference for key in rounds.cast_here(roster)]
    names = [one.strip() for one in typed.split(",") if one.strip()] or [typed]
    return [*dict.fromkeys(_owner_called(roster, one) for one in names)]


def _giver(roster: Players, typed: str) -> Reference:
    """The caller's usual character, unless only one of theirs here has such a thing."""
    work = roster.work

    def has(owner: Reference) -> bool:
        held = enumerate(holdings.held_by(work, owner))
        return bool(search.meant(typed, {at: _spellings(work, one.thing) for at, one in held}))

    having = [row for row in roster.at_hand(roster.controlled()) if has(row.reference)]
    row = roster.actors({having[0].id})[0] if len(having) == 1 else roster.acting(None)
    giver: Reference = row.reference
    return giver


def _own_called(roster: Players, typed: str, count: int) -> Held:
    work, piles = roster.work, dict[str, list[Held]]()
    for one in holdings.held_by(work, _giver(roster, typed)):
        piles.setdefault(_spellings(work, one.thing)[0], []).append(one)
    names = {key: _spellings(work, held[0].thing) for key, held in piles.items()}
    alike = [key for key in names if is_same_phrase(typed, key)]
    inflected = len(alike) == 1 and not search.meant(typed, names)
    unknown = Refusal("item-unknown", typed=typed)
    key = alike[0] if inflected else search.the_one(typed, names, str, unknown)
    # Of an open pile and a secret one: that which has enough, and then that which suits the place.
    return max(piles[key], key=lambda one: (one.thing.count >= count, one.secret == work.is_aside))


def _named(work: CampaignWork, typed: str, owner: Reference) -> Holding:
    """Only a whole name makes it the rules' own: a rusty knife is whatever the GM says."""
    name = one_line(typed)
    for gear in work.game.gear.catalogue(work):
        if fold(name) in map(fold, _spellings(work, Belonging(gear=gear))):
            return Holding(gear=gear)
    owned = [one.thing.name for one in holdings.held_by(work, owner)]
    alike = {one for one in owned if is_same_phrase(name, one)}  # Ten more `рублей` join `Рубли`.
    return Holding(name=alike.pop() if len(alike) == 1 else name)


def _spellings(work: CampaignWork, thing: Belonging) -> list[str]:
    """The first is in the caller's language."""
    if not (gear := work.game.gear.catalogue(work).get(thing.gear)):
        return [thing.name or thing.gear]
    return [gear.name[work.language], *gear.name.both, *gear.aliases]
