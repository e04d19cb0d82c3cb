"""A player's move or attack from one form; or a GM's, for a hussar who has left an order."""

from collections.abc import Mapping
from itertools import chain, zip_longest

from bot.campaign.records.services import log
from bot.campaign.scenes.services.whereabouts import require_in_play
from bot.campaign.scenes.tables import SceneRow
from bot.core.services.journal import Recorded
from bot.kolmogorov.common.services import suggestions
from bot.kolmogorov.common.services.roster import Roster, require_serving
from bot.kolmogorov.common.services.work import Work
from bot.kolmogorov.fights.services import fights
from bot.kolmogorov.moves.services import moot, moves, prompts
from bot.kolmogorov.moves.stored.prompts import MovePrompt
from bot.kolmogorov.moves.tables import PromptRow
from bot.kolmogorov.turns.views import MoveForm, Shot, StrikeForm
from rules.core.refusal import Refusal
from rules.core.text import Text
from rules.kolmogorov import arms
from rules.kolmogorov.effects import Shift
from rules.kolmogorov.party import Party
from rules.kolmogorov.plays import Situation
from rules.kolmogorov.rulebook import AVOID_DANGER, FISTS
from rules.kolmogorov.terms import Outcome

_COURSES = {"in": -1, "back": 1}


def move_form(work: Work, character: int, scene_id: int) -> MoveForm:
    """Not the moves that need a stat named, nor in a fight the attacks, which have their own."""
    there, who = _place(work, character, scene_id)
    roster = Roster.load(there)
    actor, party = roster.acting(who).id, roster.party
    offered = (work.book.moves[str(one.value)] for one in suggestions.own_moves(there, "", who))
    fitting = [one for one in offered if one.stat != "any" and not (one.attack and party.standing)]
    fitting.sort(key=lambda move: not move.trait)  # A menu may have no room for the last.
    targets = [*roster.subjects("character", "mech"), *map(party.foe, party.standing)]
    return MoveForm(party.character(actor), scene_id, [one.id for one in fitting], targets)


def move(work: Work, character: int, scene_id: int, typed: str, text: str, target: str) -> None:
    there, who = _place(work, character, scene_id)
    moves.make(there, who, typed, text, target or None, Situation())
    work.effects.clicked = None  # That was the board.


def strike_form(work: Work, character: int, scene_id: int) -> StrikeForm:
    there, who = _place(work, character, scene_id)
    roster = Roster.load(there)
    actor, party = roster.acting(who).id, moot.party_present(roster)
    if not party.standing:
        raise Refusal("no-foes")
    # Each foe's best shot comes before anybody's second, since a menu may have no room for all.
    ranks = zip_longest(*(_shots(party, actor, foe) for foe in party.standing))
    shots = [*filter(None, chain(*ranks))]
    return StrikeForm(party.character(actor), scene_id, shots, _picks(party, actor, shots))


def strike(
    work: Work, character: int, scene_id: int, chosen: str, text: str, wishes: Mapping[str, str]
) -> None:
    """`chosen` is `<foe's id>:<weapon>`, or the way to go instead. `wishes` are by outcome."""
    there, who = _place(work, character, scene_id)
    number = work.next_number()
    if chosen in _COURSES:
        moves.make(there, who, AVOID_DANGER, text, None, Situation(course=_COURSES[chosen]))
    else:
        foe, _, weapon = chosen.partition(":")
        fights.attack(there, who, f"foe:{foe}", text, Situation(weapon=weapon))
        _pick_ahead(there, number, wishes)
    work.effects.clicked = None  # That was the board.


def _picks(party: Party, key: int, shots: list[Shot]) -> dict[Outcome, dict[str, Text]]:
    """Those that any of the shots could offer, less what the hussar has nothing to pay for."""
    found: dict[Outcome, dict[str, Text]] = {}
    fighter, at_hand = party.sheet(party.fighter(key)), arms.at_hand(party, key)
    for shot in shots:
        move = arms.move_for(party, key, at_hand[shot.weapon], shot.foe.id)
        for outcome, result in move.results.items():
            for name, option in ((one, move.options[one]) for one in result.options):
                spent = (one for one in option.effects if isinstance(one, Shift) and one.amount < 0)
                if all(fighter.left(one.track, party.book) for one in spent):
                    found.setdefault(outcome, {})[name] = option.label
    return found


def _pick_ahead(work: Work, number: int, wishes: Mapping[str, str]) -> None:
    """A wish that the move does not offer is left, and its card asks as usual."""
    prompt = work.fetch(PromptRow, number).body
    if isinstance(prompt, MovePrompt) and wishes.get(prompt.play.outcome) in prompt.play.options:
        moves.pick(work, number, wishes[prompt.play.outcome])
        if not prompt.shown_on:  # Its card has not gone yet, so it goes with the pick made.
            prompts.publish(work, Recorded(log.find(work, number), work.here))


def _shots(party: Party, key: int, foe: int) -> list[Shot]:
    at_hand = arms.at_hand(party, key).values()
    usable = [arm for arm in at_hand if not arms.hindrance(party, key, arm, foe)]
    usable.sort(
        key=lambda arm: (
            arm.unwieldy,
            arm.weapon.id == FISTS,
            not arm.thrifty,
            -arm.weapon.attack.dice,
        )
    )
    return [
        Shot(party.foe(foe), party.distance(key, foe), arm.weapon.id, arm.unwieldy)
        for arm in usable
    ]


def _place(work: Work, character: int, scene_id: int) -> tuple[Work, str | None]:
    """Only a GM acts in a scene from outside it."""
    if scene_id:
        work.require_gm()
        work = work.in_thread(work.fetch(SceneRow, scene_id).thread_id)
    require_in_play(work)
    require_serving(work, character)
    return work, f"character:{character}" if character else None
