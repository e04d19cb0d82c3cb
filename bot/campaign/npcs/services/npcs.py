"""Remembering, finding and changing NPCs."""

from sqlalchemy import func, select

from bot.campaign.codex.services import namesakes
from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.npcs.stored import Npc
from bot.campaign.npcs.tables import NpcRow
from bot.campaign.npcs.views import NpcList, NpcSaved
from bot.core.services.words import one_line
from bot.core.views import Notice, Refused, Suggestion
from rules.core import search
from rules.core.refusal import Refusal
from rules.core.text import fold
from rules.core.words import tidied

MOST = 1000
_LISTED = 60


def known(work: CampaignWork) -> list[NpcRow]:
    """Those who spoke last come first."""
    own = select(NpcRow).filter_by(campaign_id=work.require_gm().id)
    return list(work.session.scalars(own.order_by(NpcRow.spoke_at.desc().nulls_last(), NpcRow.key)))


def speak(work: CampaignWork, name: str, portrait: str) -> Npc:
    """A post is never refused for want of room to remember its speaker."""
    npc = _tidy(name, portrait)
    if row := _save(work, npc):
        row.spoke_at = work.caller.at
        return npc.but(portrait=row.body.portrait)
    work.effects.asides.append(Refused("npc-unremembered", {"limit": MOST}))
    return npc


def check(work: CampaignWork, name: str) -> None:
    work.require_gm()
    name = _tidy(name).name
    _require_no_character(work, name)
    if not _named(work, name) and _count(work) >= MOST:
        raise Refusal("npcs-full", limit=MOST)


def add(work: CampaignWork, name: str, portrait: str = "") -> NpcSaved:
    """Or give a known one another portrait."""
    check(work, name)
    row = _save(work, _tidy(name, portrait))
    assert row
    return NpcSaved(row.body)


def rename(work: CampaignWork, typed: str, name: str) -> NpcSaved:
    row, name = _find(work, typed), _tidy(name).name
    _require_no_character(work, name)
    if _named(work, name) not in (None, row):
        raise Refusal("npc-taken", name=name)
    old, row.key, row.body = row.body.name, fold(name), row.body.but(name=name)
    namesakes.voice_renamed(work, old, name)
    return NpcSaved(row.body)


def remove(work: CampaignWork, typed: str) -> Notice:
    work.session.delete(row := _find(work, typed))
    return Notice("npc-removed", {"name": row.body.name})


def listing(work: CampaignWork) -> NpcList:
    rows = known(work)
    return NpcList([row.body for row in rows[:_LISTED]], len(rows))


def suggest(work: CampaignWork, typed: str, *, or_new: bool = False) -> list[Suggestion]:
    names = {row.body.name: [row.body.name] for row in known(work)}
    spoken = set(map(fold, names))
    silent = (one for one in namesakes.people(work) if fold(one) not in spoken) if or_new else ()
    names |= {name: [name] for name in silent}
    # A new name comes first, or the app would swap it for the nearest old one.
    fresh = [typed.strip()] if or_new and typed.strip() else []
    found = dict.fromkeys([*fresh, *search.ranked(typed, names)])
    return [Suggestion(name[:100], "character", {"name": name}) for name in found]


def new_row(work: CampaignWork, npc: Npc) -> NpcRow:
    campaign, user = work.require_gm(), work.caller.user
    row = NpcRow(campaign_id=campaign.id, key=fold(npc.name), user_id=user.id, body=npc)
    work.session.add(row)
    return row


def _tidy(name: str, portrait: str = "") -> Npc:
    return Npc(name=one_line(tidied("name", name)), portrait=tidied("portrait", portrait))


def _save(work: CampaignWork, npc: Npc) -> NpcRow | None:
    row = _named(work, npc.name)
    if row is None:
        return new_row(work, npc) if _count(work) < MOST else None
    if npc.portrait and npc.portrait != row.body.portrait:
        row.user_id, row.body = work.caller.user.id, row.body.but(portrait=npc.portrait)
    return row


def _named(work: CampaignWork, name: str) -> NpcRow | None:
    return work.session.get(NpcRow, (work.require_gm().id, fold(name)))


def _find(work: CampaignWork, typed: str) -> NpcRow:
    names = {row: [row.body.name] for row in known(work)}
    unknown = Refusal("npc-unknown", typed=typed)
    return search.the_one(typed, names, lambda row: row.body.name, unknown)


def _count(work: CampaignWork) -> int:
    own = NpcRow.campaign_id == work.require_gm().id
    return work.session.scalar(select(func.count()).where(own)) or 0


def _require_no_character(work: CampaignWork, name: str) -> None:
    """`/say` would take the name for the GM's own character."""
    if any(fold(row.body.name) == fold(name) for row in Players.load(work).controlled()):
        raise Refusal("npc-taken", name=name)
