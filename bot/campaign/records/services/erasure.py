"""Erasing one person from one campaign. Dice and the names in its story stay.

The long tables are gone through beforehand, a little at a time, while play goes on. The last
transaction sees to the short ones, and to whatever has been played since.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import partial
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, select
from sqlalchemy.orm import undefer

from bot.campaign.codex.tables import NoteRow, PageRow
from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CampaignRecord
from bot.campaign.desks.stored import Presence
from bot.campaign.items.tables import HoldingRow
from bot.campaign.npcs.tables import NpcRow
from bot.campaign.pictures.tables import UploadRow
from bot.campaign.posts.services import clippings
from bot.campaign.posts.services.keeping import post_slot
from bot.campaign.posts.stored import PostLetter
from bot.campaign.posts.tables import PostRow
from bot.campaign.records.services.scrubbing import values_in, without, words_in
from bot.campaign.records.stored.events import Erased
from bot.campaign.records.stored.traces import Traces
from bot.campaign.records.tables import ErasureRow
from bot.campaign.scenes.services import upkeep
from bot.campaign.scenes.stored.board import BoardLetter
from bot.campaign.scenes.stored.events import ClockSet
from bot.campaign.scenes.tables import ClockRow, SceneRow
from bot.campaign.undo.stored import Undone
from bot.core.letters import EntryLetter
from bot.core.services.journal import entry_slot
from bot.core.tables import JournalRow, MessageRow, OutboxRow, PictureRow
from bot.core.users import NOBODY
from bot.db.engine import lock
from bot.db.patches import Patch, drain_patches, has_changes
from bot.db.progress import Progress, silent

Step = Callable[[CampaignWork], None]
AT_ONCE = 50
"""Rows to a step. Every other writer may have to wait for one."""


def plan(work: CampaignWork, progress: Progress = silent) -> list[Step]:
    """What can be done before `leave`. A step may be taken twice."""
    traces = _traces(work, progress)
    steps: list[Step] = [partial(_remember, traces=traces)]
    for first in range(1, traces.last + 1, AT_ONCE):
        span = JournalRow.number.between(first, min(first + AT_ONCE - 1, traces.last))
        steps.append(partial(_scrub_entries, traces=traces, which=span))
    for table in work.game.records.cards:
        cards = _in_batches(work, work.own(table).with_only_columns(table.id))
        steps += [partial(_scrub_cards, traces=traces, table=table, keys=keys) for keys in cards]
    posts = _in_batches(work, _posts(work, traces))
    return steps + [partial(_scrub_posts, traces=traces, keys=keys) for keys in posts]


def leave(work: CampaignWork) -> None:
    campaign, session = work.require_campaign(), work.session
    lock(session, campaign.guild_id)  # It may be another server's, with play going on.
    session.refresh(campaign)
    key = (campaign.id, work.caller.user.id)
    if session.get(ErasureRow, key) is None:
        for step in plan(work):
            step(work)
    begun = session.get_one(ErasureRow, key)
    traces = _traces(work)
    _catch_up(work, traces, begun.body.last)
    work.game.records.scrub(work, traces)
    _scrub_records(work, traces)
    for keys in _in_batches(work, _posts(work, traces, begun.body.last)):
        _scrub_posts(work, traces, keys)
    _scrub_letters(work, traces)
    _scrub_pictures_and_npcs(work, traces.user_id)
    upkeep.forget(work, traces.user_id)
    drain_patches(session)  # Blanked words are no change to the game, and hold up no undoing.
    _step_out(work, traces)
    _scrub_entries(work, traces, JournalRow.number > traces.last)
    session.delete(begun)
    work.recheck_chores()


def _traces(work: CampaignWork, progress: Progress = silent) -> Traces:
    """Those that were found before, with any in the entries since."""
    campaign, user, session = work.require_campaign(), work.caller.user.id, work.session
    begun = session.get(ErasureRow, (campaign.id, user))
    traces, total = deepcopy(begun.body) if begun else Traces(user), work.next_number() - 1
    traces.characters |= {row.id for row in work.all(work.game.characters, user_id=user)}
    entries = _journal(work, JournalRow.number > traces.last).execution_options(yield_per=100)
    for entry in session.scalars(entries):
        event, traces.last = entry.event, entry.number
        traces.characters.update(_undone_characters(work, entry, user))
        if entry.user_id == user or event.is_by(user, traces.characters):
            traces.entries.add(entry.number)
        if isinstance(event, ClockSet):
            made = any(patch["before"] is None for patch in entry.patches)
            if entry.user_id == user and (made or event.clock.name not in traces.all_clocks):
                traces.clocks[event.clock.name] = f"#{entry.number}"
            traces.all_clocks.add(event.clock.name)
        work.game.records.trace(traces, entry)
        progress("reading", entry.number, total)
    work.game.records.trace_records(work, traces)
    own = {"campaign_id": campaign.id, "user_id": user}
    traces.portraits |= {*session.scalars(select(PictureRow.link).filter_by(**own))}
    traces.portraits |= {
        one.portrait for one in session.scalars(select(NpcRow.body).filter_by(**own))
    }
    traces.portraits.discard("")
    return traces


def _undone_characters(work: CampaignWork, entry: JournalRow, user: int) -> Iterator[int]:
    """One whose joining was undone has no row, and is known only by that undoing's patch."""
    for patch in entry.patches:
        theirs = (patch["before"] or {}).get("user_id") == user
        if theirs and patch["table"] == work.game.characters.__tablename__:
            yield patch["id"]


def _remember(work: CampaignWork, traces: Traces) -> None:
    campaign_id = work.require_campaign().id
    work.session.merge(ErasureRow(campaign_id=campaign_id, user_id=traces.user_id, body=traces))


def _journal(work: CampaignWork, which: ColumnElement[bool]) -> Select[JournalRow]:
    entries = select(JournalRow).where(work.own_journal, which).order_by(JournalRow.number)
    return entries.options(undefer(JournalRow.patches))


def _in_batches(work: CampaignWork, keys: Select[int]) -> Iterator[Sequence[int]]:
    found = work.session.scalars(keys).all()
    return (found[at : at + AT_ONCE] for at in range(0, len(found), AT_ONCE))


def _scrub_entries(work: CampaignWork, traces: Traces, which: ColumnElement[bool]) -> None:
    for entry in work.session.scalars(_journal(work, which)).all():
        event = traces.scrub(entry.event, theirs=entry.number in traces.entries)
        if event is not entry.event:
            entry.event = event
        if entry.user_id == traces.user_id:
            entry.user_id, entry.user_name = NOBODY.id, NOBODY.name
        if entry.confidant_id == traces.user_id:
            entry.confidant_id = None
        if entry.voided_by in traces.entries:
            entry.void_reason = ""
        # An undoing must not bring any of it back.
        patches = [
            without(one, _held(work, one, traces) | work.game.records.held(one, traces))
            for one in entry.patches
        ]
        if patches != entry.patches:
            entry.patches = patches


def _scrub_cards(
    work: CampaignWork, traces: Traces, table: type[CampaignRecord], keys: Collection[int]
) -> None:
    rows: Sequence[Any] = work.session.scalars(work.own(table).where(table.id.in_(keys))).all()
    for row in rows:
        if (body := traces.scrub(row.body)) is not row.body:
            row.body = body


def _catch_up(work: CampaignWork, traces: Traces, last: int) -> None:
    """The entries after that one, with the cards that they changed and the entries they undid."""
    entries = work.session.scalars(_journal(work, JournalRow.number > last)).all()
    patches = [patch for entry in entries for patch in entry.patches]
    for table in work.game.records.cards:
        keys = {patch["id"] for patch in patches if patch["table"] == table.__tablename__}
        _scrub_cards(work, traces, table, keys)
    undoings = (entry.event for entry in entries if isinstance(entry.event, Undone))
    undone = [number for event in undoings for number in event.numbers]
    _scrub_entries(work, traces, JournalRow.number.in_(undone))
    _scrub_entries(work, traces, JournalRow.number > last)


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


def _posts(work: CampaignWork, traces: Traces, since: int = 0) -> Select[int]:
    """Their own; and after that entry, any that may wear a portrait of theirs."""
    own = select(PostRow.id).filter_by(campaign_id=work.require_campaign().id)
    voices = PostRow.character_id.in_(traces.characters)
    worn = voices | PostRow.character_id.is_(None) if traces.portraits else voices
    return own.where((PostRow.user_id == traces.user_id) | (worn & (PostRow.after >= since)))


def _scrub_posts(work: CampaignWork, traces: Traces, keys: Collection[int]) -> None:
    """Their words that have not been posted yet now should not be."""
    session, own, some = work.session, work.require_campaign().id, PostRow.id.in_(keys)
    theirs = delete(PostRow).where(some).filter_by(user_id=traces.user_id).returning(PostRow.id)
    slots = [*map(post_slot, session.scalars(theirs))]
    for table in (MessageRow, OutboxRow):
        session.execute(delete(table).filter_by(campaign_id=own).where(table.slot.in_(slots)))
    for post in session.scalars(select(PostRow).where(some)).all():
        if post.character_id or post.body.portrait in traces.portraits:
            post.body = post.body.but(portrait="")


def _scrub_letters(work: CampaignWork, traces: Traces) -> None:
    session, campaign = work.session, work.require_campaign()
    slots = set(map(entry_slot, traces.entries))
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


def _scrub_pictures_and_npcs(work: CampaignWork, user_id: int) -> None:
    """An NPC that has spoken is part of the story, and keeps its name."""
    own, session = {"campaign_id": work.require_campaign().id, "user_id": user_id}, work.session
    for table in (PictureRow, UploadRow):
        session.execute(delete(table).filter_by(**own))
    for row in session.scalars(select(NpcRow).filter_by(**own)).all():
        if row.spoke_at:
            row.user_id, row.body = NOBODY.id, row.body.but(portrait="")
        else:
            session.delete(row)


def _step_out(work: CampaignWork, traces: Traces) -> None:
    """What changes in the game is one entry, so only what that touches becomes final."""
    campaign, user, roster = work.require_campaign(), traces.user_id, Players.load(work)
    campaign.body = campaign.body.but(gms=tuple(gm for gm in campaign.body.gms if gm.id != user))
    playing, names = roster.played_by(user), [row.body.name for row in roster.all_of(user)]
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
        first, *others = names or [""]
        recorded = nameless.record(Erased(retired=first, others=tuple(others)))
        if playing:
            work.publish(recorded)
    work.before_commit()


def _held(work: CampaignWork, patch: Patch, traces: Traces) -> set[str]:
    """The fields of a patch that hold something of theirs."""
    table, values = patch["table"], values_in(patch)
    found = {name for name in values if traces.user_id in values[name]}
    if table == ClockRow.__tablename__:
        return {name for name in values if traces.clocks.keys() & {*values[name]}}
    if table == work.game.characters.__tablename__ and patch["id"] in traces.characters:
        return found | words_in(patch) | {"user_name"} & values.keys()
    return found
