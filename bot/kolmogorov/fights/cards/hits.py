"""The cards of harm: a foe's attack on its way, and a hit that has landed."""

from bot.core.cards.card import Button, Card, Colour, in_rows
from bot.core.cards.markup import Markup, bold, dotted, lines, shorten, signed
from bot.core.cards.prose import quoted
from bot.core.cards.routes import Action
from bot.kolmogorov.common.cards.changes import change_lines
from bot.kolmogorov.common.cards.speech import Speech
from bot.kolmogorov.dice.cards import damage_colour, damage_dice, damage_effects, damage_total
from bot.kolmogorov.fights.cards.blows import blow_dice, blow_effects, dice_working
from bot.kolmogorov.moves.cards.reactions import due_lines, reaction_buttons, route, splash_menu
from bot.kolmogorov.moves.stored.prompts import HitPrompt, ThreatPrompt
from rules.kolmogorov.rulebook import AVOID_DANGER


def hit_card(t: Speech, prompt: HitPrompt) -> Card:
    hit, total = prompt.hit, damage_total(t, prompt.hit.damage)
    heading = f"### 💥 {total}"
    if prompt.host:
        attacker = hit.blow.attacker.name if hit.blow else ""
        cause = t(f"cause.{prompt.cause}", attacker=bold(attacker), target=bold(hit.target.name))
        heading = lines(cause, f"💥 **{total}**")
    body = lines(
        quoted(prompt.text),
        heading,
        f"-# {t.of(t.book.hazards[prompt.hazard].name)}" if prompt.hazard else "",
        blow_effects(t, hit.blow, hit.damage) if hit.blow else damage_effects(t, hit.damage),
        f"🍀 {t('hit.shrugged', name=hit.shrugged_by.name)}" if hit.shrugged_by else "",
        t("hit.empty") if hit.target.kind == "mech" and not hit.victims else "",
        change_lines(t, hit.changes) or t("hit.harmless"),
        due_lines(t, prompt),
        blow_dice(t, hit.blow, hit.damage) if hit.blow else damage_dice(t, hit.damage),
    )
    return Card(
        body,
        author=t.plain("hit.target", name=hit.target.name),
        footer=t.plain("move.corrected") if prompt.corrected else "",
        colour=Colour.NEUTRAL if hit.shrugged_by else damage_colour(hit.damage),
        rows=[*in_rows(reaction_buttons(t, prompt, t.plain("hit.luck"))), splash_menu(t, prompt)],
    )


def threat_card(t: Speech, prompt: ThreatPrompt) -> Card:
    threat, blow = prompt.threat, prompt.threat.blow
    victims = [one.name for one in threat.victims]
    terms = dotted(
        dice_working(t, blow),
        t("piercing", piercing=blow.piercing) if blow.piercing else "",
        t("move.might", amount=signed(-threat.might)) if threat.might else "",
    )
    body = lines(
        quoted(prompt.text),
        f"### ⚔️ {t('threat', name=blow.target.name)}",
        f"🛡️ {t('threat.shield', name=threat.shield.name)}" if threat.shield else "",
        t(f"threat.{'helpless' if prompt.helpless else 'open'}", names=victims)
        if threat.stage == "open"
        else "",
        "" if threat.stage == "hit" else f"-# {terms}",
    )
    colour = Colour.GM if threat.is_live else Colour.BAD if threat.stage == "hit" else Colour.GOOD
    return Card(
        body,
        blow.attacker.name,
        t.plain("threat.answers", number=prompt.answers) if prompt.answers else "",
        colour,
        rows=[_threat_buttons(t, prompt)] if threat.is_live else [],
    )


def _threat_buttons(t: Speech, prompt: ThreatPrompt) -> list[Button]:
    stage = prompt.threat.stage
    choices = ["helped"] * (stage == "open" and prompt.helped) + ["defend"] * (stage == "failed")
    buttons = [
        Button(
            t.plain(f"threat.{key}"),
            route(Action.PICK, prompt, key),
            "secondary" if key == "take" else "primary",
        )
        for key in (*choices, "take")
    ]
    if stage == "open" and not prompt.helpless:
        dodge = route(Action.ANSWER_CALL, prompt, AVOID_DANGER)
        buttons.insert(0, Button(t.plain("threat.dodge"), dodge, "primary", "🎲"))
    if prompt.shields:
        label = t.plain("threat.offer-shield", names=[one.name for one in prompt.shields])
        buttons.append(Button(shorten(label, 80), route(Action.PICK, prompt, "shield"), emoji="🛡️"))
    return buttons


def threat_end(t: Speech, prompt: ThreatPrompt) -> Markup:
    """It follows the dodge on the card."""
    threat = prompt.threat
    if threat.stage == "coming" and not any(one.kind == "hit" for one in prompt.sequels):
        return Markup(f"**{t('threat.undone')}**")
    if threat.stage in ("open", "coming", "hit"):
        return Markup()
    if threat.stage == "certain" and prompt.shields:
        return t("threat.awaits-shield", names=[one.name for one in prompt.shields])
    return lines(f"**{t(f'threat.{threat.stage}')}**", change_lines(t, threat.changes))
