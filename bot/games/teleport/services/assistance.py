"""Hints, the best line, and a par that was not known at the start.

Each reads a position, has it solved outside any transaction, and then stores the answer.
"""

from collections.abc import Callable

from sqlalchemy import update

from bot.core.exchange import Caller, Reply
from bot.core.services.store import Store
from bot.core.services.work import Work
from bot.core.views import View
from bot.games.common.services import play
from bot.games.common.services.loaded_match import LoadedMatch
from bot.games.common.tables import ResultRow
from bot.games.common.views import MatchPage
from bot.games.teleport.services import solving
from bot.games.teleport.services.raids import NAME, load_ended
from bot.games.teleport.tables import DailyRow
from rules.core.refusal import Refusal
from rules.teleport.game import Raid
from rules.teleport.solver import Solution
from rules.teleport.station import State, start


async def hint(store: Store, caller: Caller, match_id: int, version: int) -> Reply:
    def load(work: Work) -> LoadedMatch:
        loaded = play.load_for_move(work, match_id, version, game=NAME)
        if loaded.state.hint:
            raise Refusal("match-moved-on")
        return loaded

    def give(loaded: LoadedMatch, best: Solution | None) -> View | None:
        loaded.state = loaded.state.hinted(best)
        attempt = update(DailyRow).filter_by(user_id=caller.user.id, match_id=match_id)
        loaded.work.session.execute(attempt.values(hinted=True))
        loaded.conclude()
        return loaded.private_card

    return await _solved(store, caller, load, lambda raid: raid.known or raid.position, give)


async def replay(store: Store, caller: Caller, match_id: int) -> Reply:
    def show(loaded: LoadedMatch, best: Solution | None) -> View:
        loaded.state = loaded.state.but(replay=best)
        loaded.refresh()
        result = update(ResultRow).filter_by(match_id=match_id)
        loaded.work.session.execute(result.values(ranked=False))
        return MatchPage(loaded.letter(), 0, "line:0")

    def question(raid: Raid) -> Solution | State:
        return raid.replay or start(raid.building.ladders)

    return await _solved(store, caller, lambda work: load_ended(work, match_id), question, show)


async def find_par(store: Store, caller: Caller, match_id: int, raid: Raid) -> Reply:
    """For a building from a calculator's seed."""
    best = await solving.solve(start(raid.building.ladders))
    building = raid.building.but(par=best.charge if best else None)

    def show(work: Work) -> None:
        loaded = LoadedMatch.load(work, match_id)
        loaded.state = loaded.state.but(building=building)
        loaded.refresh()

    return (await store.chore(caller, show))[1]


async def _solved(
    store: Store,
    caller: Caller,
    load: Callable[[Work], LoadedMatch],
    question: Callable[[Raid], Solution | State],
    use: Callable[[LoadedMatch, Solution | None], View | None],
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
