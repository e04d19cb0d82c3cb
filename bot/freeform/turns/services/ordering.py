"""Setting a turn order, changing it, and moving it on."""

from bot.campaign.common.services import links
from bot.campaign.common.services.work import CampaignWork
from bot.campaign.desks.views import Task
from bot.campaign.scenes.services import rounds
from bot.campaign.scenes.services.whereabouts import require_in_play, require_scene
from bot.campaign.scenes.stored.board import Place, Turn
from bot.campaign.scenes.tables import SceneRow
from bot.core.views import Suggestion
from bot.freeform.turns.services import initiative, progress
from bot.freeform.turns.services.progress import key_of
from bot.freeform.turns.stored import MOST_PLACES, Standpoint, TurnOrder, TurnsChanged, TurnsSet
from bot.tabletop.common.services import waiting
from bot.tabletop.common.services.naming import Roster
from bot.tabletop.common.tables import CardRow
from rules.core import search
from rules.core.refusal import Refusal


def start(work: CampaignWork, typed: str) -> None:
    """It takes the place of any order that the scene had."""
    work.require_gm()
    scene, roster = require_scene(work), Roster.load(work)
    cast = rounds.anybody_here(roster)
    placed = initiative.for_all(roster, cast, typed)
    if not placed:
        raise Refusal("party-empty")
    drop(work, scene.thread_id)
    stood = Standpoint(round=scene.body.since, number=work.next_number(), began=work.caller.at)
    places = _within_limit([one.place for one in placed])
    waiting.open_card(work, TurnOrder(places=places, stood=stood), scene.thread_id)
    work.announce(TurnsSet(kind="turns_started", placed=placed))


def add(work: CampaignWork, typed: str) -> None:
    """Or moves those who are in it. Whoever's place has passed waits for the next round."""
    work.require_gm()
    scene, card, turn = _running(work)
    roster = Roster.load(work)
    placed = initiative.for_some(roster, rounds.anybody_here(roster), typed)
    new = {key_of(one.place): one.place for one in placed}
    order = [one for one in card.body.places if key_of(one) not in new]
    for place in new.values():
        order.insert(initiative.position(order, place), place)
    card.body = card.body.but(places=_within_limit(order))
    reached = (
        {key_of(one) for one in (*turn.gone, *turn.up[:1])} - new.keys() if turn.gone else set()
    )
    last = max((at for at, one in enumerate(order) if key_of(one) in reached), default=0)
    _note(work, scene, card, turn, *(one for one in order[:last] if key_of(one) in new))
    work.announce(TurnsSet(kind="turns_joined", placed=placed))


def remove(work: CampaignWork, typed: str) -> None:
    work.require_gm()
    scene, card, turn = _running(work)
    names = {one: [one.name] for one in turn.order}
    place = search.the_one(typed, names, lambda one: one.name, Refusal("turns-nobody", typed=typed))
    if place.character:
        raise Refusal("turns-character", name=place.name)
    card.body = card.body.but(places=tuple(one for one in card.body.places if one != place))
    _note(work, scene, card, turn)
    work.announce(TurnsChanged(kind="turns_left", names=(place.name,)))


def end_turn(work: CampaignWork, scene_id: int = 0, seal: int | None = None) -> None:
    """By a GM, or by whoever is up. A button's `seal` keeps a second click from ending another."""
    scene, card, turn = _running(work, scene_id)
    if not turn.up:
        raise Refusal("turns-all-gone")
    if seal not in (None, turn.seal):
        raise Refusal("turn-over")
    own = {row.id for row in Roster.load(work).controlled()}
    if not work.is_gm and turn.up[0].character not in own:
        raise Refusal("turn-not-yours", names=[one.name for one in turn.up])
    before = turn.order[: turn.order.index(turn.up[-1]) + 1]
    _note(work, scene, card, turn, *before)
    event = TurnsChanged(kind="turn_ended", names=tuple(one.name for one in turn.up))
    work.announce(event, channel_id=scene.thread_id)


def end(work: CampaignWork) -> None:
    work.require_gm()
    _, card, _ = _running(work)
    card.pending = False
    work.announce(TurnsChanged(kind="turns_ended"))


def drop(work: CampaignWork, channel_id: int) -> None:
    for card in waiting.pending(work, TurnOrder):
        if card.channel_id == channel_id:
            card.pending = False


def suggest(work: CampaignWork, typed: str) -> list[Suggestion]:
    """Those whom the GM plays."""
    work.require_gm()
    names = {one.name: [one.name] for one in _running(work)[2].order if not one.character}
    return [Suggestion(name, "named", {"name": name}) for name in search.ranked(typed, names)]


def tasks(work: CampaignWork) -> list[Task]:
    """The GM's turns."""
    found = []
    for scene in work.all(SceneRow, open=True) if waiting.pending(work, TurnOrder) else ():
        if (turn := progress.turn_in(work, scene)) and turn.is_gms:
            names, link = (
                ", ".join(one.name for one in turn.up),
                links.to_channel(work, scene.thread_id),
            )
            found.append(
                Task("turn", scene.campaign_id, turn.seal, names, link, scene.body.title, scene.id)
            )
    return found


def _running(work: CampaignWork, scene_id: int = 0) -> tuple[SceneRow, CardRow, Turn]:
    scene = require_in_play(work, work.fetch(SceneRow, scene_id).thread_id if scene_id else None)
    card = progress.order_in(work, scene.thread_id) if scene else None
    if scene is None or card is None:
        raise Refusal("turns-none")
    work.relies_on(card, "pending", "body.places")
    return scene, card, progress.turn_of(Roster.load(work), scene, card.body)


def _note(work: CampaignWork, scene: SceneRow, card: CardRow, turn: Turn, *passed: Place) -> None:
    """Where the round stands, so that earlier posts are not read against a new order."""
    gone, number = tuple(dict.fromkeys((*turn.gone, *passed))), work.next_number()
    stood = Standpoint(round=scene.body.since, number=number, began=turn.began, gone=gone)
    if progress.turn_of(Roster.load(work), scene, card.body.but(stood=stood)).seal != turn.seal:
        stood = stood.but(began=work.caller.at)
    card.body = card.body.but(stood=stood)


def _within_limit(places: list[Place]) -> tuple[Place, ...]:
    if len(places) > MOST_PLACES:
        raise Refusal("turns-too-many", limit=MOST_PLACES)
    return tuple(places)
