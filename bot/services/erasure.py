"""Erasing one person from one campaign. Dice and the names in its story stay."""

from collections.abc import Iterator
from dataclasses import replace

from sqlalchemy import delete, select
from sqlalchemy.orm import undefer

from bot.db.campaigns import CharacterRow, ClockRow, DraftRow, PostRow, PromptRow
from bot.db.engine import lock
from bot.db.ledger import JournalRow, MessageRow, OutboxRow
from bot.db.patches import Patch, drain_patches, has_changes
from bot.messages import events
from bot.messages.letters import BoardLetter, EntryLetter, Nudge, PromptLetter, Summons
from bot.messages.prompts import MovePrompt
from bot.messages.table import Presence
from bot.services import bookkeeping, upkeep
from bot.services.journal import entry_slot
from bot.services.roster import Roster, draft_of
from bot.services.scrubbing import NOBODY, Traces, declared, without
from bot.services.sheets import withdraw
from bot.services.voices import post_slot
from bot.services.work import Work
from rules.core.model import Personal
from rules.kolmogorov.sheets import Character

_WORDS = {
    f"{column}.{name}"
    for column, model in (("body", Character), ("body", MovePrompt), ("presence", Presence))
    for name, kind in declared(model).items()
    if kind is Personal.WORDS
}


def leave(work: Work) -> None:
    campaign, session = work.require_campaign(), work.session
    lock(session, campaign.guild_id)  # It may be another server's, with play going on.
    session.refresh(campaign)
    journal = select(JournalRow).where(work.own_journal).order_by(JournalRow.number)
    journal = journal.options(undefer(JournalRow.patches))
    entries = list(session.scalars(journal))
    traces = _trace(work, entries)
    notes = {
        one.event.note
        for one in entries
        if isinstance(one.event, events.SheetEvent) and one.number in traces.entries
    } - {""}
    drafts = _drafts(work, traces, entries)
    _scrub_journal(traces, entries)
    _scrub_records(work, traces, notes)
    _scrub_posts_and_letters(work, traces)
    upkeep.forget(work, traces.user_id)
    drain_patches(session)  # Blanked words are no change to the game, and hold up no undoing.
    _step_out(work, traces)
    # An undoing must not bring any of it back.
    for entry in session.scalars(journal):
        patches = [without(one, _held(one, traces, drafts, notes)) for one in entry.patches]
        entry.patches = entry.patches if patches == entry.patches else patches
    work.stir()


def _trace(work: Work, entries: list[JournalRow]) -> Traces:
    user = work.caller.user.id
    traces = Traces(user, {row.id for row in work.all(CharacterRow, user_id=user)})
    named: set[str] = set()
    for entry in entries:
        event = entry.event
        # A move that a GM allowed, or an order that they applied, is in its player's words.
        moved = isinstance(event, events.MoveMade) and (
            event.prompt.play.actor.id in traces.characters or user in event.notify
        )
        ordered = (
            isinstance(event, events.PresenceChanged) and event.character.id in traces.characters
        )
        if entry.user_id == user or moved or ordered:
            traces.entries.add(entry.number)
        if isinstance(event, events.ClockSet):
            made = any(patch["before"] is None for patch in entry.patches)
            if entry.user_id == user and (made or event.clock.name not in named):
                traces.clocks[event.clock.name] = f"#{entry.number}"
            named.add(event.clock.name)
    return traces


def _drafts(work: Work, traces: Traces, entries: list[JournalRow]) -> set[int]:
    """Every draft that was ever theirs and that a patch may name."""
    own = (one for one in entries if one.user_id == traces.user_id)
    found = {one.event.draft for one in own if isinstance(one.event, events.SheetSubmitted)}
    found |= {row.id for row in work.all(DraftRow, user_id=traces.user_id)}
    return found | {
        patch["id"]
        for entry in entries
        for patch in entry.patches
        if patch["table"] == DraftRow.__tablename__
        and (patch["before"] or {}).get("user_id") == traces.user_id
    }


def _scrub_journal(traces: Traces, entries: list[JournalRow]) -> None:
    for entry in entries:
        entry.event = traces.scrub(entry.event, theirs=entry.number in traces.entries)
        if entry.user_id == traces.user_id:
            entry.user_id, entry.user_name = NOBODY.id, NOBODY.name
        if entry.confidant_id == traces.user_id:
            entry.confidant_id = None
        if entry.voided_by in traces.entries:
            entry.void_reason = ""


def _scrub_records(work: Work, traces: Traces, notes: set[str]) -> None:
    for character in work.all(CharacterRow, user_id=traces.user_id):
        character.body = traces.scrub(character.body, theirs=True)
    for prompt in work.all(PromptRow):
        prompt.body = traces.scrub(prompt.body)
    for clock in work.all(ClockRow):
        clock.body = traces.scrub(clock.body)
    for draft in (row for row in work.all(DraftRow) if row.body.note in notes):
        draft.body = draft.body.but(note="")


def _scrub_posts_and_letters(work: Work, traces: Traces) -> None:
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
        elif isinstance(letter, Nudge | Summons) or (
            own and isinstance(letter, EntryLetter | PromptLetter)
        ):
            row.letter = traces.scrub(letter)


def _step_out(work: Work, traces: Traces) -> None:
    """What changes in the game is one entry, so only what that touches becomes final."""
    campaign, user, roster = work.require_campaign(), traces.user_id, Roster.load(work)
    campaign.body = campaign.body.but(gms=tuple(gm for gm in campaign.body.gms if gm.id != user))
    if playing := roster.played_by(user):
        withdraw(roster, playing)
    if draft := draft_of(work, user):
        work.session.delete(draft)
    for row in work.all(CharacterRow):
        if row.user_id == user:
            row.user_id, row.user_name, row.presence = NOBODY.id, NOBODY.name, Presence()
            work.relies_on(row, "retired", "body.aboard", "presence")
        elif row.played_by == user:
            row.presence = row.presence.but(lent_to=None, returned=work.caller.at)
    work.session.flush()
    if has_changes(work.session):
        nameless = replace(work, caller=replace(work.caller, user=NOBODY))
        recorded = nameless.record(events.Erased(retired=playing.body.name if playing else ""))
        if playing:
            work.publish(recorded)
    bookkeeping.after_service(work)


def _held(patch: Patch, traces: Traces, drafts: set[int], notes: set[str]) -> set[str]:
    """The fields of a patch that hold something of theirs."""
    table, key, before, after = patch["table"], patch["id"], patch["before"] or {}, patch["after"]
    values = {name: [*_leaves([old, (after or {}).get(name)])] for name, old in before.items()}
    found = {name for name in values if traces.user_id in values[name]}
    if table == DraftRow.__tablename__:
        private = {"body.dossier", "user_name"} if key in drafts else set()
        return found | (private & values.keys()) | {n for n in values if notes & {*values[n]}}
    if table == ClockRow.__tablename__:
        return {name for name in values if traces.clocks.keys() & {*values[name]}}
    # A character whose approval was undone is left only in that undoing's patch.
    if table == CharacterRow.__tablename__ and (key in traces.characters or "user_id" in found):
        return found | {
            name for name in {*_WORDS, "user_name"} & values.keys() if any(values[name])
        }
    if table == PromptRow.__tablename__:
        if key in traces.entries:
            found |= {name for name in _WORDS & values.keys() if any(values[name])}
        copies = (side.get("body.sequels") for side in (before, after or {}))
        sequels = (one for side in copies if isinstance(side, list) for one in side)
        if any(one.get("portrait") and one["number"] in traces.entries for one in sequels):
            found.add("body.sequels")
    return found


def _leaves(node: object) -> Iterator[object]:
    if isinstance(node, dict | list):
        for part in node.values() if isinstance(node, dict) else node:
            yield from _leaves(part)
    else:
        yield node
