"""Life in the druids' circle, short of a duel."""

from bot.core.services.words import one_line
from bot.core.services.work import Work
from bot.games.common.services.channels import require_games_allowed
from bot.games.priests.services import records, sheets
from bot.games.priests.services.adventuring import tell
from bot.games.priests.services.loaded_circle import LoadedCircle, region_here
from bot.games.priests.stored import Tried
from bot.games.priests.tables import PriestRow
from bot.games.priests.views import CirclePage, CircleRules, LastWord, TrialPage
from rules.adnd import circle, trials
from rules.adnd.tables import experience_for
from rules.adnd.world import World, roll_druid
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

NEWCOMER_LEVEL = 10  # About a week of trials from a first challenge.


def show(work: Work, *, share: bool = False) -> CirclePage:
    require_games_allowed(work)
    server_circle, work.effects.shared = LoadedCircle.load(work), share
    players = {key: row.user_name for key, row in server_circle.members.items()}
    return CirclePage(
        server_circle.world, region_here(work), None if share else server_circle.own, players
    )


def explain(work: Work, *, seats: bool = False) -> CircleRules:
    return CircleRules(seats)


def join(work: Work, name: str | None = None) -> CirclePage:
    require_games_allowed(work)
    server_circle = LoadedCircle.load(work)
    if server_circle.own:
        region = server_circle.world.standings[server_circle.own].region
        raise Refusal(
            "circle-member", name=server_circle.world.name(server_circle.own), channel=region
        )
    row = _candidate(work, name)
    server_circle.members[row.id] = row
    records.put_in_play(work, row)
    server_circle.save(
        *circle.join(server_circle.world, row.id, row.body, region_here(work), work.rng)
    )
    return show(work)


def ask_to_leave(work: Work) -> LastWord:
    server_circle = LoadedCircle.load(work)
    key = server_circle.require_own()
    return LastWord("circle", key, server_circle.world.sheets[key].name)


def leave(work: Work, key: int) -> None:
    """From any channel, since their region's may be gone."""
    server_circle = LoadedCircle.load(work)
    if server_circle.require_own() != key:
        raise Refusal("priest-record-gone")
    world, druid, news = circle.leave(server_circle.world, key, work.rng)
    server_circle.members[key].write(druid)
    work.effects.removes_buttons = True
    server_circle.save(world, news)


def offer_trial(work: Work) -> TrialPage:
    server_circle = LoadedCircle.load(work)
    key = server_circle.require_at_home()
    trials.trial_of(server_circle.world, key)  # It refuses a second in one day.
    return TrialPage(server_circle.world, key)


def attempt_trial(work: Work, druid: int, day: int, way: str) -> None:
    server_circle = LoadedCircle.load(work)
    key = server_circle.require_at_home()
    if (druid, day) != (key, server_circle.world.day):
        raise Refusal("circle-trial-passed")
    world, attempt = trials.attempt(server_circle.world, key, way, work.rng)
    work.effects.removes_buttons = True
    tell(work, server_circle.members[key], world.sheets[key], Tried(attempt=attempt))
    server_circle.save(world)


def claim(work: Work, level: str = "") -> None:
    """A button names the seat's `level`, so that a double click does not climb two."""
    server_circle = LoadedCircle.load(work)
    key = server_circle.require_at_home()
    if level not in ("", str(server_circle.world.sheets[key].level + 1)):
        raise Refusal("circle-card-old")
    work.effects.removes_buttons = True
    server_circle.save(*circle.claim(server_circle.world, key, work.rng))


def hand_over(work: Work, typed: str) -> None:
    server_circle = LoadedCircle.load(work)
    world, key = server_circle.world, server_circle.require_at_home()
    successor = find_druid(world, typed, circle.successors(world))
    work.effects.removes_buttons = True
    server_circle.save(*circle.hand_over(world, key, successor, work.rng))


def names_of(world: World, keys: list[int]) -> dict[str, Text]:
    return {f"#{key}": world.name(key) for key in keys}


def find_druid(world: World, typed: str, keys: list[int]) -> int:
    """0 for nobody, so that the rules can give their own reason first."""
    # Dan, who cannot be chosen, is not short for Dan the Bold, who can.
    namesakes = {key for key in world.sheets if fold(typed) in map(fold, world.name(key).both)}
    if namesakes and namesakes.isdisjoint(keys):
        return 0
    try:
        return int(records.find(typed, names_of(world, keys), "priest-unknown").removeprefix("#"))
    except Refusal as refusal:
        if refusal.code == "ambiguous" or refusal.values["near"]:
            raise
        return 0


def _candidate(work: Work, name: str | None) -> PriestRow:
    """The caller's druid of that name, or by default the one in play. Failing that, a new one."""
    druids = [row for row in records.callers(work, PriestRow) if row.body.calling == "druid"]
    named = [row for row in druids if name is None or fold(row.body.name) == fold(name)]
    if named:
        return max(named, key=lambda row: (row.in_play, row.id))
    experience = experience_for("druid", NEWCOMER_LEVEL)
    druid = roll_druid(one_line(name or work.caller.user.name), experience, work.rng)
    return sheets.enrol(work, druid, rolled=True)
