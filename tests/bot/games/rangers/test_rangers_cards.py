"""What the cards of Rangers say in positions that a short game may never reach."""

import io
from fractions import Fraction
from itertools import combinations
from math import dist
from random import Random

import pytest
from PIL import Image

from bot.core.cards.drawing import draw, draw_letter
from bot.core.cards.speech import Speech
from bot.core.users import User
from bot.games.common.stored import Match, MatchLetter, Seat
from bot.games.common.views import MatchPage
from bot.games.rangers.cards.chart import lay_out
from bot.games.rangers.cards.words import percent
from rules.core.text import LANGUAGES
from rules.kolmogorov.rulebook import standard_rulebook
from rules.rangers import GAME, Fighter
from rules.rangers.content import Reward, box
from rules.rangers.events import Fought
from rules.rangers.fights import Fight, Volley
from rules.rangers.ships import FIRST_SHIP
from rules.rangers.state import COLOURS, Settings
from rules.rangers.table import Table
from tests.support.rangers import WARSHIP, Game, computer_game
from tests.support.reading import rendered

EN = Speech("en", standard_rulebook())


def letter(state, events=()):
    seats = tuple(
        Seat(user=User(id=at, name=f"*{ranger.colour}*"), role=ranger.colour)
        for at, ranger in enumerate(state.rangers)
    )
    match = Match(
        language="en",
        host=seats[0].user,
        seats=seats,
        settings={},
        state=state.model_dump(mode="json"),
        events=tuple(GAME.event_list.dump_python(list(events), mode="json")),
    )
    phase = "finished" if state.ending else "playing"
    return MatchLetter(id=1, version=1, game="rangers", phase=phase, match=match)


def words(card):
    return rendered(card.body).replace("\u00a0", " ")


def page(state, name, seat=0, t=EN):
    return draw(t, MatchPage(letter(state), seat, name))


def test_the_sources_example_is_shown_as_a_whole_percentage_before_a_duel():
    first = ("fragment_cannon",) * 2 + ("rocket_launcher", "rogost_hull", "mesh_generator")
    second = ("lezka",) * 3 + ("chrobite_hull", "biotic_droid", "tector_scanner", "diving_engine")
    game = Game(gear=(*first, "cataur_radar", "diving_engine")).rival(gear=second, glory=1)
    game.do("stay")
    shown = words(draw_letter(EN, letter(game.state)))
    assert "You may attack 🟡2 *yellow*: 41% to win" in shown  # 75625/185193
    assert "/" not in shown
    assert "*yellow*" in shown, "a name stays text"


def test_a_chance_is_never_rounded_to_a_certainty():
    chances = [Fraction(n, 100_000) for n in (0, 1, 12_400, 99_999, 100_000)]
    assert [percent(EN, c) for c in chances] == ["0%", "1%", "12%", "99%", "100%"]


@pytest.mark.parametrize(
    ("gear", "garrison", "said"),
    [
        (FIRST_SHIP, None, "Hammers, foe not yet seen: no chance to win"),
        (FIRST_SHIP, "rasp", "Rasp: no chance to win"),
        (WARSHIP, "mallet", "Mallet: a certain win"),
        (WARSHIP, None, "Hammers, foe not yet seen: at least 99% to win"),
    ],
)
def test_the_menu_of_destinations_gives_the_outlook_in_words(gear, garrison, said):
    game = Game(gear=gear).occupy("red", 1, garrison=garrison)
    assert draw_letter(EN, letter(game.state)).rows[0].choices[0].description == said


def test_a_hopeless_fight_is_not_the_bright_button():
    game = Game().stack("information", "baron")
    game.do("fly:1", 1)
    buttons = draw_letter(EN, letter(game.state)).rows[0]
    assert [(one.label.replace("\u00a0", " "), one.style) for one in buttons] == [
        ("Pay 400 cr", "primary"),
        ("Fight · no chance to win", "secondary"),
    ]


def test_a_certain_win_is_green_and_threatens_nothing():
    game = Game(gear=WARSHIP).occupy("red", 1, garrison="mallet")
    game.do("fly:1", 1)
    card = draw_letter(EN, letter(game.state))
    assert card.rows[0][0].style == "success"
    assert "Defeat costs" not in words(card)


def test_a_ranger_under_way_is_told_to_fly_on():
    game = Game()
    game.do("fly:4", 1)
    game.next_round()
    assert "fly on, or pick another" in draw_letter(EN, letter(game.state)).footer


def test_a_reward_that_does_not_fit_says_why_it_is_sold():
    [first, second, *_] = (key for key, one in box().equipment.items() if one.kind == "artefact")
    table = Table(Game(gear=(*FIRST_SHIP, first)).state, Random(0))
    table.reward(Reward(item=second))
    assert "has no room for" in words(page(table.step().state, "log"))


@pytest.mark.parametrize("length", ["short", "standard"])
def test_the_lobby_gives_the_last_round_that_the_board_will_show(length):
    said = EN.plain("rangers-setting.length", value=length)
    assert f"{Settings(length=length).rounds} at most" in said


def test_nothing_stands_between_a_question_and_its_buttons():
    game = Game().stack("information", "toll_booth").stack("quests", "finale")
    game.do("fly:1", 1)
    for action, question in (("avoid", "Defeat costs"), ("accept", "Reward: 2000 cr")):
        card = draw_letter(EN, letter(game.state))
        assert question in words(card).splitlines()[-1]
        assert (card.picture, card.footer) == (None, "")
        assert card.rows[-2][0].label == "Map"
        game.do(action)
    assert page(game.state, "map").picture
    assert "🔴1 *red* · Deneb\n🟡2 *yellow* · Vega" in words(page(game.state, "map"))
    game.next_round()
    card = draw_letter(EN, letter(game.state))
    assert card.picture
    assert "Deliver to Mizar by round 5.\n*red*, pick a destination below" in card.footer
    assert card.rows[0].placeholder == "Where to? You fly 2–7 dots"


@pytest.mark.parametrize("ties", [1, 300])
def test_a_fight_is_told_in_words_and_the_logbook_has_every_flip(ties):
    miss, hit = Volley(hits=(False, False), score=0), Volley(hits=(True, False), score=15)
    ship = Fighter((20, 10), armour=5)
    fight = Fight(ours=ship, theirs=ship, rounds=(*[(miss, miss)] * ties, (hit, miss), (hit, miss)))
    fought = Fought(seat=0, foe="tub", fight=fight)
    state = Game(log=(fought,)).state
    shown = words(draw_letter(EN, letter(state, [fought])))
    assert "beats Rusty tub, 2 volleys to 0\n" + "✅ deals 15 damage, takes 0\n" * 2 in shown
    assert ("One tied volley" if ties == 1 else "300 tied volleys") in shown
    log = page(state, "log")
    assert words(log).count("Guns that hit: 20. The foe's: none.") == 2
    everything = log.files[0][1].decode() if ties > 1 else words(log)
    assert everything.count("Guns that hit: none. The foe's: none.") == ties


def test_a_computers_turn_is_a_line_unless_it_attacks_a_person():
    def news(*actions):
        game = Game(gear=WARSHIP).rival(glory=1)
        events = [event for action in actions for event in game.do(action)]
        told = letter(game.state, events)
        match = told.match.but(seats=(Seat(role="red"), told.match.seats[1]))
        return words(draw_letter(EN, told.but(match=match)))

    assert "Computer 1: stays at Vega\n" in news("stay", "end")
    assert "takes 200 cr and 1 glory" in news("stay", "duel:1", "end")


def test_the_shop_shows_what_an_item_would_change():
    game = Game(credits=2000, gear=(*FIRST_SHIP, "fragment_cannon"))
    game.do("stay")
    shop = page(game.state, "shop")
    assert "Lezka · 300 cr\n-# guns 10+5 → 15+10" in words(shop)
    assert "armour 5 → 15 · engine class 1 → 2 · gun slots 2 → 3" in words(shop)
    assert "the engine is class 2, and the hull takes class 1" in words(shop)
    assert "250 cr after trade-in" in shop.rows[0].choices[0].label
    assert not any("buy" in c.value for c in page(game.state, "shop", seat=1).rows[0].choices)


def test_only_a_hull_that_is_worse_in_nothing_is_in_bold():
    def shop(hull):
        game = Game(credits=20000, gear=(hull, "diving_engine", "lezka"))
        game.do("stay")
        return page(game.state, "shop")

    assert "**Rogost hull**" in shop("gravicore_hull").body
    assert "⚖️ Nanochitin hull" in shop("gravicore_hull").body, "it has no hold"
    best = shop("bioslot_hull")
    assert "No better than yours: Rogost hull, Nanochitin hull" in words(best)
    assert best.rows[0].choices[-1].label.startswith("⬇️ Nanochitin hull")


def test_the_atlas_says_what_the_map_shows():
    game = Game().occupy("red", 4, garrison="red_boss").stack("quests", "finale")
    game.do("fly:1", 1)
    game.do("accept")
    atlas = words(page(game.state, "atlas", seat=None))
    assert "Deneb · 🔴1 *red*\n-# Vega 2, Rigel 2" in atlas
    assert "Mizar · 📦1" in atlas
    assert "Algol · Hammers · Marshal Sledge" in atlas


@pytest.mark.parametrize("name", ["system:99", "system:", "ship:7", "log:x", "vault"])
def test_an_unknown_page_is_refused(name):
    assert EN("refusal-not-offered") in page(Game().state, name).body


@pytest.mark.parametrize(
    "t", [Speech(language, standard_rulebook()) for language in LANGUAGES], ids=LANGUAGES
)
def test_every_card_in_the_box_is_shown_with_its_words(t):
    decks = [("information", card) for card in box().information.values()]
    decks += [("quests", card) for card in box().quests.values()]
    decks += [(card.series, card) for card in box().dominators.values()]
    for deck, card in decks:
        game = Game(gear=WARSHIP).stack(deck, card.id)
        if card.id in box().dominators:
            game.occupy(deck, 1, 2)
        events = game.do("fly:1", 1)
        assert card.text[t.language] in words(draw_letter(t, letter(game.state, events)))


def test_every_page_fits_a_message_late_in_a_full_game():
    *_, step, _ = computer_game(Settings(length="short"), 5, 0)
    names = [f"{page}:{seat}" for page in ("ship", "log") for seat in range(5)]
    for t in (Speech(language, None) for language in LANGUAGES):
        for name in ("atlas", *names, *(f"system:{system}" for system in range(20))):
            assert 30 < len(page(step.state, name, t=t).body) <= 4096


def test_the_map_marks_a_captured_system_in_its_series_colour():
    def colour_at_rigel(game):
        picture = Image.open(io.BytesIO(draw_letter(EN, letter(game.state)).picture.paint()))
        return picture.getpixel((500, 200))

    assert min(colour_at_rigel(Game())) > 200
    for series, channel in (("red", 0), ("green", 1), ("blue", 2)):
        colour = colour_at_rigel(Game().occupy(series, 2))
        assert colour.index(max(colour)) == channel
        assert min(colour) < 150


@pytest.mark.parametrize("seed", range(8))
def test_no_docked_ship_is_on_a_lane_and_no_names_touch(seed):
    state = GAME.start(Settings(), COLOURS, Random(seed)).state
    pieces = lay_out(Speech(LANGUAGES[seed % 2], None), state).pieces
    stars = [complex(system.x, system.y) for system in state.galaxy.systems]
    ways = [(stars[lane.a], stars[lane.b]) for lane in state.galaxy.lanes]
    lanes = [a + (b - a) * step / 50 for a, b in ways for step in range(51)]
    ships = [piece.at for piece in pieces if piece.kind == "docked"]
    assert len(ships) == 5
    assert min(dist(ship, (at.real, at.imag)) for ship in ships for at in lanes) > 40
    names = [piece.area for piece in pieces if piece.kind == "name"]
    assert len(names) > 20
    for one, other in combinations(names, 2):
        assert any(one[at] >= other[at + 2] or other[at] >= one[at + 2] for at in (0, 1))
