"""Rolls that are more than a plain sum: what each came to, and what became of every die."""

from collections.abc import Sequence
from fractions import Fraction

from bot.campaign.game_cards import cards_of
from bot.core.cards.entries import excerpt
from bot.core.cards.markup import Markup, escape, lines, shorten, signed
from bot.core.cards.prose import remark, veiled
from bot.core.cards.speech import Speech
from rules.core.dice.expressions import (
    RELATIONS,
    Constant,
    Die,
    Expression,
    Group,
    Negative,
    Operation,
    Pool,
    Result,
    Variable,
    nodes,
    pools,
)
from rules.core.dice.rolling import exact
from rules.core.dice.spelling import spell

# A notification shows one short line, and the totals must be in it.
LONGEST_FORMULA = 60
_LONGEST_SUMMARY = 100
_SIGNS = {"*": "×", ">=": "≥", "<=": "≤", "!=": "≠"}
_WORKING_SIGNS = {**_SIGNS, "-": "−", "<": "\\<"}


def summary(t: Speech, results: Sequence[Result], mark: str = "") -> Markup:
    """Each formula with its outcome, or only the outcomes if that is too long."""
    formulas = [shorten(_formula(t, _tested(one.expression)), LONGEST_FORMULA) for one in results]
    outcomes = [f"{mark}{_outcome(t, one)}{mark}" for one in results]
    if _is_repeat(t, results):
        told = f"{len(results)}× {escape(formulas[0])} = {', '.join(outcomes)}"
    else:
        told = "; ".join(f"{escape(a)} = {b}" for a, b in zip(formulas, outcomes, strict=True))
    if len(results) > 1 and len(told.replace("**", "")) > _LONGEST_SUMMARY:
        told = ", ".join(f"{mark}{_brief(one)}{mark}" for one in results)
    return Markup(told)


def working(t: Speech, results: Sequence[Result]) -> Markup:
    """A line for each roll, and its note under it."""
    drawn = []
    several, repeat = len(results) > 1, _is_repeat(t, results)
    if repeat and _formula(t, _tested(results[0].expression)) not in summary(t, results):
        drawn.append(escape(f"{len(results)}× {_formula(t, results[0].expression)}"))
    for at, result in enumerate(results):
        formula = _formula(t, result.expression)
        line = _worked(t, result.expression)
        if not repeat and (several or len(formula) > LONGEST_FORMULA):
            line = f"{escape(formula)}: {line}"
        value = exact(result.expression)
        if value != result.total:
            line += f" = {_figure(value)} → **{result.total}**"
        elif several:
            line += f" → **{_brief(result)}**"
        is_last = at + 1 == len(results) or results[at + 1].note != result.note
        drawn.append(lines(line, remark(result.note) if is_last or not repeat else ""))
    # Without an empty line, what follows a quote can be taken for more of it.
    return Markup("".join(f"{one}\n\n" if "\n" in one else f"{one}\n" for one in drawn).rstrip())


def notes(results: Sequence[Result]) -> Markup:
    return excerpt(veiled(", ".join(dict.fromkeys(one.note for one in results if one.note))))


def _is_repeat(t: Speech, results: Sequence[Result]) -> bool:
    return len(results) > 1 and len({_formula(t, one.expression) for one in results}) == 1


def _formula(t: Speech, expression: Expression) -> str:
    variables = (one.name for one in nodes(expression) if isinstance(one, Variable))
    names = {name: cards_of(t).value_name(t, name) for name in variables}
    formula = spell(expression, names)
    for typed, drawn in _SIGNS.items():
        formula = formula.replace(typed, drawn)
    return formula


def _check(expression: Expression) -> Operation | None:
    """The roll, if it is a total held against a target."""
    if isinstance(expression, Operation) and expression.operator in RELATIONS:
        return expression
    return None


def _tested(expression: Expression) -> Expression:
    return check.left if (check := _check(expression)) else expression


def _outcome(t: Speech, result: Result) -> str:
    if check := _check(result.expression):
        target = f"{_SIGNS.get(check.operator, check.operator)}\u00a0{_figure(exact(check.right))}"
        return t("roll-check", total=_figure(exact(check.left)), target=target, passed=result.total)
    if all(pool.success for pool in pools(result.expression)):
        return t("roll-successes", count=result.total)
    return str(result.total)


def _brief(result: Result) -> str:
    if check := _check(result.expression):
        return f"{_figure(exact(check.left))}\u00a0{'✓' if result.total else '✗'}"
    return str(result.total)


def _figure(value: Fraction) -> Markup:
    """Cut and never rounded, so that 2.999 is not shown as 3."""
    whole, hundredths = divmod(int(abs(value) * 100), 100)
    exactly = (value * 100).denominator == 1
    digits = f"{whole}.{hundredths:02}"
    sign = "-" if value < 0 else ""
    return Markup(sign + (digits.rstrip("0").removesuffix(".") if exactly else f"{digits}…"))


def _worked(t: Speech, node: Expression, *, bound: bool = False) -> str:
    """Dice that are `bound` to a sign other than plus are bracketed, as it acts on all of them."""
    if isinstance(node, Operation):
        left = _worked(t, node.left, bound=node.operator in ("*", "/", "//", "%"))
        right = _worked(t, node.right, bound=node.operator != "+")
        return f"{left} {_WORKING_SIGNS.get(node.operator, node.operator)} {right}"
    if isinstance(node, Negative):
        return f"−{_worked(t, node.inner, bound=True)}"
    if isinstance(node, Group):
        drawn = f"({_worked(t, node.inner)})"
    elif isinstance(node, Variable):
        drawn = f"{escape(cards_of(t).value_name(t, node.name))}\u00a0({signed(node.value)})"
    elif isinstance(node, Constant):
        drawn = spell(node)
    else:
        drawn = " ".join(_die(node, die) for die in node.dice)
        drawn = f"({drawn})" if bound and len(node.dice) > 1 else drawn
    return f"{drawn}\u00a0{escape(f'[{node.label}]')}" if node.label else drawn


def _die(pool: Pool, die: Die) -> str:
    shown = (face for face in (die.thrown, die.face) if face is not None)
    face = "→".join(signed(one) if pool.sides == "F" else str(one) for one in shown)
    marks = "🔁" * (die.fate == "rerolled") + "💥" * die.exploded
    if pool.success:
        marks += {1: "✓", -1: "✗"}.get(pool.worth(die), "")
    return f"`{face}`{marks}" if die.fate == "kept" else f"~~{face}~~{marks}"
