"""One person's priests, faiths and places in the circle, on every server, for `/mydata`."""

from dataclasses import replace

from sqlalchemy import delete, select

from bot.core.services.work import Work
from bot.db.engine import lock
from bot.games.common.services import play
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.tables import MatchRow, ParticipantRow
from bot.games.priests.services.loaded_circle import LoadedCircle
from bot.games.priests.tables import CircleRow, FaithRow, PriestRow
from rules.adnd import circle
from rules.core.text import Text
from rules.duel.state import Ring

_NAMELESS = "—"


def export(work: Work) -> dict[str, object]:
    user, session = work.caller.user.id, work.session
    priests = []
    for row in session.scalars(select(PriestRow).filter_by(user_id=user)):
        place = None
        if row.in_circle:
            place = session.get_one(CircleRow, row.guild_id).body.standings[row.id]
        priests.append(_described(row) | {"in_play": row.in_play, "circle": place})
    faiths = session.scalars(select(FaithRow).filter_by(user_id=user))
    return {"priests": priests, "faiths": list(map(_described, faiths))}


def erase(work: Work) -> None:
    """It finds duels by their seats, so it comes before anything that empties those."""
    user, session = work.caller.user.id, work.session
    # Other druids may be playing on those servers meanwhile.
    servers = select(PriestRow.guild_id).filter_by(user_id=user).distinct()
    lock(session, *sorted(session.scalars(servers)))
    duels = select(MatchRow).filter_by(game="duel").join(ParticipantRow).filter_by(user_id=user)
    for duel in session.scalars(duels):
        if places := [at for at, s in enumerate(duel.body.seats) if s.user and s.user.id == user]:
            _withdraw(work, duel, places[0])
    for druid in session.scalars(select(PriestRow).filter_by(user_id=user, in_circle=True)):
        server_circle = LoadedCircle.load(
            work.on_server(replace(work.caller, guild_id=druid.guild_id))
        )
        world, *_ = circle.leave(server_circle.world, druid.id, work.rng)
        server_circle.save(world)
    for table in (PriestRow, FaithRow):
        session.execute(delete(table).filter_by(user_id=user))


def _withdraw(work: Work, duel: MatchRow, place: int) -> None:
    """Resign, so that the rival is not left waiting, and blank the duel's copy of the sheet."""
    if duel.phase == "playing":
        there = replace(work.caller, guild_id=duel.guild_id, channel_id=duel.channel_id)
        play.resign(work.on_server(there), duel.id)
    loaded = LoadedMatch(work, duel)
    ring: Ring = loaded.state
    druid = ring.duellists[place].druid.but(name=_NAMELESS, languages=())
    loaded.state = ring.changed(place, name=Text.same(_NAMELESS), druid=druid)
    loaded.match = loaded.match.but(settings={})  # The sheets as they were at the challenge.
    loaded.store()


def _described(row: PriestRow | FaithRow) -> dict[str, object]:
    return {"id": row.id, "guild_id": row.guild_id, "user_name": row.user_name, "body": row.body}
