"""Life in the druids' circle, short of a duel."""

from bot.db.priests import PriestRow
from bot.messages.priests import CirclePage, CircleRules, LastWord, TrialPage, Tried
from bot.services.minigames.channels import require_games_allowed
from bot.services.priests import records, sheets
from bot.services.priests.adventuring import tell
from bot.services.priests.grove import Grove, region_here
from bot.services.words import one_line
from bot.services.work import Work
from rules.adnd import circle, trials
from rules.adnd.tables import experience_for
from rules.adnd.world import World, roll_druid
from rules.core.refusal import Refusal
from rules.core.text import Text, fold

NEWCOMER_LEVEL = 10  # About a week of trials from a first challenge.


def show(work: Work, *, share: bool = False) -> CirclePage:
    require_games_allowed(work)
    grove, work.shared = Grove.load(work), share
    players = {key: row.user_name for key, row in grove.members.items()}
    return CirclePage(grove.world, region_here(work), None if share else grove.own, players)


def explain(work: Work, *, seats: bool = False) -> CircleRules:
    return CircleRules(seats)


def join(work: Work, name: str | None = None) -> CirclePage:
    require_games_allowed(work)
    grove = Grove.load(work)
    if grove.own:
        region = grove.world.standings[grove.own].region
        raise Refusal("circle-member", name=grove.world.name(grove.own), channel=region)
    row = _candidate(work, name)
    grove.members[row.id] = row
    records.put_in_play(work, row)
    grove.save(*circle.join(grove.world, row.id, row.body, region_here(work), work.rng))
    return show(work)


def ask_to_leave(work: Work) -> LastWord:
    grove = Grove.load(work)
    key = grove.require_own()
    return LastWord("circle", key, grove.world.sheets[key].name)


def leave(work: Work, key: int) -> None:
    """From any channel, since their region's may be gone."""
    grove = Grove.load(work)
    if grove.require_own() != key:
        raise Refusal("priest-record-gone")
    world, druid, news = circle.leave(grove.world, key, work.rng)
    grove.members[key].write(druid)
    work.disarms = True
    grove.save(world, news)


def offer_trial(work: Work) -> TrialPage:
    grove = Grove.load(work)
    key = grove.require_at_home()
    trials.trial_of(grove.world, key)  # It refuses a second in one day.
    return TrialPage(grove.world, key)


def attempt_trial(work: Work, druid: int, day: int, way: str) -> None:
    grove = Grove.load(work)
    key = grove.require_at_home()
    if (druid, day) != (key, grove.world.day):
        raise Refusal("circle-trial-passed")
    world, attempt = trials.attempt(grove.world, key, way, work.rng)
    work.disarms = True
    tell(work, grove.members[key], world.sheets[key], Tried(attempt=attempt))
    grove.save(world)


def claim(work: Work, level: str = "") -> None:
    """A button names the seat's `level`, so that a double click does not climb two."""
    grove = Grove.load(work)
    key = grove.require_at_home()
    if level not in ("", str(grove.world.sheets[key].level + 1)):
        raise Refusal("circle-card-old")
    work.disarms = True
    grove.save(*circle.claim(grove.world, key, work.rng))


def hand_over(work: Work, typed: str) -> None:
    grove = Grove.load(work)
    world, key = grove.world, grove.require_at_home()
    successor = find_druid(world, typed, circle.successors(world))
    work.disarms = True
    grove.save(*circle.hand_over(world, key, successor, work.rng))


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
