"""Government quests: offering, taking, finishing and failing them."""

from rules.core.refusal import Refusal
from rules.rangers import pirates
from rules.rangers.content import box
from rules.rangers.events import QuestNews
from rules.rangers.state import Contract, Encounter, State
from rules.rangers.table import Table

MOST_CONTRACTS = 3

_DECK = "quests"


def offer(table: Table) -> None:
    state, here = table.state, table.ranger.place.system
    key = table.draw(_DECK, box().quests)
    card, distances = box().quests[key], state.galaxy.distances[here]
    elsewhere = [system for system, distance in enumerate(distances) if distance]
    table.rng.shuffle(elsewhere)
    target = min(elsewhere, key=lambda system: abs(distances[system] - card.distance))
    stand_in, bounty = pirates.stand_in(state, card.foe)
    contract = Contract(
        quest=key,
        origin=here,
        target=here if card.kind == "guard" else target,
        due=state.round + card.turns if card.turns else 0,
        stand_in=stand_in,
        bounty=bounty,
    )
    table.change(offer=contract)


def obstacle(state: State) -> Refusal | None:
    """Why the quest on offer cannot be taken."""
    ranger, ship = state.ranger, state.ship(state.seat)
    if state.offer is None:
        return Refusal("illegal-action")
    if len(ranger.contracts) >= MOST_CONTRACTS:
        return Refusal("rangers-quests-full", most=MOST_CONTRACTS)
    if state.offer.card.kind == "deliver" and ranger.parcels + len(ship.spares) >= ship.room.hold:
        return Refusal("rangers-hold-full")
    return None


def accept(table: Table) -> None:
    contract = table.state.offer
    assert contract
    table.change(offer=None)
    table.change_ranger(contracts=(*table.ranger.contracts, contract))
    table.tell(QuestNews(seat=table.seat, quest=contract.quest, news="taken"))


def put_back(table: Table) -> None:
    if contract := table.state.offer:
        table.change(offer=None)
        table.put_under(_DECK, contract.quest)
        table.tell(QuestNews(seat=table.seat, quest=contract.quest, news="declined"))


def close(table: Table, quest: str, news: str) -> None:
    ranger = table.ranger
    pay = next(one.reward for one in ranger.contracts if one.quest == quest)
    table.change_ranger(contracts=tuple(one for one in ranger.contracts if one.quest != quest))
    table.put_under(_DECK, quest)
    table.tell(QuestNews(seat=table.seat, quest=quest, news=news))
    if news == "done":
        table.change_ranger(quests=ranger.quests + 1)
        table.reward(pay)


def report_in(table: Table) -> list[Encounter]:
    """Finish the quests that end in this system, and find the fights that the others bring."""
    encounters = []
    for contract in table.ranger.contracts:
        card = contract.card
        if contract.destination != table.ranger.docked:
            continue
        if card.kind == "deliver" or contract.hunted:
            close(table, card.id, "done")
        elif card.kind == "hunt" or (contract.due - table.state.round) % card.every == 0:
            encounters.append(
                Encounter(kind=card.kind, card=card.id, foe=contract.foe, reward=contract.reward)
            )
    return encounters


def beat_foe(table: Table, quest: str) -> None:
    contracts = table.ranger.contracts
    contract = next(one for one in contracts if one.quest == quest)
    if contract.card.kind == "hunt":
        marked = tuple(one.but(hunted=True) if one is contract else one for one in contracts)
        table.change_ranger(contracts=marked)
        table.tell(QuestNews(seat=table.seat, quest=quest, news="hunted"))
    elif contract.due == table.state.round:
        close(table, quest, "done")


def desert_posts(table: Table) -> None:
    for contract in table.ranger.contracts:
        if contract.card.kind == "guard":
            close(table, contract.quest, "failed")


def expire(table: Table) -> None:
    for contract in table.ranger.contracts:
        if contract.due == table.state.round:
            close(table, contract.quest, "failed")
