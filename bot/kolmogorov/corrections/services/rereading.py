"""Making an entry right from the start: the sheets, and every later card that it bears on."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from bot.db.patches import Fields
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.corrections.services.past import Past
from bot.kolmogorov.fights.services import aftermath
from bot.kolmogorov.moves.services import moot, prompts
from bot.kolmogorov.moves.stored.letters import Summons
from bot.kolmogorov.moves.stored.prompts import AnyPrompt, Due, HitPrompt, MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal
from rules.kolmogorov import injuries, rereading
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.differences import differences
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play
from rules.kolmogorov.rereading import CannotStand, Rereading
from rules.kolmogorov.steps import Landing, Moving
from rules.kolmogorov.terms import Track
from rules.kolmogorov.threats import Threat

_RELIED_ON = ("body.afflictions", *(f"body.spent.{track}" for track in injuries.WOUNDS))


@dataclass
class Revision:
    """A new reading of one move or hit. All that it writes precedes the entry that records it."""

    roster: Roster
    row: PromptRow
    past: Past = field(init=False)
    then: Party = field(init=False)
    """The party as the entry found it."""
    _before: Party = field(init=False)
    _later: list[PromptRow] = field(default_factory=list)
    _reopened: list[PromptRow] = field(default_factory=list)
    _summoned: dict[int, set[Subject]] = field(default_factory=dict)
    _untold: set[int] = field(default_factory=set)
    """The ids of the sheets on which a hit from a private scene now falls differently."""

    def __post_init__(self) -> None:
        prompt, roster = self.row.body, self.roster
        idle = isinstance(prompt, MovePrompt) and not injuries.bears_on_injuries(prompt.play)
        self.past = Past.since(roster, roster.work.next_number() if idle else self.row.id)
        self.then = self.past.before(self.row.id)
        self._before = roster.party

    def of_hit(self, was: HitPrompt, party: Party, hit: Hit) -> HitPrompt:
        """`party` has all that the new hit changes besides injuries, such as Luck spent."""
        return self._hit(was, self._rewrite(party, Landing(was.number, hit)))

    def of_move(
        self, was: MovePrompt, revise: Callable[[Party, Play], tuple[Party, Play]]
    ) -> MovePrompt:
        """`revise` is given the present party, but with the injuries that the move found."""
        stored = was.play
        party, play = revise(
            injuries.injured_as(self._before, self.then),
            stored.but(changes=injuries.other_than_injuries(stored.changes)),
        )
        if (play.outcome, play.target) == (stored.outcome, stored.target):
            return was.but(play=play.but(changes=stored.changes))
        result = self._rewrite(party, Moving(was.number, was.number, play, lands=bool(play.damage)))
        prompt = self._move(was.but(play=play), result)
        return aftermath.with_play(prompt, self.roster.party, prompt.play)

    @property
    def told(self) -> dict[str, tuple[Change, ...] | tuple[int, ...]]:
        """An event's `changes` and `reread`, with nothing that its readers may not know."""
        changes = differences(self._before, self.roster.party)
        return {
            "changes": tuple(one for one in changes if one.subject.id not in self._untold),
            "reread": tuple(row.id for row in self._later if self._is_open(row.id)),
        }

    def redraw(self) -> None:
        """Each later card in its own thread. An edit pings nobody, so a new debt is pointed out."""
        work = self.roster.work
        for row in (*self._later, *self._reopened):
            prompts.redraw(work, row, news=row.pending)
        for row in self._later:
            if players := self.roster.players(self._summoned.get(row.id, ())):
                work.post(Summons(notify=players, number=row.body.host or row.id), row.channel_id)

    def _rewrite(self, party: Party, revised: Landing | Moving) -> Rereading:
        past, work = self.past, self.roster.work
        try:
            result = rereading.reread(past.party, past.steps, revised, work.rng)
        except CannotStand as refusal:
            if work.is_gm or self._is_open(refusal.number):
                raise
            raise Refusal("reread-unseen") from None
        self.roster.save(injuries.injured_as(party, self._before))
        past.roster.save(injuries.carry_over(past.roster.party, result.was.party, result.now.party))
        for number in result.changed:
            touched = result.touched(number)
            for subject in touched:
                work.relies_on(past.roster.record(subject), *_RELIED_ON)
            if number != self.row.id:
                self._read_again(work.fetch(PromptRow, number), result)
                self._untold |= {one.id for one in touched if not self._is_open(number)}
        for number, lost in past.cut_short({self.row.id, *result.changed}):
            self._reopen(work.fetch(PromptRow, number), lost)
        return result

    def _reopen(self, row: PromptRow, lost: Fields) -> None:
        """An attack waits again, if its maker or its target has not fallen after all."""
        work, was = self.roster.work, row.body
        if isinstance(was, MovePrompt) and was.play.lapsed and row is not self.row:
            open_blow = Play.model_validate(lost["body.play"]).blow
            blow = open_blow if open_blow and open_blow.choices else was.play.blow
            prompt: AnyPrompt = was.but(play=was.play.but(lapsed=False, blow=blow))
        elif isinstance(was, ThreatPrompt) and was.threat.stage == "lapsed":
            prompt = was.but(threat=Threat.model_validate(lost["body.threat"]))
        else:
            return
        party = moot.party_present(Roster.load(work, row.channel_id))
        prompt = moot.judged(work, party, prompt, row.channel_id)
        if prompts.owed_by(prompt) - prompts.owed_by(was):
            prompts.keep(work, row, prompt)
            self._reopened.append(row)

    def _read_again(self, row: PromptRow, result: Rereading) -> None:
        was = row.body
        assert isinstance(was, HitPrompt | MovePrompt)
        prompt = self._hit(was, result) if isinstance(was, HitPrompt) else self._move(was, result)
        if prompt != was:
            prompts.keep(self.roster.work, row, prompt.but(corrected=True))
            self._later.append(row)
        if owing := {due.character for due in prompt.due if due not in was.due}:
            self._summoned[row.id] = owing

    def _hit(self, was: HitPrompt, result: Rereading) -> HitPrompt:
        hit, party = result.hit(was.number), self.roster.party

        def may_shrug(victim: Subject) -> bool:
            lucky = party.holds(victim) and party.sheet(victim).left(Track.LUCK, party.book) > 0
            return lucky and self._last_moves[victim.id] < was.number

        hurt = bool(hit.changes) and not hit.shrugged_by
        return was.but(
            hit=hit,
            due=self._due(was, hit.changes, result),
            offers_luck=hurt and any(map(may_shrug, hit.victims)),
        )

    def _move(self, was: MovePrompt, result: Rereading) -> MovePrompt:
        play = result.play(was.number, was.play)
        return was.but(play=play, due=self._due(was, play.changes, result))

    def _due(
        self, was: HitPrompt | MovePrompt, changes: tuple[Change, ...], result: Rereading
    ) -> tuple[Due, ...]:
        """What was answered or dropped stays so, unless it is demanded anew."""
        waiting = {(was.number, due.character.id, due.move) for due in was.due}
        owed = waiting - (result.was.owed - result.now.owed) | (result.now.owed - result.was.owed)
        return tuple(
            due
            for due in prompts.due_after(self.past.roster.party, changes)
            if (was.number, due.character.id, due.move) in owed
            and self.roster.party.holds(due.character)
        )

    @cached_property
    def _last_moves(self) -> dict[int, int]:
        """By character. Luck shrugs off a hit only until its victim has moved."""
        rows = {key: prompts.last_move(self.roster.work, key) for key in self.roster.characters}
        return {key: row.id if row else 0 for key, row in rows.items()}

    def _is_open(self, number: int) -> bool:
        """Whether all who can read the revised entry can read this one."""
        entry = self.past.entries[number]
        beside = entry.channel_id == self.row.channel_id and entry.audience == "thread"
        return beside or entry.audience == "table"
