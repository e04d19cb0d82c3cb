"""A campaign's rules: reading them, and changing them."""

from bot.core.registration import Feature
from bot.pbta.house import commands, stored, views
from bot.pbta.house.cards import forms, overview, pages

FEATURE = Feature(
    commands=[commands.commands],
    events=[stored.RulesChanged],
    entries=[overview.drawers],
    cards={
        views.Overview: overview.overview_card,
        views.RulePage: pages.page_card,
        views.NearPages: pages.near_card,
        views.RuleForm: forms.rule_form,
    },
)
