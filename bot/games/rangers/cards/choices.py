"""What the ranger whose turn it is must decide, and the controls for it."""

from dataclasses import replace

from bot.core.cards.card import Button, Choice, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, quote
from bot.games.rangers.cards.words import QUEST_MARKS, SERIES_MARKS, Teller
from rules.rangers import port, quests
from rules.rangers.content import box
from rules.rangers.state import Contract, Encounter, State
from rules.rangers.turn import REPAIR_SHARE

Decision = tuple[Markup, list[Row]]


def decision(tell: Teller, *, terse: bool = False) -> Decision:
    """A terse one has the odds and the stakes, without the ships' figures or the cards' tales."""
    state = tell.state
    if not state.landed:
        return _at_helm(tell)
    if state.encounters:
        return _meeting(tell, state.encounters[0], terse=terse)
    return _in_system(tell, terse=terse)


def outlook(tell: Teller, seat: int, system: int) -> str:
    """Who holds a system, and a ranger's chances there."""
    state, t = tell.state, tell.t
    held = state.occupied.get(system)
    if held is None:
        return ""
    if held.garrison:
        return f"{tell.foe(held.garrison)}: {tell.chance(seat, held.garrison)}"
    chances = [state.odds(seat, card.id).win for card in box().deck(held.series)]
    series = t.plain(f"rangers-series.{held.series}")
    chance = tell.chances(min(chances), max(chances))
    return t.plain("rangers-helm.unknown", series=series, chance=chance)


def helm_note(tell: Teller) -> str:
    """What a ranger must weigh before flying. It stands under the map, next to the menu."""
    state, t = tell.state, tell.t
    asked = "on-guard" if _guarding(state) else "pick" if state.ranger.course is None else "go-on"
    question = t.plain(f"rangers-helm.{asked}", name=tell.board.name(t, state.seat))
    return lines(*map(tell.errand, state.ranger.contracts), question)


def closing_buttons(tell: Teller, page: str = "") -> list[Button]:
    """They are in the shop too, so that nobody has to scroll back from it."""
    t, state, move = tell.t, tell.state, tell.board.move
    end = Button(t.plain("rangers-port.end"), move("end", page=page), "primary")
    if not (offer := state.offer):
        return [end]
    accept = Button(t.plain("rangers-port.accept"), move("accept", page=page), "success")
    barred = quests.obstacle(state) is not None
    unwise = barred or (offer.foe and state.odds(state.seat, offer.foe).win < 0.5)
    return [replace(accept, style="secondary", disabled=barred) if unwise else accept, end]


def _at_helm(tell: Teller) -> Decision:
    state, t, move = tell.state, tell.t, tell.board.move
    ranger, ship = state.ranger, state.ship(state.seat)
    distances = {
        system: state.galaxy.distance(ranger.place, system)
        for system in range(len(state.galaxy.systems))
        if system != ranger.docked
    }
    nearest = sorted(distances, key=distances.__getitem__)
    choices = [_destination(tell, system, distances[system]) for system in nearest]
    buttons = []
    if ranger.course is not None:
        label = t.plain("rangers-helm.fly-on", system=tell.flagged(ranger.course))
        fly = Button(label, move(f"fly:{ranger.course}"))
        # On a blue button, the Auditors' blue mark would be lost.
        buttons.append(fly if ranger.course in state.occupied else replace(fly, style="primary"))
    if (here := ranger.docked) is not None:
        # The menu has every system, this one too; the button says why one would stay.
        stay = t.plain("rangers-helm.stay")
        choices.append(Choice("stay", tell.marked_system(here), stay))
        if _guarding(state):
            buttons.append(Button(t.plain("rangers-helm.guard"), move("stay"), "primary"))
        elif here in state.occupied:
            label = t.plain("rangers-helm.stay-at", system=tell.flagged(here))
            buttons.append(Button(label, move("stay")))
        elif any(c.destination == here for c in ranger.contracts):
            buttons.append(Button(stay, move("stay")))
        else:
            buttons.append(Button(t.plain("rangers-helm.shop"), tell.board.own("shop")))
    boost = ship.afterburner + ranger.wind
    least, most = (max(pips * ship.dice + boost, 1) for pips in (1, 6))
    menu = Menu(t.plain("rangers-helm", least=least, most=most), move(), choices)
    return Markup(""), [menu, buttons]


def _guarding(state: State) -> bool:
    return any(contract.card.kind == "guard" for contract in state.ranger.contracts)


def _destination(tell: Teller, system: int, distance: int) -> Choice:
    state, t = tell.state, tell.t
    errands = [
        f"{QUEST_MARKS[contract.card.kind]} {contract.card.name[t.language]}"
        for contract in state.ranger.contracts
        if contract.destination == system
    ]
    company = [tell.board.name(t, at) for at, r in enumerate(state.rangers) if r.docked == system]
    sector = box().sectors[state.galaxy.sectors[state.galaxy.systems[system].sector]]
    return Choice(
        f"fly:{system}",
        dotted(tell.marked_system(system), t.plain("rangers.dots", dots=distance)),
        dotted(*errands, outlook(tell, state.seat, system) or sector.name[t.language], *company),
    )


def _meeting(tell: Teller, met: Encounter, *, terse: bool) -> Decision:
    state, t, move = tell.state, tell.t, tell.board.move
    cost = tell.credits(min(met.cost, state.ranger.credits) if met.foe else met.cost)
    avoid = Button(t.plain(f"rangers-avoid.{met.kind}", credits=cost), move("avoid"))
    reward = t("rangers-meeting.reward", reward=tell.reward(met.reward))
    if met.foe is None:
        label, poor = t.plain("rangers-meeting.help", credits=cost), state.ranger.credits < met.cost
        return reward, [[Button(label, move("help"), "success", disabled=poor), avoid]]
    heading = f"⚔️ {bold(tell.foe(met.foe))}"
    if met.kind == "dominator":
        card = box().dominators[met.card]
        marks = SERIES_MARKS[card.series] + ("👑" if card.boss else "")
        heading = f"{marks} {bold(tell.foe(met.foe))}"
        heading += "" if terse else f"\n{quote(card.text[t.language])}\n"
    reinforced = met.kind in ("pirate", "call") and met.foe != box().information[met.card].foe
    odds, repairs = state.odds(state.seat, met.foe), state.ranger.credits // REPAIR_SHARE
    words = lines(
        t("rangers-meeting.reinforced") if reinforced and not terse else "",
        heading,
        "" if terse else _matchup(tell, met.foe),
        bold(tell.chance(state.seat, met.foe).capitalize()),
        t("rangers-meeting.quest", quest=box().quests[met.card].name)
        if met.kind in ("hunt", "guard")
        else reward,
        t("rangers-meeting.risk", credits=tell.credits(repairs)) if odds.loss else "",
    )
    label = dotted(t.plain("rangers-meeting.fight"), tell.chance(state.seat, met.foe))
    if odds.loss > odds.win:  # The bright button must not be the one that is likely to lose.
        return words, [[replace(avoid, style="primary"), Button(label, move("fight"))]]
    return words, [[Button(label, move("fight"), "danger" if odds.loss else "success"), avoid]]


def _matchup(tell: Teller, foe: str | int) -> Markup:
    state, t = tell.state, tell.t
    return lines(
        f"-# {t('rangers-meeting.theirs', ship=tell.fighter(state.fighter(foe)))}",
        f"-# {t('rangers-meeting.ours', ship=tell.fighter(state.fighter(state.seat)))}",
    )


def _prey(tell: Teller, rival: int, *, terse: bool) -> Markup:
    """Worded as an offer, so that it is not taken for an attack."""
    chance = tell.chance(tell.state.seat, rival)
    offer = tell.t("rangers-port.rival", name=tell.ranger(rival), chance=chance)
    return lines(offer, "" if terse else _matchup(tell, rival))


def _in_system(tell: Teller, *, terse: bool) -> Decision:
    state, t, board = tell.state, tell.t, tell.board
    shop = [Button(t.plain("rangers-port.shop"), board.page("shop"))] if state.in_port else []
    buttons = [*shop, *closing_buttons(tell)]
    rivals = port.rivals(state)
    duels = [
        Choice(f"duel:{rival}", board.name(t, rival), tell.chance(state.seat, rival))
        for rival in rivals
    ]
    words = paragraphs(
        quest_offer(tell, state.offer, terse=terse) if state.offer else "",
        lines(
            *(_prey(tell, rival, terse=terse) for rival in rivals),
            f"-# {t('rangers-port.stakes')}" if rivals else "",
        ),
        "" if state.in_port else t("rangers-port.occupied"),
    )
    return words, [buttons, Menu(t.plain("rangers-port.duel"), board.move(), duels)]


def quest_offer(tell: Teller, offer: Contract, *, terse: bool = False) -> Markup:
    state, t, card = tell.state, tell.t, offer.card
    distance = state.galaxy.distances[offer.origin][offer.target]
    obstacle, turns = quests.obstacle(state), t("rangers.turns", turns=card.turns or 0)
    terms = lines(
        tell.task(offer),
        dotted(
            t("rangers-port.far", dots=t("rangers.dots", dots=distance)) if distance else "",
            t("rangers-port.term", turns=turns) if card.turns else "",
            tell.chance(state.seat, offer.foe) if offer.foe else "",
        ),
        t("rangers-meeting.reward", reward=tell.reward(offer.reward)),
        f"-# {t(f'refusal-{obstacle.code}', **obstacle.values)}" if obstacle else "",
    )
    heading = f"{QUEST_MARKS[card.kind]} {t('rangers-port.offer', quest=card.name)}"
    if terse:
        return lines(heading, terms)
    return paragraphs(lines(heading, quote(card.text[t.language])), terms)
