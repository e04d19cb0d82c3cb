"""Starting a game of Teleport, and following one with another."""

from itertools import islice

from bot.core.services.work import Work
from bot.games.common.services import lobby
from bot.games.common.services.loaded_match import LoadedMatch
from rules.core.refusal import Refusal
from rules.teleport.calculator import calculator_buildings
from rules.teleport.catalogue import Building, Difficulty
from rules.teleport.game import Raid, Settings

NAME = "teleport"


def start(work: Work, difficulty: Difficulty | None, seed: str, *, coop: bool) -> LoadedMatch:
    if seed and difficulty:
        raise Refusal("teleport-seed-difficulty")
    if seed:
        settings = _from_seed(seed.strip(), 1)
    else:
        settings = Settings(difficulty=difficulty) if difficulty else Settings()
    return lobby.start_at_once(work, NAME, settings, open_to_all=coop)


def follow(work: Work, match_id: int, version: int, *, same: bool) -> LoadedMatch:
    """After a game: its building again, or a new one of the same kind."""
    ended = load_ended(work, match_id)
    if ended.row.version != version:
        raise Refusal("teleport-followed")
    ended.row.version += 1
    raid: Raid = ended.state
    if same:
        settings = raid.settings.but(building=raid.building, practice=True)
    elif raid.settings.seed:
        settings = _from_seed(raid.settings.seed, raid.settings.number + 1)
    else:
        settings = Settings(difficulty=raid.settings.difficulty)
    match = ended.match
    return lobby.start_at_once(
        work, NAME, settings, open_to_all=match.open_to_all, private=match.private and same
    )


def load_ended(work: Work, match_id: int) -> LoadedMatch:
    """A finished game that the caller may act on."""
    loaded = LoadedMatch.load(work, match_id, NAME)
    match = loaded.match
    if not match.open_to_all and match.host.id != work.caller.user.id:
        raise Refusal("not-in-match", game=NAME)
    if not loaded.state.over:
        raise Refusal("illegal-action")
    return loaded


def _from_seed(seed: str, number: int) -> Settings:
    [ladders] = islice(calculator_buildings(seed), number - 1, number)
    return Settings(building=Building(ladders=ladders), seed=seed, number=number)
