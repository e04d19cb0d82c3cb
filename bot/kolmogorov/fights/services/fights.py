"""A player's side of a fight: the field, the odds, and attacks declared by weapon."""

from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.kolmogorov.common.services.roster import Roster
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import allies
from bot.kolmogorov.fights.views import AttackForm, FieldView, Forecast, OddsView, Order
from bot.kolmogorov.moves.services import moot
from bot.kolmogorov.moves.services import moves as move_service
from rules.core.refusal import Refusal
from rules.kolmogorov import arms, attacks, field, harm, moves, odds
from rules.kolmogorov.changes import Subject
from rules.kolmogorov.content import Move
from rules.kolmogorov.lookup import find_entry, find_move, find_weapon
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Play, Situation


def show_field(work: Work, *, share: bool = False) -> FieldView:
    scene, roster = require_in_play(work), Roster.load(work)
    if not roster.foes:
        raise Refusal("no-foes")
    gm = work.is_gm and not share
    eyes = [] if share else [row.id for row in roster.controlled()]
    seen = field.survey(roster.party, rounds.anybody_here(roster), eyes=eyes, gm=gm)
    work.effects.shared = share
    title = scene.body.title if scene else work.require_campaign().body.name
    plans = (allies.plan(roster, key) for key in roster.party.allies if gm)
    blows = tuple(one for one in plans if one.act == "attack")
    return FieldView(seen, title, "gm" if gm else "player" if eyes else "anybody", blows)


def attack(
    work: Work,
    who: str | None,
    target: str | None,
    text: str,
    situation: Situation,
    named: str = "",
) -> None:
    """The weapon and the distance say which move it is, unless one is `named`."""
    require_in_play(work)
    roster = Roster.load(work)
    actor = roster.acting(who)
    move, foe, situation = _declare(roster, actor.id, target, situation)
    move = find_move(named, work.book) if named else move
    move_service.attempt(
        roster, move_service.Intent(actor, move, work.here, text.strip(), foe, situation)
    )


def show_odds(
    work: Work, who: str | None, target: str | None, typed: str | None, situation: Situation
) -> OddsView:
    require_in_play(work)
    roster = Roster.load(work)
    key, party = roster.acting(who).id, moot.party_present(roster)
    aimed: Subject | None
    if typed:
        move, situation = find_move(typed, work.book), _with_weapon(party, key, situation)
        aimed = roster.target_of(move, target) if target else None
    else:
        move, aimed, situation = _declare(roster, key, target, situation)
    play = moves.declare(party, key, move, situation.but(anyway=True), aimed)
    if play.roll is None:
        raise Refusal("move-not-rolled", move=move.name)
    if play.blow is None:
        return OddsView(play, odds.outcomes(play.roll), None)
    dice = dict.fromkeys(result.dice for result in (move.full, move.partial) if result)
    forecasts = [_forecast(party, play, one, situation) for one in dice]
    return OddsView(play, odds.outcomes(play.roll), *forecasts)


def compare(work: Work, order: Order, weapon: str) -> OddsView:
    """Another weapon's odds. A wish to spare the foe carries over, and a baton's nature not."""
    last = work.book.armoury.get(order.weapon)
    spares = order.non_lethal and not (last and last.attack and last.attack.non_lethal)
    situation = order.situation.but(weapon=weapon, non_lethal=spares or None)
    return show_odds(work, order.who, order.target, order.move, situation)


def attack_form(work: Work, order: Order) -> AttackForm:
    """Refuses now, rather than after the player has written their post."""
    shown = show_odds(work, order.who, order.target, order.move, order.situation)
    return AttackForm(order, shown.play.target.name if shown.play.target else "")


def _declare(
    roster: Roster, key: int, target: str | None, situation: Situation
) -> tuple[Move, Subject, Situation]:
    party = moot.party_present(roster)
    foe = roster.find_opponent(target) if target and party.foes else attacks.only_foe(party)
    situation = _with_weapon(party, key, situation)
    arm = attacks.choose_arm(party, key, foe, situation)
    return arms.move_for(party, key, arm, foe.id), foe, situation.but(weapon=arm.weapon.id)


def _with_weapon(party: Party, key: int, situation: Situation) -> Situation:
    """A typed name means a weapon at hand before any other that it resembles."""
    if not situation.weapon:
        return situation
    at_hand = {one: arm.weapon for one, arm in arms.at_hand(party, key).items()}
    if situation.weapon in party.book.armoury:
        return situation
    try:
        return situation.but(weapon=find_entry(situation.weapon, at_hand, "weapon"))
    except Refusal:
        return situation.but(weapon=find_weapon(situation.weapon, party.book))


def _forecast(party: Party, play: Play, dice: int, situation: Situation) -> Forecast:
    assert play.blow
    key, move, blow = play.actor.id, play.rules, play.blow.adding(dice)
    foe, wounds = blow.target, odds.wounds(party, blow)
    amounts = [0, *(one.amount for one in situation.modifiers)]
    fells = odds.at_least(wounds, harm.endurance(party, foe))
    usable = {
        one: arms.move_for(party, key, arm, foe.id)
        for one, arm in arms.at_hand(party, key).items()
        if not arms.hindrance(party, key, arm, foe.id)
    }
    named = "" if usable[blow.weapon].id == move.id else move.id
    return Forecast(
        order=Order(foe.id, key, blow.weapon, blow.non_lethal, max(amounts), -min(amounts), named),
        armour=party.build(foe).armour,
        wounds=wounds,
        fells=None if party.foes[foe.id].hidden else fells,
        weapons=[one for one, usual in usable.items() if not named or usual.attack == move.attack],
        dice=dice,
    )
