"""Erasing one person from one campaign. Dice and the names in its story stay."""

from dataclasses import replace
from typing import Any

from sqlalchemy import delete, select
from sqlalchemy.orm import undefer

from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.stored import Presence
from bot.campaign.items.tables import HoldingRow
from bot.campaign.posts.services import clippings
from bot.campaign.posts.services.keeping import post_slot
from bot.campaign.posts.stored import PostLetter
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services import belongings
from bot.campaign.records.services.scrubbing import Traces, values_in, without, words_in
from bot.campaign.records.stored.events import Erased
from bot.campaign.scenes.services import upkeep
from bot.campaign.scenes.stored.board import BoardLetter
from bot.campaign.scenes.stored.events import ClockSet
from bot.campaign.scenes.tables import ClockRow, SceneRow
from bot.core.letters import EntryLetter
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow, MessageRow, OutboxRow
from bot.core.users import NOBODY
from bot.db.engine import lock
from bot.db.patches import Patch, drain_patches, has_changes


def leave(work: CampaignWork) -> None:
    campaign, session = work.require_campaign(), work.session
    lock(session, campaign.guild_id)  # It may be another server's, with play going on.
    session.refresh(campaign)
    journal = select(JournalRow).where(work.own_journal).order_by(JournalRow.number)
    journal = journal.options(undefer(JournalRow.patches))
    entries = list(session.scalars(journal))
    traces = _trace(work, entries)
    held_by_game = work.game.records.scrub(work, traces, entries)
    _scrub_journal(traces, entries)
    _scrub_records(work, traces)
    _scrub_posts_and_letters(work, traces)
    belongings.erase(work, traces.user_id)
    upkeep.forget(work, traces.user_id)
    drain_patches(session)  # Blanked words are no change to the game, and hold up no undoing.
    _step_out(work, traces)
    # An undoing must not bring any of it back.
    for entry in session.scalars(journal):
        patches = [
            without(one, _held(work, one, traces) | held_by_game(one)) for one in entry.patches
        ]
        entry.patches = entry.patches if patches == entry.patches else patches
    work.recheck_chores()


def _trace(work: CampaignWork, entries: list[JournalRow]) -> Traces:
    user = work.caller.user.id
    traces = Traces(user, {row.id for row in work.all(work.game.characters, user_id=user)})
    named: set[str] = set()
    for entry in entries:
        event = entry.event
        if entry.user_id == user or event.is_by(user, traces.characters):
            traces.entries.add(entry.number)
        if isinstance(event, ClockSet):
            made = any(patch["before"] is None for patch in entry.patches)
            if entry.user_id == user and (made or event.clock.name not in named):
                traces.clocks[event.clock.name] = f"#{entry.number}"
            named.add(event.clock.name)
    return traces


def _scrub_journal(traces: Traces, entries: list[JournalRow]) -> None:
    for entry in entries:
        entry.event = traces.scrub(entry.event, theirs=entry.number in traces.entries)
        if entry.user_id == traces.user_id:
            entry.user_id, entry.user_name = NOBODY.id, NOBODY.name
        if entry.confidant_id == traces.user_id:
            entry.confidant_id = None
        if entry.voided_by in traces.entries:
            entry.void_reason = ""


def _scrub_records(work: CampaignWork, traces: Traces) -> None:
    for character in work.all(work.game.characters, user_id=traces.user_id):
        character.body = traces.scrub(character.body, theirs=True)
    shared: list[Any] = [ClockRow, SceneRow, HoldingRow, PageRow]
    for row in (row for table in shared for row in work.all(table)):
        row.body = traces.scrub(row.body)
    campaign = work.require_campaign()
    campaign.body = campaign.body.but(agreement=traces.scrub(campaign.body.agreement))
    work.session.execute(delete(NoteRow).filter_by(campaign_id=campaign.id, user_id=traces.user_id))
    clippings.forget(work, traces.user_id)


def _scrub_posts_and_letters(work: CampaignWork, traces: Traces) -> None:
    """Their words that have not been posted yet now should not be."""
    session, campaign = work.session, work.require_campaign()
    slots = set(map(entry_slot, traces.entries))
    posts = select(PostRow).filter_by(campaign_id=campaign.id)
    theirs = (PostRow.user_id == traces.user_id) | PostRow.character_id.in_(traces.characters)
    for post in list(session.scalars(posts.where(theirs))):
        if post.user_id == traces.user_id:
            slots.add(slot := post_slot(post.id))
            session.execute(delete(MessageRow).filter_by(campaign_id=campaign.id, slot=slot))
            session.delete(post)
        else:
            post.body = post.body.but(portrait="")
    for row in list(session.scalars(select(OutboxRow).filter_by(guild_id=campaign.guild_id))):
        own, letter = row.campaign_id == campaign.id, row.letter
        if own and (row.slot in slots or isinstance(letter, BoardLetter)):
            session.delete(row)
        elif own and isinstance(letter, EntryLetter) and letter.entry.voided_by in traces.entries:
            row.letter = traces.scrub(letter.but(entry=letter.entry.but(void_reason="")))
        elif own and isinstance(letter, PostLetter):  # The words that it answers may be theirs.
            row.letter = letter.but(quoted="")
        elif own or letter.only_pings:
            row.letter = traces.scrub(letter)


def _step_out(work: CampaignWork, traces: Traces) -> None:
    """What changes in the game is one entry, so only what that touches becomes final."""
    campaign, user, roster = work.require_campaign(), traces.user_id, Players.load(work)
    campaign.body = campaign.body.but(gms=tuple(gm for gm in campaign.body.gms if gm.id != user))
    playing = roster.played_by(user)
    work.game.records.retire(work, playing.id if playing else None)
    for row in work.all(work.game.characters):
        if row.user_id == user:
            row.user_id, row.user_name, row.presence = NOBODY.id, NOBODY.name, Presence()
            work.relies_on(row, "retired", "presence")
        elif row.played_by == user:
            row.presence = row.presence.but(lent_to=None, returned=work.caller.at)
    work.session.flush()
    if has_changes(work.session):
        nameless = replace(work, caller=replace(work.caller, user=NOBODY))
        recorded = nameless.record(Erased(retired=playing.body.name if playing else ""))
        if playing:
            work.publish(recorded)
    work.before_commit()


def _held(work: CampaignWork, patch: Patch, traces: Traces) -> set[str]:
    """The fields of a patch that hold something of theirs."""
    table, values = patch["table"], values_in(patch)
    found = {name for name in values if traces.user_id in values[name]}
    if table == ClockRow.__tablename__:
        return {name for name in values if traces.clocks.keys() & {*values[name]}}
    # A character whose approval was undone is left only in that undoing's patch.
    if table == work.game.characters.__tablename__ and (
        patch["id"] in traces.characters or "user_id" in found
    ):
        return found | words_in(patch) | {"user_name"} & values.keys()
    return found
