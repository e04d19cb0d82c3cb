"""How a blow's dice came about, and what its fours did."""

from collections import Counter

from bot.core.cards.markup import Markup, bold, dotted, lines, signed
from bot.kolmogorov.common.cards.gear import gain_text
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.dice.cards import armour_text, damage_effects, marked_faces
from rules.kolmogorov.blows import Blow, Part
from rules.kolmogorov.content import Gain
from rules.kolmogorov.damage import Damage
from rules.kolmogorov.terms import Tag


def dice_working(t: Speech, blow: Blow) -> Markup:
    """`Sabre 3d6 · −1d6 size · Piercing 1`."""
    name = t.of(t.book.weapon(blow.weapon).name)
    own = f"{blow.attack.dice}d6"
    return dotted(
        own if name == own else f"{name}\u00a0{own}",
        *(f"{signed(part.dice)}d6\u00a0{_source(t, blow, part)}" for part in blow.parts),
        t("non-lethal") if blow.non_lethal and blow.attack.non_lethal else "",
    )


def blow_lines(t: Speech, blow: Blow, damage: Damage | None) -> Markup:
    return lines(blow_effects(t, blow, damage), blow_dice(t, blow, damage))


def blow_effects(t: Speech, blow: Blow, damage: Damage | None) -> Markup:
    """What it does besides its wounds."""
    gains = Counter(gain for gain in blow.gains if gain != Gain())
    done = [f"{gain_text(t, gain)}{f' ×{times}' * (times > 1)}" for gain, times in gains.items()]
    # No move or threat heads a blow between an ally and a foe, so it names its own attacker.
    unheralded = blow.attacker.kind == blow.target.kind == "foe" and not blow.flat
    return lines(
        f"⚔️ {bold(blow.attacker.name)} → {bold(blow.target.name)}" if unheralded else "",
        damage_effects(t, damage, counts_fours=False) if damage else "",
        f"🎯 {t('blow.gains', effects=Markup('; '.join(done)))}" if done else "",
    )


def blow_dice(t: Speech, blow: Blow, damage: Damage | None) -> Markup:
    """With no `damage` yet, the dice that wait for a choice."""
    working = dotted(dice_working(t, blow), armour_text(t, damage) if damage else "")
    return lines(marked_faces(damage.faces if damage else blow.shown), f"-# {working}")


def _source(t: Speech, blow: Blow, part: Part) -> str:
    if part.source == "affliction":
        return t.of(t.book.afflictions[part.entry].name).lower()
    if part.source == "destructive":
        return t.of(t.book.tags[Tag.DESTRUCTIVE].name).lower()
    return t(f"part.{part.source}", target=blow.sizes[1])
