"""The translations, the escaping, and the command tree."""

import ast
import re
from pathlib import Path

import pytest
from babel import Locale
from babel.numbers import format_decimal
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor
from hypothesis import given
from hypothesis import strategies as st

from bot.core.cards.drawing import draw
from bot.core.cards.markup import escape, split
from bot.core.cards.routes import Action
from bot.core.cards.speech import Speech
from bot.core.commands import router
from bot.kolmogorov.help.views import RulePage
from bot.locales import _bundle, sources, translate
from rules.kolmogorov import standard_rulebook
from tests.support.reading import markdown, refused, rendered, text

ROOT = Path(__file__).parents[3]


class Variables(Visitor):
    def __init__(self):
        self.names = set()

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


def catalogue(language):
    """The variables of every message and attribute."""
    found = {}
    for entry in (entry for source in sources(language) for entry in parse(source).body):
        assert not isinstance(entry, ftl.Junk), entry.content
        if isinstance(entry, ftl.Message):
            parts = {f"{entry.id.name}.{one.id.name}": one for one in entry.attributes}
            for key, part in {entry.id.name: entry.value, **parts}.items():
                assert key not in found, f"{key} is defined twice"
                variables = Variables()
                variables.visit(part)
                found[key] = variables.names if part else None
    return found


def test_both_languages_have_the_same_messages_and_variables():
    assert catalogue("ru") == catalogue("en")


def test_every_refusal_in_the_code_has_words_for_its_values():
    known, checked = catalogue("en"), 0
    for path in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("rules/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            named = isinstance(call, ast.Call) and getattr(call.func, "id", "") == "Refusal"
            if named and isinstance(call.args[0], ast.Constant):
                key, given_ = f"refusal-{call.args[0].value}", {one.arg for one in call.keywords}
                assert None in given_ or known[key] <= given_, f"{path.name}: {key}"
                checked += 1
    assert checked > 50


def test_numbers_are_not_grouped():
    assert "#1234" in translate("ru", "refusal-no-such-entry", {"number": 1234})


WORDS = st.text("ab я1.)*_~`|\\[]()<>#-+@:/!", min_size=1).map(lambda line: " ".join(line.split()))


@given(st.lists(WORDS.filter(bool), min_size=1, max_size=4).map("\n".join))
def test_escaped_text_is_shown_as_typed(typed):
    assert rendered(escape(typed)) == typed
    assert "||" not in escape(typed)


@given(st.text("я *\\#\n", max_size=200), st.integers(10, 50))
def test_splitting_loses_nothing_and_frees_no_markup(typed, limit):
    pieces = split(escape(typed), limit)
    assert all(len(piece) <= limit for piece in pieces)
    shown = "".join(re.sub(r"\\(.)", r"\1", piece) for piece in pieces)
    assert "".join(shown.split()) == "".join(typed.split())


def test_a_plain_link_still_works():
    assert escape("see https://example.com/a_b_c now") == "see https://example.com/a_b_c now"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_rule_fits_one_card_and_shows_its_origin(language):
    origins = {"en": "original|reconstructed", "ru": "оригинал|реконструкция"}
    for key, entry in standard_rulebook().entries().items():
        [page] = draw(Speech(language, standard_rulebook()), RulePage(key, [])).pages()
        assert entry.name[language] in rendered(page.body)
        assert re.search(origins[language], page.footer)


async def test_rules_are_found_in_either_language_and_shown_in_the_readers(server):
    assert "Marauder" in refused(await server.pyotr.slash("rules", query="мародер"))
    await server.pyotr.slash("language", language="ru")
    assert "Мародёр" in text(await server.pyotr.slash("rules", query="marouder"))
    assert "ничего похожего" in refused(await server.pyotr.slash("rules", query="qqqqq"))
    assert len(await server.pyotr.suggest("rules", "query")) == 25


async def test_public_cards_speak_the_campaigns_language_and_private_ones_the_readers(table):
    await table.gm.slash("campaign edit", language="ru")
    assert "Отдохнуть" in text(await table.pyotr.slash("move", move="rest"))
    assert "Breath" in text(await table.pyotr.slash("sheet"))


async def test_help_knows_who_asks(table):
    assert "/gm damage" in text(await table.gm.slash("help"))
    assert "/gm damage" not in text(await table.pyotr.slash("help"))
    assert "/character create" in text(await table.stranger.slash("help"))


def test_every_button_has_a_handler():
    assert router.HANDLERS.keys() == set(Action)


async def test_the_command_tree_is_translated_and_within_discords_limits(server):
    def size(node):
        assert re.fullmatch(r"[a-z_-]{1,32}", node["name"])
        assert re.fullmatch(r"[а-яё_-]{1,32}", node["name_localizations"]["ru"]), node["name"]
        russian = [one["name_localizations"]["ru"] for one in node.get("options", [])]
        assert len(set(russian)) == len(russian), node["name"]
        descriptions = (node["description"], node["description_localizations"]["ru"])
        assert all(1 <= len(one) <= 100 for one in descriptions), descriptions
        assert re.search("[а-я]", descriptions[1]), descriptions
        options, choices = node.get("options", []), node.get("choices", [])
        assert max(len(options), len(choices)) <= 25
        named = [[one["name"], *one.get("name_localizations", {}).values()] for one in choices]
        chosen = sum(max(map(len, names)) for names in named) + sum(
            len(str(c["value"])) for c in choices
        )
        name = max(len(node["name"]), len(node["name_localizations"]["ru"]))
        return name + max(map(len, descriptions)) + chosen + sum(map(size, options))

    registered = server.env.backend.commands[None].values()
    slashed = [one for one in registered if one["type"] == 1]
    assert len({one["name_localizations"]["ru"] for one in slashed}) == len(slashed) <= 52
    assert max(map(size, slashed)) <= 8000
    menus = [one["name_localizations"]["ru"] for one in registered if one["type"] != 1]
    assert len(menus) <= 5
    assert all(re.fullmatch("[А-я ]{1,32}", name) for name in menus)


async def test_a_command_that_the_bot_names_can_be_tapped_and_one_that_a_player_types_cannot(table):
    ids = {one["name"]: one["id"] for one in table.env.backend.commands[None].values()}

    helped = markdown(await table.gm.slash("help"))
    echoed = markdown(await table.anna.slash("codex show", title="`/desk`"))

    assert f"</scene open:{ids['scene']}>" in helped
    assert f"</desk:{ids['desk']}>" in helped
    assert "</desk" not in echoed
    assert "</" not in await table.chronicle(edition="gm", whole=True)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_message_parsed_alone_is_the_one_in_its_file(language):
    whole = [entry for source in sources(language) for entry in parse(source).body]
    named = [entry for entry in whole if isinstance(entry, ftl.Message | ftl.Term)]
    alone = [parse(source).body[0] for source in _bundle(language)._sources.values()]
    for one, other in zip(named, alone, strict=True):
        assert one.equals(other, ignored_fields=["span", "comment"]), one.id.name


@pytest.mark.parametrize("language", ["en", "ru"])
async def test_help_names_five_commands_until_more_are_asked_for(table):
    for person in (table.stranger, table.anna, table.gm):
        helped = await person.slash("help")
        assert markdown(helped).count("\n- </") == 5
        assert "</teleport:" not in markdown(helped)
        more = markdown(await person.click(helped, Action.MORE_HELP))
        assert "</teleport:" in more
        assert "`/" not in more


@pytest.mark.parametrize("language", ["en", "ru"])
def test_numbers_take_the_plurals_and_the_gaps_that_unicode_gives_them(language):
    numbers, unicode = [*range(-25, 1200), 500_000], Locale(language)
    ours = _bundle(language)._plural_form
    assert [*map(ours, numbers)] == [*map(unicode.plural_form, numbers)]
    lacking = translate(language, "refusal-circle-not-ready", {"lacking": 500_000})
    assert format_decimal(500_000, locale=unicode) in lacking
