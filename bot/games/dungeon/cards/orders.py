"""The buttons and menus: every legal action, in at most four rows."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.cards.card import BUTTONS_IN_ROW, MENU_LENGTH, Button, Choice, Menu, Row, in_rows
from bot.core.cards.markup import dotted, shorten
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import company, counter, hints, words
from bot.games.dungeon.cards.words import DungeonBoard
from rules.adnd import turning_needed
from rules.dungeon import GAME, combat, computer, deeds, hazards, lead, magic, sight
from rules.dungeon import encounters as e
from rules.dungeon.content import Spell
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve, Fight

_LONGEST_LABEL = 80
_MOST_KEPT = 2
_KINDS = {
    "hero": {"who"},
    "try": {"charge", "force"},
    "go": {"go"},
    "camp": {"rest"},
    "pass": {"pass"},
    "heal": {"mend", "drink"},
    "cast": {"cast"},
}
_MOST_NAMED = 3  # A phone shows no more of a label.


def rows(
    t: Speech, board: DungeonBoard, advised: Sequence[hints.Hint] = (), *, folded: bool = False
) -> list[Row]:
    """Those of everybody who is awaited. What is `advised` gets a button, and a bright one."""
    state = board.state
    seats = company.deciding(board) if state.company else [0]
    legal = [action for seat in seats for action in GAME.actions(state, seat)]
    if state.fight:
        return _in_fight(t, board, state.fight, legal, advised, folded=folded)
    request = state.company.request if state.company else ""
    featured = request or (advised[0][0] if advised else "")
    return _exploring(t, board, legal, featured, folded=folded)


def page_buttons(t: Speech, board: DungeonBoard) -> list[Button]:
    return [
        Button(t.plain(f"dungeon-page.{name}"), board.page(name)) for name in ("party", "notes")
    ]


def _in_fight(
    t: Speech,
    board: DungeonBoard,
    fight: Fight,
    legal: Sequence[str],
    advised: Sequence[hints.Hint],
    *,
    folded: bool,
) -> list[Row]:
    state, squads = board.state, company.squads(board)
    begun = "pursued" if combat.pursued(state, fight) else "begun" if fight.rounds else "fresh"
    attack = Button(t.plain("dungeon-order.attack"), board.move("attack"), "danger", "⚔️")
    wishes = dict(advised)
    better = "retreat" in wishes or len(advised) == len(squads)
    buttons = [replace(attack, style="secondary") if better else attack]
    everybody, turning = company.squads(board, ordered=True), []
    if clerics := [at for one in everybody if (at := combat.turner(state, fight, one)) is not None]:
        needed = turning_needed(state.heroes[clerics[0]].level, fight.foes[-1].monster.turned_as)
        label = t.plain(
            "dungeon-order.turn", chance=_chance(1 if isinstance(needed, str) else needed)
        )
        if state.company:
            label = f"{state.heroes[clerics[0]].name[t.language]}: {label}"
        turn = Button(label, board.move("turn"), "primary", "✨")
        if "turn" in legal:
            buttons.insert(0 if "turn" in wishes else 1, turn)
        else:  # The cleric has an order already.
            turning = [Choice("turn", f"✨ {label}")]
    if "talk" in legal and (speaker := combat.envoy(state, fight)) is not None:
        label = t.plain("dungeon-order.talk", chance=_chance(combat.parley_needs(state, speaker)))
        buttons.append(Button(label, board.move("talk"), emoji="💬"))
    retreat = Button(t.plain("dungeon-order.retreat", fight=begun), board.move("retreat"))
    buttons.append(replace(retreat, style="primary") if "retreat" in wishes else retreat)
    casts = [_featured(t, board, *one) for one in wishes.items() if one[0].startswith("cast:")]
    if folded and len(casts) > 1:  # Each would take a line, and the menu has them all.
        casts = []
    others = [
        Button(t.plain(f"dungeon-order.{act}"), board.move(act), emoji=emoji)
        for act, emoji in (("drink", "🧪"), ("auto", "⏩"))
        if act in legal
    ]
    return [
        [*casts[: BUTTONS_IN_ROW - len(buttons)], *buttons],
        *_spell_menus(t, board, everybody, turning),
        [*others, *page_buttons(t, board)],
    ]


def _spell_menus(
    t: Speech, board: DungeonBoard, squads: list[list[int] | None], extra: list[Choice]
) -> list[Row]:
    state, casters = board.state, dict[Spell, list[int]]()
    for heroes in squads:
        for spell, at in magic.castable(state, among=heroes).items():
            casters.setdefault(spell, []).append(at)
    spells = sorted(casters, key=lambda spell: (-spell.level, spell.id))
    if len(spells) <= MENU_LENGTH:  # One menu saves a row.
        spells.sort(key=lambda spell: not spell.priestly)
        choices = [_spell(t, state, one, *casters[one]) for one in spells]
        choices = [*extra, *choices] if len(spells) < MENU_LENGTH else choices
        return [Menu(t.plain("dungeon-order.magic"), board.menu("spells"), choices)]
    return [
        Menu(
            t.plain(f"dungeon-order.{book}"),
            board.menu(book),
            [_spell(t, state, one, *casters[one]) for one in spells if one.priestly == priestly],
        )
        for book, priestly in (("prayers", True), ("spells", False))
    ]


def _featured(t: Speech, board: DungeonBoard, action: str, hero: int | None = None) -> Button:
    """Among several players, it says whose order it is."""
    state, label = board.state, hints.label(t, board.state, action)
    if state.company and hero is not None:
        label = f"{state.heroes[hero].name[t.language]}: {label}"
    return Button(label, board.move(action), "primary", "💡")


def _chance(least: int) -> int:
    """Per cent, on a d20."""
    return min(100, 5 * (21 - least))


def _exploring(
    t: Speech, board: DungeonBoard, legal: Sequence[str], featured: str, *, folded: bool
) -> list[Row]:
    state = board.state
    requests = lead.requests(state, state.company, legal) if state.company else {}

    # The computer's answer is known, and asking would only cost the leader their turn.
    vain = {
        action
        for action, hero in requests.items()
        if not (board.seats[hero].person or computer.grants(state, action))
    }

    def asking(action: str, label: str) -> str:
        """What is another player's to decide says whom it will ask."""
        if action not in requests:
            return label
        key = "dungeon-order.too-hurt" if action in vain else "dungeon-order.ask"
        return t.plain(key, deed=label, name=company.owner(t, board, requests[action]))

    def button(action: str, one: Button) -> Button:
        label = shorten(asking(action, one.label), _LONGEST_LABEL)
        return replace(one, label=label, disabled=action in vain)

    doers = {action: button(action, one) for action, one in _doers(t, board, legal).items()}
    onward = _onward(t, board, idle=not (featured or doers.keys() - vain))
    others = [*onward, *_passing(t, board), *page_buttons(t, board)]
    if featured and board.move(featured) not in (one.route for one in (*doers.values(), *onward)):
        doers[featured] = button(featured, _featured(t, board, featured))
    first: list[Row] = [[*doers.values()], others]
    if offers := counter.offer_choices(t, state):
        shop = Menu(t.plain("dungeon-order.buy"), board.menu("shop"), offers)
        first = [shop, [*doers.values(), *others]]
    elif len(doers) > BUTTONS_IN_ROW:
        first = in_rows([*doers.values(), *others][: 2 * BUTTONS_IN_ROW])
    places = [_destination(t, state, place) for place in sight.destinations(state)]
    camp = [replace(one, label=asking(one.value, one.label)) for one in _camp(t, state, legal)]
    if folded:
        kept, who, rest = _fold(board, [*doers.values()], onward, _passing(t, board), featured)
        rest += [*places, *camp]
        if len(rest := [*{one.value: one for one in rest}.values()]) <= MENU_LENGTH:
            return [
                Menu(t.plain("dungeon-order.buy"), board.menu("shop"), offers),
                Menu(t.plain("dungeon-order.who"), board.menu("who"), who),
                [*kept, *page_buttons(t, board)],
                Menu(_contents(t, rest), board.menu("other"), rest),
            ]
    return [
        *first,
        Menu(t.plain("dungeon-order.go"), board.menu("go"), places),
        Menu(t.plain("dungeon-order.camp"), board.menu("camp"), camp),
    ]


def _contents(t: Speech, choices: Sequence[Choice]) -> str:
    """The label of a menu of mixed moves."""
    verbs = {one.value.partition(":")[0] for one in choices}
    kinds = [kind for kind, its in _KINDS.items() if verbs & its][:_MOST_NAMED]
    return words.capital(", ".join(t.plain(f"dungeon-menu.{kind}") for kind in kinds)) + "…"


def _fold(
    board: DungeonBoard,
    doers: list[Button],
    onward: list[Button],
    passing: list[Button],
    featured: str,
) -> tuple[list[Button], list[Choice], list[Choice]]:
    """The buttons that stay, a menu of heroes if no one or two stand out, and the other moves."""

    def choices(buttons: list[Button]) -> list[Choice]:
        return [
            Choice(one.route.argument.lstrip("|"), f"{one.emoji or ''} {one.label}".lstrip())
            for one in buttons
            if not one.disabled
        ]

    asked = board.state.company and board.state.company.request
    if asked:  # To pass is to say no.
        kept = [*(one for one in doers if one.route == board.move(asked)), *passing]
        return kept, [], choices([one for one in doers if one not in kept])
    bright = [one for one in doers if one.style != "secondary"]
    heroes = [one for one in doers if "who:" in one.route.argument and len(bright) > _MOST_KEPT]
    kept = [one for one in bright if one not in heroes]
    # The menu has every place, so Onward gives way to a suggestion.
    kept += [one for one in onward if not featured or one.route == board.move(featured)]
    rest = [one for one in (*doers, *passing) if one not in (*kept, *heroes)]
    return kept, choices(heroes), choices(rest)


def _doers(t: Speech, board: DungeonBoard, legal: Sequence[str]) -> dict[str, Button]:
    """Where a figure decides, only the best is bright."""
    state = board.state
    fitness = [_fitness(state, hero) for hero in state.heroes]
    best = max(fitness[at] for at in state.standing)
    doers = {
        f"who:{at}": Button(
            _doer(t, state, hero),
            board.move(f"who:{at}"),
            "primary" if fitness[at] == best else "secondary",
            words.CALLINGS[hero.calling_id],
        )
        for at, hero in enumerate(state.heroes)
    }
    for act in ("charge", "force"):
        label = t.plain(f"dungeon-order.{act}", cost=deeds.FORCING_COSTS)
        doers[act] = Button(label, board.move(act), "danger")
    for action in hazards.may_fell(state):
        doers[action] = replace(doers[action], emoji="⚠️")
    return {action: button for action, button in doers.items() if action in legal}


def _camp(t: Speech, state: Delve, legal: Sequence[str]) -> list[Choice]:
    spells = magic.castable(state)
    if state.company:
        spells |= magic.castable(state, among=lead.at_hand(state, state.company))
    return [
        Choice(act, t.plain(f"dungeon-order.{act}"), t.plain(f"dungeon-order-about.{act}"))
        for act in ("mend", "drink", "rest")
        if act in legal
    ] + [_spell(t, state, spell, at) for spell, at in spells.items()]


def _passing(t: Speech, board: DungeonBoard) -> list[Button]:
    """Not while the computer stands in for all the others, since it would pass straight back."""
    if not (board.state.company and (name := company.successor(t, board, board.state.company))):
        return []
    return [Button(t.plain("dungeon-order.pass", name=name), board.move("pass"), emoji="🔦")]


def _fitness(state: Delve, hero: Hero) -> int:
    match spot := state.encounter:
        case e.Loot():
            return hero.gain_from(spot.item)
        case e.Inscription():
            return hero.score("intelligence")
        case e.Obstacle():
            return hero.score(spot.parameter)
    return 0


def _doer(t: Speech, state: Delve, hero: Hero) -> str:
    """The hero's name, and the figure that the choice turns on."""
    figure = ""
    match spot := state.encounter:
        case e.Loot():
            figure = words.use_to(t, hero, spot.item)
        case e.Inscription():
            figure = str(hero.score("intelligence"))
        case e.Obstacle() | e.Modifier():
            figure = str(hero.score(spot.parameter))
    return dotted(hero.name[t.language], figure)


def _onward(t: Speech, board: DungeonBoard, *, idle: bool) -> list[Button]:
    if not (stop := sight.next_stop(board.state)):
        return []
    if stop.encounter.kind == "stairs":
        label, move = t.plain("dungeon-order.descend"), board.move(f"go:{stop.cell}")
        return [Button(label, move, "danger" if idle else "secondary", words.EMOJI["stairs"])]
    label = t.plain("dungeon-order.onward", place=words.spot_name(t, stop.encounter))
    level = hints.threat_ahead(board.state, stop.encounter)
    emoji = hints.MARKS[level] if level else words.EMOJI[words.sign(stop.encounter)]
    return [Button(label, board.move(f"go:{stop.cell}"), "success" if idle else "secondary", emoji)]


def _destination(t: Speech, state: Delve, place: sight.Place) -> Choice:
    spot, note = place.encounter, "new" if place.new else "visited"
    if isinstance(spot, e.Lock) and state.bearer(spot.key):
        note = spot.kind
    about = dotted(hints.threat_of(t, state, spot), t.plain(f"dungeon-way.{note}"))
    return Choice(f"go:{place.cell}", words.place_name(t, place), about)


def _spell(t: Speech, state: Delve, spell: Spell, at: int, *others: int) -> Choice:
    caster = state.heroes[at]
    label = f"{words.CALLINGS[caster.calling_id]} {spell.name[t.language]}"
    if state.company:
        label = dotted(
            label, ", ".join(state.heroes[one].name[t.language] for one in (at, *others))
        )
    cost = t.plain("dungeon-spell.cost", level=spell.level, left=caster.slots[spell.level - 1])
    return Choice(f"cast:{spell.id}", label, dotted(counter.spell_effect(t, spell), cost))
