"""An NPC's voice, its page and what the game knows of it are one thing, joined by its name."""

from sqlalchemy import select

from bot.campaign.codex.stored import Heading, PageEdited
from bot.campaign.codex.tables import PageRow
from bot.campaign.codex.views import Namesake
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.npcs.tables import NpcRow
from bot.core.tables import JournalRow
from bot.db.patches import has_changes
from rules.core.refusal import Refusal
from rules.core.text import fold


def of(work: CampaignWork, head: Heading | None) -> Namesake:
    if head is None:
        return Namesake()
    voice = _voice(work, head.title)
    if work.is_gm:
        known = work.game.codex.known_as(work, head.title)
        return Namesake(voice is not None, voice.body.portrait if voice else "", known)
    # Or a player could fish for the faces of NPCs to come by naming pages after them.
    return Namesake(portrait=voice.body.portrait if voice and not head.maker else "")


def names(work: CampaignWork) -> list[str]:
    """Of all the voices and foes; and none, to a player."""
    if not work.is_gm:
        return []
    voices = select(NpcRow.body).filter_by(campaign_id=work.require_campaign().id)
    return [*(npc.name for npc in work.session.scalars(voices)), *work.game.codex.names(work)]


def people(work: CampaignWork) -> list[str]:
    """All whom a GM might speak as, though they have not spoken yet."""
    pages = (head.title for _, head in _headings(work) if head.topic == "person")
    return [*pages, *work.game.codex.names(work)]


def is_met(work: CampaignWork, name: str) -> bool:
    """Whether the players have heard that voice, or can see that foe."""
    voice = _voice(work, name)
    return bool(voice and voice.spoke_at) or work.game.codex.is_in_sight(work, name)


def page_renamed(work: CampaignWork, old: str, new: str) -> None:
    voice = _voice(work, old)
    if voice and _voice(work, new) not in (None, voice):
        raise Refusal("npc-taken", name=new)
    _rename(voice, new)
    work.game.codex.rename(work, old, new)


def voice_renamed(work: CampaignWork, old: str, new: str) -> None:
    """The voice itself is no part of the game, so only the rest makes an entry."""
    keys = [key for key, head in _headings(work) if fold(head.title) == fold(old)]
    rows = [work.fetch(PageRow, key) for key in keys]
    for row in rows:
        row.head = row.head.but(title=new)
    work.game.codex.rename(work, old, new)
    work.session.flush()
    if has_changes(work.session):
        event = PageEdited(kind="page_edited", page=next(iter(keys), 0), title=new)
        work.record(event.but(renamed=old), secret=True)


def follow_undoing(work: CampaignWork, undone: list[JournalRow], redone: list[JournalRow]) -> None:
    """A voice has no patches, so it is renamed by hand when a renaming is undone or redone."""
    for entry in redone or reversed(undone):
        if isinstance(event := entry.event, PageEdited) and event.renamed:
            old, new = (event.renamed, event.title) if redone else (event.title, event.renamed)
            voice = _voice(work, old)
            if _voice(work, new) in (None, voice):
                _rename(voice, new)
                work.session.flush()


def _rename(voice: NpcRow | None, name: str) -> None:
    if voice:
        voice.key, voice.body = fold(name), voice.body.but(name=name)


def _voice(work: CampaignWork, name: str) -> NpcRow | None:
    return work.session.get(NpcRow, (work.require_campaign().id, fold(name)))


def _headings(work: CampaignWork) -> list[tuple[int, Heading]]:
    heads = select(PageRow.id, PageRow.head).filter_by(campaign_id=work.require_gm().id)
    return [(key, head) for key, head in work.session.execute(heads)]
