"""Life in the druids' circle, short of a duel."""

from itertools import chain, count

from bot.core.services.words import one_line
from bot.core.services.work import Work
from bot.core.views import View
from bot.games.common.services.channels import require_games_allowed
from bot.games.priests.services import records, sheets
from bot.games.priests.services.adventuring import tell
from bot.games.priests.services.loaded_circle import LoadedCircle, region_here
from bot.games.priests.stored import Tried
from bot.games.priests.tables import PriestRow
from bot.games.priests.views import CirclePage, CircleRules, LastWord, LateStart, TrialPage
from bot.locales import translate
from rules.adnd import circle, trials
from rules.adnd.circle import NEWCOMER_LEVEL
from rules.adnd.tables import experience_for
from rules.adnd.terms import GRAND_DRUID
from rules.adnd.world import World, roll_druid, seasoned
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES, Text, fold


def show(work: Work, *, share: bool = False) -> CirclePage:
    require_games_allowed(work)
    server_circle, work.effects.shared = LoadedCircle.load(work), share
    players = {key: row.user_name for key, row in server_circle.members.items()}
    world, own = server_circle.world, None if share else server_circle.own
    labels = {}
    if own:
        heirs = circle.successors(world) if world.sheets[own].level == GRAND_DRUID else []
        labels = labels_of(server_circle, heirs or circle.rivals(world, own))
    return CirclePage(world, region_here(work), own, players, labels)


def explain(work: Work, *, seats: bool = False) -> CircleRules:
    return CircleRules(seats)


def join(work: Work, name: str | None = None) -> View:
    """A druid below a newcomer's level is first offered that level."""
    server_circle = _open_to_caller(work)
    row = _candidate(work, name)
    circle.require_admissible(row.body)
    if row.body.level < NEWCOMER_LEVEL:
        return LateStart(row.id, row.body)
    return _enter(server_circle, row)


def join_as(work: Work, key: int, *, raised: bool) -> CirclePage:
    """The answer to that offer."""
    server_circle = _open_to_caller(work)
    row = records.fetch(work, PriestRow, key)
    circle.require_admissible(row.body)
    if raised and row.body.level < NEWCOMER_LEVEL:
        row.write(seasoned(row.body, experience_for("druid", NEWCOMER_LEVEL), work.rng))
    return _enter(server_circle, row)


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
    successor = choose_druid(server_circle, typed, circle.successors(world))
    work.effects.removes_buttons = True
    server_circle.save(*circle.hand_over(world, key, successor, work.rng))


def names_of(world: World, keys: list[int]) -> dict[str, Text]:
    return {f"#{key}": world.name(key) for key in keys}


def labels_of(server_circle: LoadedCircle, keys: list[int]) -> dict[str, Text]:
    """Their names, and for any that has a namesake nearby, whose druid it is."""
    labels = _labels(server_circle, keys)
    return {f"#{key}": labels[f"#{key}"] for key in keys}


def choose_druid(server_circle: LoadedCircle, typed: str, keys: list[int]) -> int:
    """A bare name that two druids share means neither, even if only one can be chosen."""
    world, labels = server_circle.world, _labels(server_circle, keys)
    near = [int(key.removeprefix("#")) for key in labels]
    named = [key for key in near if fold(typed) in map(fold, world.name(key).both)]
    if len(named) > 1 and not set(named).isdisjoint(keys):
        raise Refusal("ambiguous", typed=typed, names=[labels[f"#{key}"] for key in named])
    exact = [key for key in near if fold(typed) in map(fold, labels[f"#{key}"].both)]
    if exact:
        return exact[0] if exact[0] in keys else 0
    return find_druid(world, typed, keys, labels_of(server_circle, keys))


def find_druid(
    world: World, typed: str, keys: list[int], labels: dict[str, Text] | None = None
) -> int:
    """0 for nobody, so that the rules can give their own reason first."""
    # Dan, who cannot be chosen, is not short for Dan the Bold, who can.
    namesakes = {key for key in world.sheets if fold(typed) in map(fold, world.name(key).both)}
    if namesakes and namesakes.isdisjoint(keys):
        return 0
    try:
        found = records.find(typed, labels or names_of(world, keys), "priest-unknown")
    except Refusal as refusal:
        if refusal.code == "ambiguous" or refusal.values["near"]:
            raise
        return 0
    return int(found.removeprefix("#"))


def _labels(server_circle: LoadedCircle, keys: list[int]) -> dict[str, Text]:
    """For those druids, and all the others in their regions but the caller's own."""
    world, members, own = server_circle.world, server_circle.members, server_circle.own
    regions = {world.standings[key].region for key in keys}
    near = [key for key, one in world.standings.items() if one.region in regions and key != own]
    computer = Text(**{one: translate(one, "circle.computer", {}) for one in LANGUAGES})
    owners = {f"#{key}": Text.same(members[key].user_name) if key > 0 else computer for key in near}
    return records.told_apart(names_of(world, near), owners)


def _open_to_caller(work: Work) -> LoadedCircle:
    require_games_allowed(work)
    server_circle = LoadedCircle.load(work)
    if own := server_circle.own:
        world = server_circle.world
        raise Refusal("circle-member", name=world.name(own), channel=world.standings[own].region)
    return server_circle


def _enter(server_circle: LoadedCircle, row: PriestRow) -> CirclePage:
    work, world = server_circle.work, server_circle.world
    server_circle.members[row.id] = row
    records.put_in_play(work, row)
    server_circle.save(*circle.join(world, row.id, row.body, region_here(work), work.rng))
    return show(work)


def _candidate(work: Work, name: str | None) -> PriestRow:
    """The caller's priest of that name, or by default their druid. Failing that, a new one."""
    own = records.callers(work, PriestRow)
    taken = {fold(row.body.name): row for row in own}
    if name and fold(one_line(name)) in taken:
        return taken[fold(one_line(name))]
    if not name and (druids := [row for row in own if row.body.calling == "druid"]):
        return max(druids, key=lambda row: (row.in_play, row.id))
    first = one_line(name or work.caller.user.name)
    names = chain([first], (f"{first} {number}" for number in count(2)))
    free = next(one for one in names if fold(one) not in taken)
    druid = roll_druid(free, experience_for("druid", NEWCOMER_LEVEL), work.rng)
    return sheets.enrol(work, druid, rolled=True)
