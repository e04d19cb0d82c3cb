"""Priests for tests of the rules, and the reference figures."""

import json
from contextlib import contextmanager
from pathlib import Path

import discord
import pytest

from bot.core.cards.speech import Speech
from rules.adnd import experience_for
from rules.adnd.priest import Priest
from rules.adnd.terms import Ability
from rules.core.refusal import Refusal
from rules.core.text import LANGUAGES
from tests.support.table import Person

FIGURES = json.loads((Path(__file__).parents[1] / "rules/adnd/figures.json").read_text("utf-8"))


def scores(**changes):
    return dict.fromkeys(Ability, 15) | {Ability(key): value for key, value in changes.items()}


def priest(calling="cleric", level=1, wisdom=15, **fields):
    """Every hit die fell on 5."""
    usual = {"name": "Test", "race": "human", "experience": experience_for(calling, level)}
    return Priest(
        calling=calling,
        level=level,
        abilities=scores(wisdom=wisdom),
        hit_rolls=(5,) * min(level, 9),
        **usual | fields,
    )


async def admin(server):
    role = server.guild.create_role("elders", permissions=discord.Permissions(manage_guild=True))
    actor = server.guild.add_member(server.env.create_user("admin"), roles=[role])
    await server.env.settle()
    return Person(server, actor, server.channel)


@contextmanager
def refusal(code, **values):
    """It is raised with these values, and can be said in both languages."""
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
    assert {key: caught.value.values[key] for key in values} == values
    for t in (Speech(language, None) for language in LANGUAGES):
        assert t(f"refusal-{code}", **caught.value.values)
