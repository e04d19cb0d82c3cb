"""A player's absence, and what a GM may do about it. Only leaving the server acts by itself."""

from collections.abc import Collection
from datetime import timedelta
from typing import Literal

from bot.campaign.common.services.players import Players
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.common.tables import CharacterRecord
from bot.campaign.desks.stored import Presence, PresenceChanged
from bot.campaign.desks.views import PlayerView
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.tables import SceneRow
from bot.core.users import User
from rules.core.refusal import Refusal


def go_away(work: CampaignWork, days: int, order: str | None) -> None:
    """An order that is not restated stays as it was."""
    roster = Players.load(work)
    row, until = roster.own(), work.caller.at + timedelta(days=days)
    order = row.presence.order if order is None else order.strip()
    going = roster.all_of(row.user_id)
    for own in going:
        own.presence = own.presence.but(away_until=until, order=order)
    work.announce(_of_all("away", going).but(until=until, text=order))


def come_back(work: CampaignWork) -> None:
    """It also ends a loan and the bench: they were only for the absence."""
    roster = Players.load(work)
    gone = [row for row in roster.all_of(roster.own().user_id) if has_left(row)]
    if not gone:
        raise Refusal("not-away")
    for row in gone:
        was = row.presence
        # One whose absence has already run out has been back since then.
        lapsed = not (was.is_absent(work.caller.at) or was.lent_to)
        row.presence = Presence(returned=was.away_until if lapsed else work.caller.at)
        if was.benched:
            rounds.join_open_scenes(work, row.id)
    work.announce(_of_all("back", gone))


def _of_all(kind: Literal["away", "back"], rows: list[CharacterRecord]) -> PresenceChanged:
    first, *others = (row.reference for row in rows)
    return PresenceChanged(kind=kind, character=first, others=tuple(others))


def has_left(row: CharacterRecord) -> bool:
    """Whether `/back` has anything to end."""
    return row.presence.but(returned=None) != Presence()


def show_named(work: CampaignWork, who: str) -> PlayerView:
    work.require_gm()
    roster, scene = Players.load(work), work.scene_in(work.here)
    return _view(roster, roster.called(who), scene)


def show(work: CampaignWork, character: int, scene_id: int) -> PlayerView:
    return _view(*_load(work, character, scene_id))


def take_measure(work: CampaignWork, character: int, scene_id: int, typed: str) -> PlayerView:
    roster, row, scene = _load(work, character, scene_id)
    view = _view(roster, row, scene)
    measure = next((one for one in view.measures if one == typed), None)
    if measure is None:
        raise Refusal("not-offered")
    event = PresenceChanged(kind=measure, character=view.character)
    if measure == "order_applied":
        event = event.but(text=row.presence.order)
    elif measure == "recalled":
        row.presence = row.presence.but(lent_to=None, returned=work.caller.at)
        event = event.but(notify=(row.user_id,))  # What the character owes is theirs again.
    elif measure == "benched":
        row.presence = row.presence.but(benched=True)
    elif measure == "unbenched":
        unbench(work, row)
    stands_in = row.id if measure in ("skipped", "order_applied") else None
    work.announce(event, channel_id=_where_told(work, event, scene), character_id=stands_in)
    return _view(roster, row, scene)


def lend(work: CampaignWork, character: int, scene_id: int, user_id: int) -> PlayerView:
    roster, row, scene = _load(work, character, scene_id)
    view = _view(roster, row, scene)
    borrower = next((user for user in view.borrowers if user.id == user_id), None)
    if borrower is None:
        raise Refusal("not-offered")
    if own := roster.played_by(user_id):
        work.relies_on(own, "retired")
    unbench(work, row)
    row.presence = row.presence.but(lent_to=borrower)
    event = PresenceChanged(
        kind="lent", character=view.character, borrower=borrower, notify=(user_id,)
    )
    work.announce(event, channel_id=(where := _where_told(work, event, scene)))
    # The ping lets the borrower into each private thread where they are now awaited.
    for private in _private_scenes(work, row):
        if private.thread_id != where:
            work.relies_on(row, "presence.lent_to")
            work.announce(event, channel_id=private.thread_id)
    return _view(roster, row, scene)


def players_left(work: CampaignWork, users: Collection[int]) -> None:
    """Their characters go to the bench, or back to their own players, and the GMs are told."""
    for row in Players.load(work).characters.values() if users else ():
        if row.played_by not in users:
            continue
        event = PresenceChanged(kind="left", character=row.reference, notify=work.gm_ids)
        if row.presence.lent_to:
            row.presence = row.presence.but(lent_to=None, returned=work.caller.at)
            work.announce(event.but(kind="recalled"))
        else:
            row.presence = row.presence.but(benched=True)
            work.announce(event)


def unbench(work: CampaignWork, row: CharacterRecord) -> None:
    if row.presence.benched:
        rounds.join_open_scenes(work, row.id)
    row.presence = row.presence.but(benched=False, returned=work.caller.at)


def _load(
    work: CampaignWork, character: int, scene_id: int
) -> tuple[Players, CharacterRecord, SceneRow | None]:
    work.require_gm()
    roster = Players.load(work)
    if character not in roster.characters:
        raise Refusal("gone")
    scene = work.fetch(SceneRow, scene_id) if scene_id else None
    return roster, roster.characters[character], scene


def _view(roster: Players, row: CharacterRecord, scene: SceneRow | None) -> PlayerView:
    work = roster.work
    cast = rounds.board(roster, scene).cast if scene and scene.open else ()
    others = (User(id=one.user_id, name=one.user_name) for one in roster.characters.values())
    people = {user.id: user for user in (*others, *work.require_campaign().body.gms)}
    return PlayerView(
        character=row.reference,
        player=row.user_name,
        presence=row.presence,
        away=row.presence.is_away(work.caller.at),
        scene=scene.id if scene else 0,
        member=next((member for member in cast if member.subject.id == row.id), None),
        borrowers=[user for key, user in people.items() if key not in (row.user_id, row.played_by)],
        pending=[one.card for one in work.game.rounds.debts(work) if one.character == row.id],
        dying=work.game.rounds.is_dying(work, row.id),
        in_private_scene=bool(_private_scenes(work, row)),
        debts=tuple(
            one for one in work.game.rounds.tasks(work, "gm", [])[1] if one.debtor == row.id
        ),
    )


def _where_told(work: CampaignWork, event: PresenceChanged, scene: SceneRow | None) -> int:
    """Not in a private scene that is closed to whoever must hear of it."""
    where = scene.thread_id if scene else work.here
    return work.require_campaign().home_id if work.kept_out(event.notify, where) else where


def _private_scenes(work: CampaignWork, row: CharacterRecord) -> list[SceneRow]:
    scenes = work.all(SceneRow, open=True)
    return [scene for scene in scenes if scene.body.private and row.id in scene.body.cast]
