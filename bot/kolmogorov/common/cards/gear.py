"""Weapons, items and systems in a line."""

from collections import Counter

from bot.core.cards.markup import Markup, bold, escape, lines
from bot.kolmogorov.common.cards.speech import Speech
from rules.kolmogorov.content import Attack, Gain, Item, System, Weapon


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


def gear_line(t: Speech, gear: Item | System | Weapon, count: int = 1) -> Markup:
    if gear.attack and gear.name[t.language] == f"{gear.attack.dice}d6":
        return attack_line(t, gear.attack)  # Plain dice have no other name.
    name = f"{bold(t.of(gear.name))}{f' ×{count}' if count > 1 else ''}"
    return Markup(" — ".join(filter(None, (name, gear_facts(t, gear)))))


def gear_facts(t: Speech, gear: Item | System | Weapon) -> str:
    if gear.attack:
        return attack_line(t, gear.attack)
    return t("damage-armour", armour=gear.armour) if isinstance(gear, Item) and gear.armour else ""


def gear_list(t: Speech, carried: list[Item] | list[System]) -> Markup:
    counts = Counter(gear.id for gear in carried)
    distinct: dict[str, Item | System] = {gear.id: gear for gear in carried}
    return lines(*(f"- {gear_line(t, gear, counts[key])}" for key, gear in distinct.items()))


def penetration_line(t: Speech, attack: Attack | None) -> Markup:
    effects = [gain_text(t, gain) for gain in attack.on_four] if attack else []
    return t("penetration", effect=Markup(f" {t('or')} ".join(effects))) if effects else Markup()


def gain_text(t: Speech, gain: Gain) -> Markup:
    return escape(gain_label(t, gain))


def gain_label(t: Speech, gain: Gain) -> str:
    effects = (
        f"+{gain.dice}d6" if gain.dice else "",
        t.plain("piercing", piercing=f"+{gain.piercing}") if gain.piercing else "",
        *(t.plain("gain-tag", tag=t.book.tags[tag].name) for tag in gain.tags),
        t.book.afflictions[gain.inflicts].name[t.language] if gain.inflicts else "",
    )
    return ", ".join(filter(None, effects)) or "—"
