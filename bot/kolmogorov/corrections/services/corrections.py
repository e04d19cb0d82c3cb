"""Reading a move or a hit again with the same dice: a forgotten modifier, a wrong target."""

from sqlalchemy import select

from bot.core.services.words import prose
from bot.core.tables import JournalRow
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.corrections.services.past import REACH
from bot.kolmogorov.corrections.services.rereading import Revision
from bot.kolmogorov.corrections.stored import Corrected
from bot.kolmogorov.fights.services import aftermath
from bot.kolmogorov.moves.services import moot, prompts
from bot.kolmogorov.moves.stored.events import LuckSpent, OptionPicked, ThreatMet
from bot.kolmogorov.moves.stored.prompts import HitPrompt, MovePrompt, ThreatPrompt
from bot.kolmogorov.moves.tables import PromptRow
from rules.core.refusal import Refusal
from rules.kolmogorov import attacks, blows, harm, injuries, moves, threats
from rules.kolmogorov.blows import Blow
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.harm import Hit
from rules.kolmogorov.plays import Amendment, Play, Situation
from rules.kolmogorov.reversal import take_back
from rules.kolmogorov.terms import Track

_FOLLOW_UPS = (OptionPicked, LuckSpent, ThreatMet, Corrected)


def correct(
    work: Work,
    number: int,
    reason: str,
    who: str | None,
    amendment: Amendment,
    piercing: int | None,
) -> None:
    of_roll = amendment != Amendment()
    row = _meant(work, number, of_roll=of_roll)
    was, roster = row.body, Roster.load(work, row.channel_id)
    if piercing is not None if isinstance(was, MovePrompt) else of_roll:
        raise Refusal("correct-nothing")
    if isinstance(was, ThreatPrompt):
        return _aim_again(roster, row, who, piercing, prose(reason))
    revision = Revision(roster, row)
    prompt: MovePrompt | HitPrompt
    old: dict[str, object]
    if isinstance(was, MovePrompt):
        prompt = _move(revision, was, who, amendment).but(corrected=True)
        aftermath.revise(roster, row, prompt)
        old = {"was": was.play.roll, "was_target": was.play.target}
        told = [prompt.play.actor]
    else:
        assert isinstance(was, HitPrompt)
        prompt = _hit(revision, was, who, piercing).but(corrected=True)
        prompts.keep(work, row, prompt)
        old = {"was": was.hit.damage, "was_target": was.hit.target}
        told = [*was.hit.victims, *prompt.hit.victims]
    told += (due.character for due in prompt.due)
    event = Corrected.model_validate(
        {"prompt": prompt, "reason": prose(reason), **revision.told, **old}
    )
    entry = work.record(event.but(notify=roster.players(told)), channel_id=row.channel_id)
    if isinstance(was, MovePrompt):
        aftermath.follow(roster, row, was.play)
    prompts.show(work, row, news=True)
    work.publish(entry)
    return revision.redraw()


def _meant(work: Work, number: int, *, of_roll: bool) -> PromptRow:
    """A pick or Luck stands for its move, and a foe's attack for its hit, or else its dodge."""
    campaign = work.require_gm()
    entry = work.session.scalar(select(JournalRow).where(work.own_journal).filter_by(number=number))
    event = entry.event if entry and not entry.voided_by else None
    key = event.prompt.number if isinstance(event, _FOLLOW_UPS) else number
    row = work.session.get(PromptRow, (campaign.id, key))
    if row is None or not isinstance(row.body, MovePrompt | HitPrompt | ThreatPrompt):
        raise Refusal("correct-what", number=number)
    if not isinstance(row.body, ThreatPrompt):
        return row
    if of_roll:
        made = work.own(PromptRow).where(PromptRow.id.between(row.id, row.id + REACH))
        victims = [victim.id for victim in row.body.threat.victims]
        rolls = work.session.scalars(made.where(PromptRow.character_id.in_(victims)))
        return next((one for one in rolls if getattr(one.body, "request", None) == row.id), row)
    hits = (one for one in row.body.sequels if isinstance(one, HitPrompt))
    return next((work.fetch(PromptRow, one.number) for one in hits if one.cause == "attack"), row)


def _move(revision: Revision, was: MovePrompt, who: str | None, amendment: Amendment) -> MovePrompt:
    roster = revision.roster
    target = roster.target_of(was.play.rules, who) if who else None
    if target and was.play.target and target.id == was.play.target.id:
        target = None  # It may have been renamed, but it is the same.
    if target and target.kind == "foe" and was.play.rules.attack:
        _require_reach(revision, was.play, target)
    prompt = revision.of_move(
        was, lambda party, play: moves.amend(party, play, amendment, roster.work.rng, target)
    )
    play, party = prompt.play, roster.party
    if play == was.play:
        raise Refusal("correct-nothing")
    lucky = play.luck_would_help and party.sheet(play.actor).left(Track.LUCK, party.book) > 0
    answered = was.answered and play.outcome is was.play.outcome
    return prompt.but(answered=answered, offers_luck=lucky and not answered)


def _require_reach(revision: Revision, play: Play, foe: Subject) -> None:
    """The attack must have been possible when it was made, and the foe still be there for it."""
    then, key = revision.then, play.actor.id
    revision.roster.party.require_standing(foe)
    weapon = Situation(weapon=play.blow.weapon if play.blow else None)
    try:
        attacks.choose_arm(then, key, foe, weapon, play.rules)
    except Refusal as refusal:
        if refusal.code not in ("out-of-reach", "wrong-attack"):
            raise
        # Their own words advise the player, who can no longer act on them.
        band = then.distance(key, foe.id)
        raise Refusal("correct-out-of-reach", name=foe.name, band=band) from None


def _hit(revision: Revision, was: HitPrompt, who: str | None, piercing: int | None) -> HitPrompt:
    roster, old = revision.roster, was.hit
    target = old.target
    if who:
        named = harm.struck(revision.then, roster.find(who, "character", "mech", "foe"))
        target = target if named.id == target.id else named
    hit = _landed(revision, old, target, piercing)
    if (hit.target, hit.damage) == (old.target, old.damage):
        raise Refusal("correct-nothing")
    party = take_back(roster.party, injuries.other_than_injuries(old.changes))
    prompt = revision.of_hit(was, party, hit)
    if was.bystanders and hit.blow:
        prompt = prompt.but(
            bystanders=tuple(threats.bystanders(moot.party_present(roster), hit.blow))
        )
    if was.cause == "attack" and was.host and hit.blow:
        _head(roster.work, roster.work.fetch(PromptRow, was.host), hit, hit.blow)
    return prompt


def _landed(revision: Revision, old: Hit, target: Subject, piercing: int | None) -> Hit:
    then, number, blow = revision.then, revision.row.id, old.blow
    if blow is None:
        piercing = old.damage.piercing if piercing is None else piercing
        return harm.take_hit(then, target, old.damage.faces, number=number, piercing=piercing)[1]
    if target != old.target and target == blow.attacker:
        raise Refusal("correct-own-blow", name=target.name)
    blow = _piercing(blow, piercing).at(then, target)
    return harm.land(then, blows.roll(then, blow, revision.roster.work.rng), number)[1]


def _head(work: Work, row: PromptRow, hit: Hit, blow: Blow) -> None:
    """The heading of a foe's attack names whom it hit."""
    if not isinstance(row.body, ThreatPrompt):
        return
    threat = row.body.threat
    if hit.target != threat.blow.target:
        threat = threat.but(victims=hit.victims, shield=None)
    aftermath.set_threat(work, row, threat.but(blow=blow.but(faces=(), gains=())))


def _aim_again(
    roster: Roster, row: PromptRow, who: str | None, piercing: int | None, reason: str
) -> None:
    """An attack that nobody has met gives way to a new one, whose card pings its target."""
    work, was, party = roster.work, row.body, moot.party_present(roster)
    assert isinstance(was, ThreatPrompt)
    if was.threat.stage != "open":
        raise Refusal("correct-attack-met", number=row.id)
    old = was.threat.blow
    target = harm.struck(party, roster.find(who, "character", "mech") if who else old.target)
    attack = _piercing(old, piercing).attack
    if (target.id, attack) == (old.target.id, old.attack):
        raise Refusal("correct-nothing")
    if not (crew := harm.victims(party, target)):
        raise Refusal("mech-empty", name=target.name)
    party, threat = threats.threaten(party, old.attacker.id, crew[0].id, old.weapon)
    roster.save(party)
    prompts.keep(work, row, was.but(threat=was.threat.but(stage="lapsed")))
    threat = threat.but(blow=threat.blow.but(attack=attack))
    prompt = ThreatPrompt(threat=threat, volley=was.volley, text=reason)
    aftermath.announce(roster, prompt, row.channel_id)
    prompts.redraw(work, row)


def _piercing(blow: Blow, piercing: int | None) -> Blow:
    return blow if piercing is None else blow.but(attack=blow.attack.but(piercing=piercing))
