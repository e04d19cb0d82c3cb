"""The buttons and menus: every legal action, in at most four rows."""

from collections.abc import Sequence

from bot.core.cards.card import BUTTONS_IN_ROW, Button, Choice, Menu, Row, in_rows
from bot.core.cards.markup import dotted
from bot.core.cards.speech import Speech
from bot.games.dungeon.cards import counter, words
from bot.games.dungeon.cards.words import DungeonBoard
from rules.adnd import turning_needed
from rules.dungeon import GAME, combat, deeds, magic, sight
from rules.dungeon import encounters as e
from rules.dungeon.content import Spell
from rules.dungeon.heroes import Hero
from rules.dungeon.state import Delve, Fight


def rows(t: Speech, board: DungeonBoard) -> list[Row]:
    legal = GAME.actions(board.state, 0)
    if fight := board.state.fight:
        return _in_fight(t, board, fight, legal)
    return _exploring(t, board, legal)


def page_buttons(t: Speech, board: DungeonBoard) -> list[Button]:
    return [
        Button(t.plain(f"dungeon-page.{name}"), board.page(name)) for name in ("party", "notes")
    ]


def _in_fight(t: Speech, board: DungeonBoard, fight: Fight, legal: Sequence[str]) -> list[Row]:
    state = board.state
    begun = "begun" if fight.rounds else "fresh"
    buttons = [Button(t.plain("dungeon-order.attack"), board.move("attack"), "danger", "⚔️")]
    if (cleric := combat.turner(state, fight)) is not None:
        needed = turning_needed(state.heroes[cleric].level, fight.foes[-1].monster.turned_as)
        label = t.plain(
            "dungeon-order.turn", chance=_chance(1 if isinstance(needed, str) else needed)
        )
        buttons.append(Button(label, board.move("turn"), "primary", "✨"))
    if (speaker := combat.envoy(state, fight)) is not None:
        label = t.plain("dungeon-order.talk", chance=_chance(combat.parley_needs(state, speaker)))
        buttons.append(Button(label, board.move("talk"), "primary", "💬"))
    buttons.append(Button(t.plain("dungeon-order.retreat", fight=begun), board.move("retreat")))
    elixir = [Button(t.plain("dungeon-order.drink"), board.move("drink"), emoji="🧪")]
    spells = magic.castable(state)
    menus = [
        Menu(
            t.plain(f"dungeon-order.{book}"),
            board.menu(book),
            [_spell(t, state, one, at) for one, at in spells.items() if one.priestly == priestly],
        )
        for book, priestly in (("prayers", True), ("spells", False))
    ]
    return [buttons, *menus, [*(elixir if "drink" in legal else ()), *page_buttons(t, board)]]


def _chance(least: int) -> int:
    """Per cent, on a d20."""
    return min(100, 5 * (21 - least))


def _exploring(t: Speech, board: DungeonBoard, legal: Sequence[str]) -> list[Row]:
    state = board.state
    doers = [
        Button(
            _doer(t, state, hero),
            board.move(f"who:{at}"),
            "primary",
            words.CALLINGS[hero.calling_id],
        )
        for at, hero in enumerate(state.heroes)
        if f"who:{at}" in legal
    ]
    doers += [
        Button(t.plain(f"dungeon-order.{act}", cost=deeds.FORCING_COSTS), board.move(act), "danger")
        for act in ("charge", "force")
        if act in legal
    ]
    others = [*_onward(t, board, idle=not doers), *page_buttons(t, board)]
    offers = counter.offer_choices(t, state)
    first: list[Row] = [doers, others]
    if offers:
        first = [Menu(t.plain("dungeon-order.buy"), board.menu("shop"), offers), others]
    elif len(doers) > BUTTONS_IN_ROW:
        first = in_rows(doers + others)
    places = [_destination(t, state, place) for place in sight.destinations(state)]
    camp = [
        Choice(act, t.plain(f"dungeon-order.{act}"), t.plain(f"dungeon-order-about.{act}"))
        for act in ("mend", "drink", "rest")
        if act in legal
    ]
    camp += [_spell(t, state, spell, at) for spell, at in magic.castable(state).items()]
    return [
        *first,
        Menu(t.plain("dungeon-order.go"), board.menu("go"), places),
        Menu(t.plain("dungeon-order.camp"), board.menu("camp"), camp),
    ]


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
    label = t.plain("dungeon-order.onward", place=words.spot_name(t, stop.encounter))
    emoji = words.EMOJI[words.sign(stop.encounter)]
    return [Button(label, board.move(f"go:{stop.cell}"), "success" if idle else "secondary", emoji)]


def _destination(t: Speech, state: Delve, place: sight.Place) -> Choice:
    spot, note = place.encounter, "new" if place.new else "visited"
    if isinstance(spot, e.Lock) and state.bearer(spot.key):
        note = spot.kind
    return Choice(f"go:{place.cell}", words.place_name(t, place), t.plain(f"dungeon-way.{note}"))


def _spell(t: Speech, state: Delve, spell: Spell, at: int) -> Choice:
    caster = state.heroes[at]
    label = f"{words.CALLINGS[caster.calling_id]} {spell.name[t.language]}"
    cost = t.plain("dungeon-spell.cost", level=spell.level, left=caster.slots[spell.level - 1])
    return Choice(f"cast:{spell.id}", label, dotted(counter.spell_effect(t, spell), cost))
