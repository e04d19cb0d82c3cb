"""The GM's call for a roll."""

from bot.freeform.calls import cards, commands, stored, views
from bot.tabletop.registration import TabletopFeature

FEATURE = TabletopFeature(
    commands=[commands.commands],
    events=[stored.RollCalled, stored.CallWaived],
    waiting=[stored.Call],
    entries=[cards.drawers],
    cards={views.CallForm: cards.call_form, views.CallToSettle: cards.settling_card},
)
