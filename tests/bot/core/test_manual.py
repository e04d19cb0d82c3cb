"""The Russian manual keeps up with the English, and the bot keeps to the glossary."""

import re
import tomllib
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

ROOT = Path(__file__).parents[3]
TWINS = ("README", "docs/players", "docs/gms")
# A minigame has its own words.
GOVERNED = ("bot/core", "bot/campaign", "bot/kolmogorov", "rules/kolmogorov")
SLASH, SUBCOMMAND, GROUP = 1, 1, 2


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def files(pattern):
    return [path for folder in GOVERNED for path in sorted((ROOT / folder).rglob(pattern))]


def names(node):
    """The English and the Russian name of a command, and of each one under it."""
    english, russian = node["name"], node["name_localizations"]["ru"]
    yield english, russian
    for below in node.get("options", []):
        if below["type"] in (SUBCOMMAND, GROUP):
            yield from ((f"{english} {en}", f"{russian} {ru}") for en, ru in names(below))


def commands_in(page):
    """Less their options: `/gm undo number:4` names `gm undo`."""
    return {
        " ".join(word for word in span.split() if ":" not in word)
        for span in re.findall(r"`/(\w[^`]*)`", read(page))
    }


async def test_each_russian_page_names_the_commands_of_its_twin_and_they_all_exist(server):
    registered = server.env.backend.commands[None].values()
    russian = dict(pair for one in registered if one["type"] == SLASH for pair in names(one))
    for page in TWINS:
        named = commands_in(f"{page}.md")
        assert named, page
        assert named - russian.keys() == set(), page
        assert commands_in(f"{page}.ru.md") == {russian[one] for one in named}, page


class Words(Visitor):
    def __init__(self):
        self.found = []

    def visit_TextElement(self, node):  # noqa: N802
        self.found.append(node.value)


def messages(path):
    found = {}
    for entry in parse(read(path)).body:
        if isinstance(entry, ftl.Message | ftl.Term):
            parts = {f"{entry.id.name}.{one.id.name}": one for one in entry.attributes}
            for key, part in {entry.id.name: entry.value, **parts}.items():
                words = Words()
                words.visit(part)
                found[key] = " ".join(words.found)
    return found


def texts(data, key):
    """Aliases are left out: they are what people type, and not what the bot says."""
    if isinstance(data, list):
        data = dict(enumerate(data))
    if isinstance(data, dict) and data.keys() == {"en", "ru"}:
        yield key, data["en"], data["ru"]
    elif isinstance(data, dict):
        for name, below in data.items():
            yield from texts(below, f"{key}.{name}")


def all_that_the_bot_says():
    for path in files("ru.ftl"):
        english = messages(path.with_name("en.ftl"))
        yield from ((key, english[key], words) for key, words in messages(path).items())
    for path in files("data/*.toml"):
        yield from texts(tomllib.loads(read(path)), path.stem)


@pytest.fixture(scope="module")
def rejected():
    rows = [line.split("|") for line in read("docs/glossary.md").splitlines() if line[:2] == "| "]
    words = [word for row in rows for word in re.findall("`(.+?)`", row[4])]
    return re.compile(rf"\b(?:{'|'.join(words)})\b".replace("*", r"\w*"), re.IGNORECASE)


def test_the_glossary_rejects_whole_words_in_any_of_the_endings_that_it_gives(rejected):
    assert rejected.findall("Партия ждёт три раунда, DM") == ["Партия", "раунда", "DM"]
    assert rejected.findall("Механизм, admin и критическое попадание") == []


def test_the_bot_says_nothing_that_the_glossary_rejects(rejected):
    said = list(all_that_the_bot_says())
    found = [
        (key, word)
        for key, english, russian in said
        for word in rejected.findall(f"{english} {russian}")
        # «Партия» is wrong for the party, but right for a match.
        if not (word.lower().startswith("парти") and "match" in f"{key} {english}")
    ]
    assert {"refusal-not-gm", "moves.moves.help.name"} <= {key for key, _, _ in said}
    assert found == []
