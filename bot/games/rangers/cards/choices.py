"""What the ranger whose turn it is must decide, and the controls for it."""

from bot.core.cards.card import Button, Choice, Menu, Row
from bot.core.cards.markup import Markup, bold, dotted, lines, paragraphs, quote
from bot.games.rangers.cards.words import QUEST_MARKS, SERIES_MARKS, Teller, percent
from rules.rangers import port, quests, round_odds
from rules.rangers.content import box
from rules.rangers.state import Contract, Encounter
from rules.rangers.turn import REPAIR_SHARE

Decision = tuple[Markup, list[Row]]

_LONGEST_FRACTION = 10**7


def decision(tell: Teller) -> Decision:
    state = tell.state
    if not state.landed:
        return _at_helm(tell)
    return _meeting(tell, state.encounters[0]) if state.encounters else _in_system(tell)


def outlook(tell: Teller, seat: int, system: int) -> str:
    """Who holds a system, and a ranger's chances there."""
    state, t = tell.state, tell.t
    held = state.occupied.get(system)
    if held is None:
        return ""
    if held.garrison:
        return f"{tell.foe(held.garrison)}: {tell.chance(seat, held.garrison)}"
    chances = [state.odds(seat, card.id).win for card in box().deck(held.series)]
    return t.plain(
        "rangers-helm.unknown",
        series=t.plain(f"rangers-series.{held.series}"),
        least=percent(t, min(chances)),
        most=percent(t, max(chances)),
    )


def closing_buttons(tell: Teller, page: str = "") -> list[Button]:
    """They are in the shop too, so that nobody has to scroll back from it."""
    t, move = tell.t, tell.board.move
    accept = Button(t.plain("rangers-port.accept"), move("accept", page=page), "success")
    end = Button(t.plain("rangers-port.end"), move("end", page=page), "primary")
    return [accept, end] if tell.state.offer else [end]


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
        label = t.plain("rangers-helm.fly-on", system=tell.system(ranger.course))
        buttons.append(Button(label, move(f"fly:{ranger.course}"), "primary"))
    guarding = any(contract.card.kind == "guard" for contract in ranger.contracts)
    if ranger.docked is not None:
        purpose = "guard" if guarding else "stay" if ranger.docked in state.occupied else "shop"
        label = t.plain(f"rangers-helm.{purpose}")
        buttons.append(Button(label, move("stay"), "primary" if guarding else "secondary"))
    boost = ship.afterburner + ranger.wind
    reach = t("rangers-helm.reach", least=max(ship.dice + boost, 1), most=6 * ship.dice + boost)
    words = lines(
        *map(tell.contract, ranger.contracts), t("rangers-helm.on-guard") if guarding else reach
    )
    return words, [Menu(t.plain("rangers-helm"), move(), choices), buttons]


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


def _meeting(tell: Teller, met: Encounter) -> Decision:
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
        heading = lines(f"{marks} {bold(tell.foe(met.foe))}", quote(card.text[t.language])) + "\n"
    words = lines(
        heading,
        _matchup(tell, met.foe),
        t("rangers-meeting.quest", quest=box().quests[met.card].name)
        if met.kind in ("hunt", "guard")
        else reward,
        t("rangers-meeting.risk", credits=tell.credits(state.ranger.credits // REPAIR_SHARE)),
    )
    label = dotted(t.plain("rangers-meeting.fight"), tell.chance(state.seat, met.foe))
    return words, [[Button(label, move("fight"), "danger"), avoid]]


def _matchup(tell: Teller, foe: str | int) -> Markup:
    """Both ships and the odds. A whole fight's fraction can run to dozens of digits."""
    state, t = tell.state, tell.t
    ours, theirs = state.fighter(state.seat), state.fighter(foe)
    each, whole = round_odds(ours, theirs, state.settings.rules), state.odds(state.seat, foe)
    exact = f" ({whole.win})" if 1 < whole.win.denominator < _LONGEST_FRACTION else ""
    fractions = t("rangers-meeting.round", win=each.win, loss=each.loss, tie=each.tie)
    return lines(
        t("rangers-meeting.theirs", ship=tell.fighter(theirs)),
        t("rangers-meeting.ours", ship=tell.fighter(ours)),
        bold(tell.chance(state.seat, foe).capitalize()) + exact,
        f"-# {fractions}",
    )


def _in_system(tell: Teller) -> Decision:
    state, t, board = tell.state, tell.t, tell.board
    shop = [Button(t.plain("rangers-port.shop"), board.page("shop"))] if state.in_port else []
    buttons = [*shop, *closing_buttons(tell)]
    rivals = port.rivals(state)
    duels = [
        Choice(f"duel:{rival}", board.name(t, rival), tell.chance(state.seat, rival))
        for rival in rivals
    ]
    words = paragraphs(
        quest_offer(tell, state.offer) if state.offer else "",
        *(lines(f"⚔️ {tell.ranger(rival)}", _matchup(tell, rival)) for rival in rivals),
        f"-# {t('rangers-port.stakes')}" if rivals else "",
        "" if state.in_port else t("rangers-port.occupied"),
    )
    return words, [buttons, Menu(t.plain("rangers-port.duel"), board.move(), duels)]


def quest_offer(tell: Teller, offer: Contract) -> Markup:
    state, t, card = tell.state, tell.t, offer.card
    distance = state.galaxy.distances[offer.origin][offer.target]
    obstacle = quests.obstacle(state)
    terms = lines(
        tell.task(offer),
        dotted(
            t("rangers.dots", dots=distance) if distance else "",
            t("rangers.turns", turns=card.turns) if card.turns else "",
            tell.chance(state.seat, card.foe) if card.foe else "",
        ),
        t("rangers-meeting.reward", reward=tell.reward(card.reward)),
        f"-# {t(f'refusal-{obstacle.code}', **obstacle.values)}" if obstacle else "",
    )
    heading = f"{QUEST_MARKS[card.kind]} {t('rangers-port.offer', quest=card.name)}"
    return paragraphs(lines(heading, quote(card.text[t.language])), terms)
