"""Opening and closing scenes, and the masterposts in them."""

from typing import Literal

from sqlalchemy import select

from bot.db.campaigns import PromptRow, Scene, SceneRow
from bot.db.ledger import JournalRow
from bot.messages.events import Masterpost, SceneClosed, SceneOpened
from bot.messages.prompts import RequestPrompt
from bot.messages.views import ProseForm
from bot.services import prompts
from bot.services.roster import Roster
from bot.services.stage import require_stage, scene_here, scene_in
from bot.services.words import one_line, prose
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov import harm
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.terms import Track

Posture = Literal["mounted", "on_foot"]


async def check_opening(work: Work, title: str) -> None:
    """Everything that could refuse, asked before a thread is made for nothing."""
    work.require_gm()
    one_line(title)


async def open_scene(
    work: Work, thread_id: int, title: str, text: str, posture: Posture | None
) -> None:
    """Open a scene in a thread, or reopen the one that was closed there."""
    campaign = work.require_gm()
    body = Scene(title=one_line(title))
    if scene := await scene_in(work, thread_id):
        if scene.open:
            raise Refusal("scene-already-open", title=scene.body.title)
        scene.open, scene.body = True, body
    else:
        work.session.add(SceneRow(campaign_id=campaign.id, thread_id=thread_id, body=body))
    roster = await Roster.load(work)
    party = roster.party
    for key, character in party.characters.items() if posture else ():
        drivable = character.mech and party.mechs[character.mech].left(Track.HULL, work.book)
        party = party.seat(key, character.mech if posture == "mounted" and drivable else None)
    roster.save(party)
    # A ping would add everybody to a private thread.
    invited = () if work.caller.in_private_thread else roster.subjects("character")
    event = SceneOpened(
        title=body.title, text=text.strip(), changes=party.changes, notify=roster.players(invited)
    )
    await work.announce(event, channel_id=thread_id)


async def close_scene(work: Work, text: str) -> None:
    work.require_gm()
    scene = await scene_here(work)
    if scene is None or not scene.open:
        raise Refusal("scene-closed" if scene else "close-outside-scene")
    scene.open = False
    for row in await prompts.pending(work):
        if row.channel_id == scene.thread_id and isinstance(row.body, RequestPrompt):
            row.pending = False
    freed = await _lift_bar(await Roster.load(work))
    await work.announce(SceneClosed(title=scene.body.title, text=text.strip(), freed=freed))


async def masterpost_form(work: Work) -> ProseForm:
    work.require_gm()
    await require_stage(work)
    return ProseForm("masterpost")


async def masterpost(work: Work, text: str) -> None:
    work.require_gm()
    await require_stage(work)
    roster = await Roster.load(work)
    freed = await _lift_bar(roster)
    present = select(JournalRow.user_id).where(
        work.own_journal, JournalRow.channel_id == work.caller.channel_id
    )
    users = {*await work.session.scalars(present.distinct()), *roster.players(freed)}
    players = roster.players(roster.subjects("character"))
    notify = tuple(user for user in players if user in users and user != work.caller.user.id)
    await work.announce(Masterpost(text=prose(text), freed=freed, notify=notify))


async def _lift_bar(roster: Roster) -> tuple[Subject, ...]:
    """Free the shaken, except from hits in other open scenes, which have their own masterposts."""
    work, before = roster.work, roster.party
    hits = [hit for character in before.characters.values() for hit in character.shaken_by]
    elsewhere = (
        select(PromptRow.number)
        .join(SceneRow, SceneRow.thread_id == PromptRow.channel_id)
        .where(PromptRow.campaign_id == work.require_campaign().id, PromptRow.number.in_(hits))
        .where(SceneRow.open, SceneRow.thread_id != work.caller.channel_id)
    )
    after = harm.lift_bar(before, set(await work.session.scalars(elsewhere)))
    roster.save(after)
    return tuple(
        before.character(key)
        for key, character in before.characters.items()
        if character.shaken_by and not after.characters[key].shaken_by
    )
