"""`/rules` on what the bot itself does in a game."""

import pytest

from bot.core.cards.routes import Action
from tests.support.pbta import OLDER
from tests.support.reading import actions, controls, offered, refused, text

PAGES = {
    "en": {
        "forward": ("next move", "Lend a hand"),
        "+1 ongoing": ("every move", "Hold the course"),
        "hold": ("Spend hold", "Read the water"),
        "на следующий бросок": ("next move",),
        "Nerve": ("2d6", "Hold the course", "Strained"),
        "lamp oil": ("to 3", "Warm up", "Raise the lamp"),
        "chill": ("the river keeps you", "to 4", "Brave the river"),
        "xp": ("Spend five", "A miss marks"),
        "troubles": ("A cough", "penalty"),
        "strained": ("−1",),
        "advantage": ("one more die", "at least −3", "at most +4"),
        "miss": ("6−", "A miss marks Experience", "desk"),
        "7-9": ("Success at a cost", "desk"),
        "triumph": ("12+", "that of “Success”"),
    },
    "ru": {
        "forward": ("следующему броску", "Подсобить"),
        "на все броски": ("каждому броску", "Держать курс"),
        "запас": ("Потратить запас", "Читать воду"),
        "холд": ("Потратить запас",),
        "выдержка": ("2d6", "Держать курс"),
        "масло": ("до 3", "Отогреться"),
        "провал": ("6−", "Опыт +1"),
        "промах": ("6−", "Опыт +1"),
        "вперёд": ("следующему броску",),
        "+1 вперед": ("следующему броску",),
        "удержание": ("Потратить запас",),
    },
}


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_a_term_is_explained_with_this_games_moves(ferry, language):
    for query, expected in PAGES[language].items():
        page = await ferry.gm.slash("rules", query=query)
        assert [one for one in expected if one not in text(page)] == [], query
        assert Action.PBTA_WITHDRAW not in actions(page)
        await ferry.wait(0.01)


async def test_terms_are_suggested_and_hide_no_move(ferry):
    [found] = await ferry.anna.suggest("rules", "query", "forw")
    assert "next move" in text(await ferry.anna.slash("rules", query=found["value"]))
    assert "take the helm" in text(await ferry.anna.slash("rules", query="hold the course"))


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_every_term_of_a_foundry_file_is_in_the_index(server, language):
    await server.gm.slash("campaign start", name="Errantry", rules=("a.toml", OLDER.encode()))
    index = await server.anna.slash("rules")
    menu = controls(index)[-1]
    assert {"Old Lore", "Vigour", "Nearly", "Highlight"} <= {o["label"] for o in menu["options"]}
    for option in menu["options"]:
        index = await server.anna.slash("rules")
        page = text(await server.anna.press(index, menu["custom_id"], option["value"]))
        assert page.startswith(f"{option['label']}\n")
        assert "pbta-" not in page
        await server.wait(0.01)


async def test_a_games_own_forward_and_hold_are_told_from_the_bots(server):
    game = OLDER.replace('coin = "Number"', 'hold = "Number"\nforward = "Number"')
    await server.gm.slash("campaign start", name="Errantry", rules=("a.toml", game.encode()))
    for query, expected in (("hold", "Spend hold"), ("forward", "next move")):
        page = text(await server.anna.slash("rules", query=query))
        assert expected in page
        assert "a number of this name" in page


@pytest.mark.parametrize(
    ("language", "asks", "page"),
    [("en", "No page is called “harm”", "burn one oil"), ("ru", "«harm» нет", "потрать 1 Масла")],
)
async def test_a_near_miss_is_offered_to_the_asker_and_not_opened(ferry, asks, page):
    near = await ferry.anna.slash("rules", query="harm", share=True)
    assert asks in refused(near)
    assert page not in text(near)
    assert page in text(await ferry.anna.choose(near, Action.PBTA_RULE, None, "moves:warm_up"))


async def test_a_word_of_several_names_or_of_a_text_opens_no_page(ferry):
    for query, pages in (
        ("lamp", {"moves:raise_the_lamp", "attributes:oil", "playbooks:lamplighter"}),
        ("drowned", {"moves:familiar_voice"}),
    ):
        near = await ferry.anna.slash("rules", query=query)
        assert "No page is called" in text(near)
        assert pages <= set(offered(near, Action.PBTA_RULE))
    assert "roll Wits" in text(await ferry.anna.slash("rules", query="water"))
