"""Help, and the rules."""

from bot.core.registration import Feature
from bot.kolmogorov.help import commands, views
from bot.kolmogorov.help.cards import guidance, rulebook

FEATURE = Feature(
    commands=[commands.commands],
    cards={
        views.Help: guidance.help_card,
        views.Primer: guidance.primer_card,
        views.RulePage: rulebook.rule_card,
    },
)
