"""Hints, the best line, and a par that was not known at the start.

Each reads a position, has it solved outside any transaction, and then stores the answer.
"""

from collections.abc import Callable

from sqlalchemy import update

from bot.db.matches import ResultRow
from bot.db.teleport import DailyRow
from bot.messages.exchange import Caller, Reply
from bot.messages.matches import MatchPage
from bot.messages.views import View
from bot.services.minigames import play
from bot.services.minigames.sitting import Sitting
from bot.services.store import Store
from bot.services.teleport import solving
from bot.services.teleport.raids import NAME, load_ended
from bot.services.work import Work
from rules.core.refusal import Refusal
from rules.teleport.game import Raid
from rules.teleport.solver import Solution
from rules.teleport.station import State, start


async def hint(store: Store, caller: Caller, match_id: int, version: int) -> Reply:
    def load(work: Work) -> Sitting:
        sitting = play.load_for_move(work, match_id, version, game=NAME)
        if sitting.state.hint:
            raise Refusal("match-moved-on")
        return sitting

    def give(sitting: Sitting, best: Solution | None) -> View | None:
        sitting.state = sitting.state.hinted(best)
        attempt = update(DailyRow).filter_by(user_id=caller.user.id, match_id=match_id)
        sitting.work.session.execute(attempt.values(hinted=True))
        sitting.conclude()
        return sitting.private_card

    return await _solved(store, caller, load, lambda raid: raid.known or raid.position, give)


async def replay(store: Store, caller: Caller, match_id: int) -> Reply:
    def show(sitting: Sitting, best: Solution | None) -> View:
        sitting.state = sitting.state.but(replay=best)
        sitting.refresh()
        result = update(ResultRow).filter_by(match_id=match_id)
        sitting.work.session.execute(result.values(ranked=False))
        return MatchPage(sitting.letter(), 0, "line:0")

    def question(raid: Raid) -> Solution | State:
        return raid.replay or start(raid.building.ladders)

    return await _solved(store, caller, lambda work: load_ended(work, match_id), question, show)


async def find_par(store: Store, caller: Caller, match_id: int, raid: Raid) -> Reply:
    """For a building from a calculator's seed."""
    best = await solving.solve(start(raid.building.ladders))
    building = raid.building.but(par=best.charge if best else None)

    def show(work: Work) -> None:
        sitting = Sitting.load(work, match_id)
        sitting.state = sitting.state.but(building=building)
        sitting.refresh()

    return (await store.chore(caller, show))[1]


async def _solved(
    store: Store,
    caller: Caller,
    load: Callable[[Work], Sitting],
    question: Callable[[Raid], Solution | State],
    use: Callable[[Sitting, Solution | None], View | None],
) -> Reply:
    """`question` is the position to solve, or its answer if that is known already.

    `load` makes its checks both before and after, because the game may move on in between.
    """
    try:
        asked = question((await store.query(caller, load)).state)
    except Refusal as refusal:
        return await store.refuse(caller, refusal)
    best = asked if isinstance(asked, Solution) else await solving.solve(asked)

    def answer(work: Work) -> View | None:
        return use(load(work), best)

    return await store.write(caller, answer)
