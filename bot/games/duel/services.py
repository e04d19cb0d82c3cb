"""A challenge for a seat in the circle: opening its match, and paying out its stakes."""

from bot.core.services.work import Work
from bot.core.users import User
from bot.games.common.services.loaded_match import LoadedMatch, create
from bot.games.common.stored import Match, Seat
from bot.games.priests.services.circle import choose_druid
from bot.games.priests.services.loaded_circle import LoadedCircle
from rules.adnd import circle
from rules.core.refusal import Refusal
from rules.duel.state import CHALLENGER, Duellist, Ring, Terms

TURN_HOURS = 72  # Longer than other games', because one late turn loses the duel.


def challenge(work: Work, typed: str) -> None:
    server_circle = LoadedCircle.load(work)
    world, key = server_circle.world, server_circle.require_at_home()
    if work.caller.in_private_thread:  # The holder would forfeit a duel that they never saw.
        raise Refusal("circle-challenge-hidden")
    rival = choose_druid(server_circle, typed, circle.rivals(world, key))
    server_circle.save(*circle.challenge(world, key, rival), actor=key)
    pair = [
        Duellist(key=k, name=world.name(k), druid=circle.champion(world, k)) for k in (key, rival)
    ]
    owner = server_circle.members.get(rival)
    holder = User(id=owner.user_id, name=owner.user_name) if owner else None
    match = Match(
        language=work.table_language,
        host=work.caller.user,
        seats=(Seat(user=work.caller.user), Seat(user=holder)),
        settings=Terms(duellists=tuple(pair)).model_dump(mode="json"),
        turn_hours=TURN_HOURS,
    )
    loaded = create(work, "duel", match)
    loaded.begin()
    loaded.conclude(redraws=False)


def settle(loaded: LoadedMatch) -> None:
    """Called by the match, in the transaction that ends it."""
    work, ring = loaded.work, Ring.model_validate(loaded.state)
    server_circle = LoadedCircle.load(work)
    challenger, holder = (duellist.key for duellist in ring.duellists)
    won = ring.winner == CHALLENGER
    world, news = circle.settle(server_circle.world, challenger, holder, work.rng, won=won)
    # When the timer ends a duel there is no caller to take a language from.
    server_circle.save(world, news, language=loaded.match.language)
