"""`/priest`, `/faith` and `/circle`."""

from bot.commands.priests import circle, faiths, lookups, sheets

FEATURES = [module.feature for module in (lookups, sheets, faiths, circle)]
