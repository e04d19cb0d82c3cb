"""What some walks have found and done, for a person to read."""

from collections import Counter, defaultdict
from textwrap import fill, indent

from bot.core.cards.routes import Action

_GROUPS = {
    "/": "Commands",
    "suggest ": "Suggestions",
    "button ": "Buttons and menus",
    "form ": "Forms",
    "menu ": "Message menus",
    "message": "Ordinary messages",
    "entry ": "Entries made",
    "refusal ": "Refusals",
    "undo ": "Undoings",
}


def faults(outcomes, last=12):
    """Each kind once, told by the walk that met it soonest."""
    kinds = defaultdict(list)
    for outcome in sorted(outcomes, key=lambda one: len(one.story)):
        if outcome.gist:
            kinds[outcome.gist].append(outcome)
    return "\n\n".join(_fault(found, last) for found in kinds.values())


def summary(outcomes):
    counts = sum((one.counts for one in outcomes), Counter())
    steps, faulty = sum(len(one.story) for one in outcomes), sum(bool(o.gist) for o in outcomes)
    return (
        f"{steps} steps in {len(outcomes)} walks, of which {faulty} met a fault. "
        f"{counts['steps', 'done'] / steps:.0%} of steps were not refused. "
        f"{1000 * sum(one.seconds for one in outcomes) / steps:.1f} ms of CPU a step."
    )


def exercised(outcomes):
    counts = sum((one.counts for one in outcomes), Counter())
    names = sorted({name for name, _ in counts})
    parts = ["In brackets: how many more were refused."]
    for prefix, title in _GROUPS.items():
        found = (_count(counts, name, prefix) for name in names if name.startswith(prefix))
        parts.append(fill(f"{title}: {', '.join(found)}", 100))
    used = {name.partition(" ")[2] for name in names if name.startswith(("button ", "form "))}
    parts.append(fill(f"Never met: {', '.join(one for one in Action if one not in used)}", 100))
    return "\n\n".join(parts)


def _count(counts, name, prefix):
    refused = counts[name, "refused"]
    label = name.removeprefix(prefix) if prefix.endswith(" ") else name
    return f"{label} {counts[name, 'done']}" + (f" ({refused})" if refused else "")


def _fault(found, last):
    first, steps = found[0], len(found[0].story)
    places = ", ".join(f"seed {one.seed} step {len(one.story)}" for one in found[:8])
    told = (
        f"{number:4} " + "\n     ".join(lines)
        for number, lines in [*enumerate(first.story, 1)][-last:]
    )
    return "\n".join(
        (
            f"FAULT in {len(found)}: {first.gist}",
            f"  {places}",
            f"  python -m tests.walk --seed {first.seed} --steps {steps}"
            + (f" --game {first.game}" if first.game else ""),
            indent("\n".join(told), "  "),
            indent(first.detail, "  | "),
        )
    )
