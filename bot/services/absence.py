"""A player's absence, and what a GM may do about it. Nothing here happens by itself."""

from datetime import timedelta

from bot.db.campaigns import CharacterRow, PromptRow, SceneRow
from bot.messages.desks import PlayerView, SettleView
from bot.messages.events import PresenceChanged
from bot.messages.table import Presence, User
from bot.services import prompts, rounds
from bot.services.roster import Roster
from bot.services.stage import scene_in
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.kolmogorov.terms import Track


def go_away(work: Work, days: int, order: str | None) -> None:
    """An order that is not restated stays as it was."""
    roster = Roster.load(work)
    row, until = roster.own(), work.caller.at + timedelta(days=days)
    order = row.presence.order if order is None else order.strip()
    row.presence = row.presence.but(away_until=until, order=order)
    character = roster.party.character(row.id)
    work.announce(PresenceChanged(kind="away", character=character, until=until, text=order))


def come_back(work: Work) -> None:
    """It also ends a loan and the bench: they were only for the absence."""
    roster = Roster.load(work)
    row = roster.own()
    was = row.presence
    if was.but(returned=None) == Presence():
        raise Refusal("not-away")
    # One whose absence has already run out has been back since then.
    lapsed = not (was.is_absent(work.caller.at) or was.lent_to)
    row.presence = Presence(returned=was.away_until if lapsed else work.caller.at)
    if was.benched:
        rounds.join_open_scenes(work, row.id)
    work.announce(PresenceChanged(kind="back", character=roster.party.character(row.id)))


def show_named(work: Work, who: str) -> PlayerView:
    work.require_gm()
    roster, scene = Roster.load(work), scene_in(work, work.here)
    return _view(roster, roster.row(roster.find(who, "character")), scene)


def show(work: Work, character: int, scene_id: int) -> PlayerView:
    return _view(*_load(work, character, scene_id))


def take_measure(work: Work, character: int, scene_id: int, typed: str) -> PlayerView:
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
    elif measure == "benched":
        row.presence = row.presence.but(benched=True)
    elif measure == "unbenched":
        unbench(work, row)
    stands_in = row.id if measure in ("skipped", "order_applied") else None
    work.announce(event, channel_id=scene.thread_id if scene else None, character_id=stands_in)
    return _view(roster, row, scene)


def lend(work: Work, character: int, scene_id: int, user_id: int) -> PlayerView:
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
    work.announce(event, channel_id=scene.thread_id if scene else None)
    # The ping lets the borrower into each private thread where they are now awaited.
    for private in _private_scenes(work, row):
        if private.thread_id != (scene.thread_id if scene else work.here):
            work.relies_on(row, "presence.lent_to")
            work.announce(event, channel_id=private.thread_id)
    return _view(roster, row, scene)


def show_pending(work: Work, character: int, number: int) -> SettleView:
    roster, row, _ = _load(work, character, 0)
    prompt = work.fetch(PromptRow, number).body
    owed = tuple(one for one in prompt.sequels if row.id in prompts.owed_by(one))
    return SettleView(roster.party.character(row.id), prompt, owed)


def unbench(work: Work, row: CharacterRow) -> None:
    if row.presence.benched:
        rounds.join_open_scenes(work, row.id)
    row.presence = row.presence.but(benched=False, returned=work.caller.at)


def _load(
    work: Work, character: int, scene_id: int
) -> tuple[Roster, CharacterRow, SceneRow | None]:
    work.require_gm()
    roster = Roster.load(work)
    if character not in roster.characters:
        raise Refusal("gone")
    scene = work.fetch(SceneRow, scene_id) if scene_id else None
    return roster, roster.characters[character], scene


def _view(roster: Roster, row: CharacterRow, scene: SceneRow | None) -> PlayerView:
    work = roster.work
    cast = rounds.board(roster, scene).cast if scene and scene.open else ()
    others = (User(id=one.user_id, name=one.user_name) for one in roster.characters.values())
    people = {user.id: user for user in (*others, *work.require_campaign().body.gms)}
    waiting = (one.body for one in prompts.pending(work))
    return PlayerView(
        character=roster.party.character(row.id),
        player=row.user_name,
        presence=row.presence,
        away=row.presence.is_away(work.caller.at),
        scene=scene.id if scene else 0,
        member=next((member for member in cast if member.subject.id == row.id), None),
        borrowers=[user for key, user in people.items() if key not in (row.user_id, row.played_by)],
        pending=[prompt for prompt in waiting if row.id in prompts.owed_by(prompt)],
        dying=not row.body.left(Track.BODY, work.book),
        in_private_scene=bool(_private_scenes(work, row)),
    )


def _private_scenes(work: Work, row: CharacterRow) -> list[SceneRow]:
    scenes = work.all(SceneRow, open=True)
    return [scene for scene in scenes if scene.body.private and row.id in scene.body.cast]
