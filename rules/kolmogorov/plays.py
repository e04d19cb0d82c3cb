"""A move as it is declared, and as it stands once made."""

from rules.core.model import Model
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Change, Subject
from rules.kolmogorov.content import Move, Result
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.rolls import Modifier, MoveRoll
from rules.kolmogorov.rulebook import standard_rulebook
from rules.kolmogorov.terms import Outcome, Stat


class Situation(Model):
    """What the table says about one roll, beyond what the sheet knows."""

    asked: bool = False
    """The GM called for the roll."""
    stat: Stat | None = None
    modifiers: tuple[Modifier, ...] = ()
    might: int = 0
    weapon: str | None = None
    """By default, the best that reaches."""
    non_lethal: bool | None = None
    anyway: bool = False
    """The player knows that the attack cannot wound as it stands."""
    course: int = 0
    """Bands to retreat, or to advance if negative. Two take jump jets."""
    forced: bool = False
    """A foe's attack calls for the roll, so what comrades have given waits for a later one."""
    helped: bool = False
    """The player spends their help on a forced roll all the same."""

    def with_players(self, own: "Situation") -> "Situation":
        """The GM's terms, with whatever the player adds to them."""
        return own.but(
            asked=self.asked,
            forced=self.forced,
            stat=self.stat,
            modifiers=self.modifiers + own.modifiers,
            might=max(self.might, own.might),
        )


class Amendment(Model):
    """What the GM changes about a roll that has been made. None leaves a thing as it was."""

    stat: Stat | None = None
    bonus: int | None = None
    penalty: int | None = None
    might: int | None = None


class Play(Model):
    """A move that has been made."""

    move: str
    house: Move | None = None
    """The move as it then stood, if it was not the standard one: house rules can change."""
    actor: Subject
    target: Subject | None = None
    roll: MoveRoll | None = None
    course: int = 0
    extra_picks: tuple[str, ...] = ()
    """The traits that each add a pick."""
    amplifiers: tuple[str, ...] = ()
    """The traits that each make its effect on the target stronger by one."""
    barred: tuple[str, ...] = ()
    """The options that could not be done, or paid for."""
    picked: tuple[str, ...] = ()
    blow: Blow | None = None
    damage: Damage | None = None
    """Once the blow has landed."""
    ripostes: tuple[Blow, ...] = ()
    """Blows that it has drawn on its maker, to be rolled as hits of their own."""
    covers: bool = False
    overruled: bool = False
    """The GM asked for it although its maker was helpless."""
    lapsed: bool = False
    """Its maker or its target was out of the fight before it was finished."""
    costs: tuple[Change, ...] = ()
    """What was spent on the attempt, which no Luck brings back."""
    changes: tuple[Change, ...] = ()

    @property
    def rules(self) -> Move:
        return self.house or standard_rulebook().moves[self.move]

    @property
    def foe(self) -> Subject | None:
        return self.target if self.target and self.target.kind == "foe" else None

    @property
    def outcome(self) -> Outcome:
        return self.roll.outcome if self.roll else Outcome.FULL

    @property
    def result(self) -> Result:
        return self.rules.results[self.outcome]

    @property
    def options(self) -> list[str]:
        """Those that may still be picked."""
        closed = (*self.picked, *self.barred)
        due = not self.lapsed and len(self.picked) < self.result.picks + len(self.extra_picks)
        return [key for key in self.result.options if due and key not in closed]

    @property
    def picks_left(self) -> int:
        return min(self.result.picks + len(self.extra_picks) - len(self.picked), len(self.options))

    @property
    def awaits_player(self) -> bool:
        return bool(self.options or (self.blow and self.blow.choices))

    @property
    def luck_would_help(self) -> bool:
        return self.outcome is not Outcome.FULL and not (self.picked or self.lapsed)

    @property
    def patient(self) -> Subject:
        """Whom it tends: the comrade or the mech that it names, or else its maker."""
        return self.target if self.target and not self.foe else self.actor
