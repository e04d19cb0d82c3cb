"""What the dungeon's card says of danger, of spells, and to a party that plays by post."""

from random import Random

import pytest

from benchmarks.dungeon_balance import follow_hints
from bot.core.cards.card import Menu
from bot.core.cards.drawing import draw_letter
from bot.core.cards.speech import Speech
from bot.core.users import User
from bot.games.common.stored import Match, MatchLetter, Seat
from bot.games.dungeon.cards import hints
from rules.dungeon import GAME, Settings
from rules.dungeon import encounters as e
from tests.bot.games.common.test_minigame_playouts import check_limits
from tests.support.dungeon import BURGLAR, PRIEST, WARRIOR, WIZARD, Game
from tests.support.reading import rendered

WOLVES = e.Monsters(monster="wolf", count=12)
NAMES = ("*ann*", "bob", "cy", "di", "ed", "flo")


def card(state, language="en", events=(), away=()):
    players = state.company.players if state.company else [0] * state.players
    seats = tuple(
        Seat(user=User(id=at + 1, name=NAMES[at]), presence="away" if at in away else "present")
        for at in players
    )
    match = Match(
        language=language,
        host=seats[0].user,
        seats=seats,
        settings={},
        state=state.model_dump(mode="json"),
        events=tuple(GAME.event_list.dump_python(list(events), mode="json")),
    )
    letter = MatchLetter(id=1, version=1, game="dungeon", phase="playing", match=match)
    return draw_letter(Speech(language, None), letter)


def words(drawn):
    return rendered(drawn.body).replace("\u00a0", " ")


def labels(drawn):
    buttons = (one for row in drawn.rows if not isinstance(row, Menu) for one in row)
    return [one.label.replace("\u00a0", " ") for one in buttons]


def test_danger_is_shown_from_afar_and_again_before_the_first_blow():
    game = Game(WOLVES)
    afar = card(game.state)
    assert "band of wolves 🔴 deadly" in words(afar)
    assert (afar.rows[1][0].emoji, afar.rows[1][0].label) == ("🔴", "Onward: band of wolves")
    met = card(game.enter().state)
    wizard = game.hero(WIZARD).name["en"]
    assert words(met).splitlines()[-2:] == [
        "🔴 Deadly: blows alone will probably lose the whole party.",
        f"💡 {wizard} could cast Fireball: deals 3d6 damage or more to each of up to 6 foes.",
    ]
    assert [(one.label, one.style) for one in met.rows[0][:2]] == [
        ("Fireball", "primary"),
        ("Attack", "secondary"),
    ]
    assert "бьёт до 6 врагов, каждому — не меньше 3d6 урона" in words(card(game.state, "ru"))


def test_a_party_reads_whose_hero_is_whose_and_whose_order_is_awaited():
    game = Game(WOLVES).by_post(0, 1, 2).enter()
    game.do("attack")
    shown = words(card(game.state))
    for hero, owner in zip(game.state.heroes, ("*ann*", "bob", "cy", "hireling"), strict=True):
        assert f"{hero.name['en']} ({owner}) 30/30" in shown
    assert shown.endswith("✅ *ann* — attack\n⏳ Give an order for your own hero: bob, cy")
    assert "Fireball" not in shown, "a hireling needs no telling"


def test_a_wounded_party_is_told_to_step_back_while_that_is_free():
    met = card(Game(WOLVES).set(BURGLAR, wounds=20).enter().state)
    assert "Step back is free" in words(met)
    assert [one.label for one in met.rows[0] if one.style == "primary"] == ["Step back"]


def test_the_last_round_stays_on_the_card_while_orders_come_in():
    game = Game(e.Monsters(monster="wolf", count=8)).by_post(0, 1, 2, 3).enter()
    for order in ("attack", "attack", "cast:bless", "cast:spark", "attack"):
        game.do(order)
    assert "casts Spark" in words(card(game.state))


def test_a_button_for_anothers_hero_says_whom_it_asks():
    game = Game(e.Obstacle(barrier="door", quality=1)).by_post(0, 1).enter()
    burglar = game.hero(BURGLAR).name["en"]
    asking = [label for label in labels(card(game.state)) if "(ask" in label]
    assert asking == [f"{burglar} · 10 (ask bob)"]
    game.do(f"who:{BURGLAR}")
    assert f"bob, *ann* asks whether {burglar} will try it" in words(card(game.state))
    assert "Let *ann* lead" in labels(card(game.state))


@pytest.mark.parametrize(("language", "players"), [("en", (0, 1, 2, 3, 4, 5)), ("ru", (0, 1, 0))])
def test_every_card_of_a_partys_delve_fits_and_offers_every_move(language, players):
    rng, settings = Random(1), Settings()
    roles = ("cleric", "wizard", "druid", "warrior", "burglar", "cleric")[: len(players)]
    state, events = GAME.seat_players(settings, GAME.start(settings, roles, rng).state, players), ()
    while not state.ending:
        check_limits(drawn := card(state, language, events))
        menus = [row for row in drawn.rows if isinstance(row, Menu)]
        offered = {choice.value for menu in menus for choice in menu.choices}
        offered |= {b.route.argument[1:] for row in drawn.rows if row not in menus for b in row}
        seat = GAME.to_move(state)[0]
        assert set(GAME.actions(state, seat)) <= offered
        step = GAME.play(state, seat, follow_hints(state, seat), rng)
        state, events = step.state, step.events


def test_onward_leads_back_to_the_door_that_bars_the_only_way():
    door = e.Obstacle(barrier="door", quality=1, needed=True)
    game = Game(e.Shop(trade="hall"), door).enter()
    game.do("go:C1")
    game.do("go:B1")
    assert "Onward: door" in labels(card(game.state))


def test_only_the_fittest_hero_has_a_bright_button():
    game = Game(e.Obstacle(barrier="door", quality=1)).set(BURGLAR, dexterity=17).enter()
    bright = [one.label for one in card(game.state).rows[0] if one.style == "primary"]
    assert bright == [f"{game.hero(BURGLAR).name['en']} · 17"]


def test_a_hint_does_not_send_the_party_back_to_where_it_has_never_been():
    game = Game(e.Shop(trade="hall"), WOLVES, gold=500).set(WARRIOR, experience=100_000)
    assert hints.label(Speech("en", None), game.state, "go:B1") == "To the training hall"
    game.enter().do("go:C1")
    game.do("retreat")
    assert "Back to the training hall" in labels(card(game.state))


@pytest.mark.parametrize(("wounds", "says"), [(0, "ask 🤖 bob"), (20, "too hurt to risk it")])
def test_nobody_spends_their_lead_on_what_the_computer_would_refuse(wounds, says):
    game = Game(e.Wall()).by_post(0, 1).set(BURGLAR, speed=18, wounds=wounds).enter()
    drawn = card(game.state, away=[1])
    assert labels(drawn)[0] == f"Charge the wall ({says})"
    assert drawn.rows[0][0].disabled == bool(wounds)


def test_a_party_is_told_whose_order_a_turning_is_and_why_it_fell_back():
    game = Game(e.Monsters(monster="skeleton", count=4)).by_post(0, 1, 2).enter()
    assert labels(card(game.state))[0].startswith(f"{game.hero(PRIEST).name['en']}: Turn undead")
    game.do("retreat")
    assert "falls back if half ask to" in words(card(game.state))
    events = game.do("retreat").values()
    assert words(card(game.state, events=events)).startswith("At least half of you ask")
