"""A challenge for a seat in the circle: opening its match, and paying out its stakes."""

from bot.messages.matches import Match, Seat
from bot.messages.table import User
from bot.services.minigames.sitting import Sitting, create
from bot.services.priests.circle import find_druid
from bot.services.priests.grove import Grove
from bot.services.work import Work
from rules.adnd import circle
from rules.core.refusal import Refusal
from rules.duel.state import CHALLENGER, Duellist, Ring, Terms

TURN_HOURS = 72  # Longer than other games', because one late turn loses the duel.


def challenge(work: Work, typed: str) -> None:
    grove = Grove.load(work)
    world, key = grove.world, grove.require_at_home()
    if work.caller.in_private_thread:  # The holder would forfeit a duel that they never saw.
        raise Refusal("circle-challenge-hidden")
    rival = find_druid(world, typed, circle.rivals(world, key))
    grove.save(*circle.challenge(world, key, rival), actor=key)
    pair = [Duellist(key=k, name=world.name(k), druid=world.sheets[k]) for k in (key, rival)]
    owner = grove.members.get(rival)
    holder = User(id=owner.user_id, name=owner.user_name) if owner else None
    match = Match(
        language=work.table_language,
        host=work.caller.user,
        seats=(Seat(user=work.caller.user), Seat(user=holder)),
        settings=Terms(duellists=tuple(pair)).model_dump(mode="json"),
        turn_hours=TURN_HOURS,
    )
    sitting = create(work, "duel", match)
    sitting.begin()
    sitting.conclude(redraws=False)


def settle(sitting: Sitting) -> None:
    """Called by the match, in the transaction that ends it."""
    work, ring = sitting.work, Ring.model_validate(sitting.state)
    grove = Grove.load(work)
    challenger, holder = (duellist.key for duellist in ring.duellists)
    won = ring.winner == CHALLENGER
    world, news = circle.settle(grove.world, challenger, holder, work.rng, won=won)
    # When the timer ends a duel there is no caller to take a language from.
    grove.save(world, news, language=sitting.match.language)
