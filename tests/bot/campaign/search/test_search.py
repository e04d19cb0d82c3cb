"""`/search`."""

import re

from bot.core.cards.routes import Action
from tests.support.mishaps import delete, leap
from tests.support.reading import actions, markdown, number, offered, refused, text


async def found(person, words):
    return text(await person.slash("search", words=words))


async def test_a_question_finds_the_post_by_its_speaker_its_words_and_its_month(table):
    await table.gm.slash("say", speaker="Паромщик", text="Ключ зарыт под БЕРЁЗОЙ, ||у мельницы||.")
    [post] = [one for one in table.scene.history() if "зарыт" in one.content]
    month = table.env.now().strftime("%B")
    await leap(table, 32)
    await table.gm.slash("say", speaker="Паромщик", text="Берёзу срубили.")

    both = await found(table.anna, "что паромщику говорили про березы?")
    asked = await table.anna.slash("search", words=f"What did паромщик say in {month}?")

    assert both.index("срубили") < both.index("зарыт")
    assert "мельниц" not in both
    assert "зарыт" in text(asked)
    assert "срубили" not in text(asked)
    assert f"/{table.scene.id}/{post.id})" in markdown(asked)
    assert "no words" in refused(await table.anna.slash("search", words="?!"))


async def test_it_covers_rolls_and_pages_but_only_what_the_asker_may_see(table):
    gm, anna = table.gm, table.anna
    await anna.slash("move", move="read_situation", text="I count the lanterns.")
    await gm.undo(number(await anna.slash("roll", dice="d6", comment="undone lantern")))
    await gm.slash("roll", dice="d6", comment="secret lantern", secret=True)
    await gm.slash("codex add", title="Mill", text="It has a lantern.", gm_text="A hidden lantern.")
    await gm.slash("codex add", title="Cellar", text="Damp.", gm_text="Another lantern.")
    aside = table.thread("aside", members=[gm, table.pyotr])
    await gm.at(aside).slash("scene open", title="Aside")
    await gm.at(aside).slash("say", speaker="Spy", text="A private lantern.")

    seen, whole = await found(anna, "lantern"), await found(gm, "lantern")

    assert "count the lanterns" in seen
    assert "It has a lantern" in seen
    for word in ("secret lantern", "hidden", "Cellar", "private"):
        assert word in whole
        assert word not in seen
    assert "undone" not in whole
    assert "lanterns" in await found(anna, "anna read situation")


async def test_a_private_scenes_cast_finds_it_from_anywhere_but_not_its_secrets(table):
    den = await table.open_scene("Den", private=True)
    gm = table.gm.at(den)
    cast = await gm.slash("scene cast")
    await gm.choose(cast, Action.CAST, None, offered(cast, Action.CAST)[1])
    await gm.slash("say", speaker="Spy", text="A private lantern.")
    await gm.slash("roll", dice="d6", comment="open lantern")
    await gm.slash("roll", dice="d6", comment="secret lantern", secret=True)

    for _ in ("with its thread", "without"):
        seen = await found(table.anna, "lantern")
        assert [word in seen for word in ("private", "open", "secret")] == [True, True, False]
        assert seen.count("open lantern") == 1
        assert "Nothing that you can see" in await found(table.pyotr, "lantern")
        if den.id in table.env.backend.channels:
            delete(table, den)
            await table.env.settle()


async def test_older_results_follow_in_order_with_none_missed(table):
    for count in range(7):
        await table.anna.slash("say", text=f"Bell {2 * count}")
        await table.anna.slash("roll", dice="d6", comment=f"Bell {2 * count + 1}")
    pages = [await table.pyotr.slash("search", words="bells")]
    told = text(pages[0])
    while Action.SEARCH in actions(pages[-1]):
        pages.append(await table.pyotr.click(pages[-1], Action.SEARCH))
        told += text(pages[-1])

    assert [*dict.fromkeys(map(int, re.findall(r"Bell (\d+)", told)))] == [*range(13, -1, -1)]
