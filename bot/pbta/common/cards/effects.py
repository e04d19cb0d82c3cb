"""What a result or an option will do to a sheet."""

from collections.abc import Sequence

from bot.core.cards.markup import Markup, escape, signed
from bot.pbta.common.cards.values import Speech, brief
from rules.pbta.content import Effect, Option
from rules.pbta.sheets import HOLD, NAMES, Sheet, Value, values


def option_text(t: Speech, option: Option) -> Markup:
    return Markup(f"{t.of(option.label)} {effects_text(t, option.effects)}".strip())


def effects_text(t: Speech, effects: Sequence[Effect]) -> str:
    if not effects:
        return ""
    found = values(t.book, Sheet())
    told = (_effect(t, one, found.get(t.book.track(one.track) or "")) for one in effects)
    return f"— *{', '.join(told)}*"


def _effect(t: Speech, effect: Effect, value: Value | None) -> Markup:
    own = NAMES.get(HOLD if effect.do == "hold" else effect.do) or (value and value.name)
    name = brief(t, own) if own else escape(effect.track)
    if effect.do == "restore":
        said = t("pbta-effect.restore", name=name)
    elif value and value.shape == "tick":
        said = t("pbta-effect.mark" if effect.amount > 0 else "pbta-effect.clear", name=name)
    else:
        said = Markup(f"{name}\u00a0{signed(effect.amount)}")
    return t("pbta-effect.target", what=said) if effect.on == "target" else said
