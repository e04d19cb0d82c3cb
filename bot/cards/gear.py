"""Weapons, items and systems in a line."""

from collections import Counter

from bot.cards.markup import Markup, bold, lines
from bot.cards.speech import Speech
from rules.kolmogorov.content import Attack, Item, System


def attack_line(t: Speech, attack: Attack) -> Markup:
    """`3d6, Piercing 1, near/far, area`."""
    facts = (
        f"{attack.dice}d6",
        t("piercing", piercing=attack.piercing) if attack.piercing else "",
        "/".join(t(f"band.{band}") for band in attack.bands),
        *(t.of(t.book.tags[tag].name).lower() for tag in attack.tags),
        t("non-lethal") if attack.non_lethal else "",
    )
    return Markup(", ".join(fact for fact in facts if fact))


def gear_line(t: Speech, gear: Item | System, count: int = 1) -> Markup:
    name = f"{bold(t.of(gear.name))}{f' ×{count}' if count > 1 else ''}"
    if gear.attack:
        return Markup(f"{name} — {attack_line(t, gear.attack)}")
    if isinstance(gear, Item) and gear.armour:
        return Markup(f"{name} — {t('damage-armour', armour=gear.armour)}")
    return Markup(name)


def gear_list(t: Speech, carried: list[Item] | list[System]) -> Markup:
    counts = Counter(gear.id for gear in carried)
    distinct: dict[str, Item | System] = {gear.id: gear for gear in carried}
    return lines(*(f"- {gear_line(t, gear, counts[key])}" for key, gear in distinct.items()))


def penetration_line(t: Speech, attack: Attack | None) -> Markup:
    return (
        t("penetration", effect=attack.penetration) if attack and attack.penetration else Markup()
    )
