"""Moves, and the GM's rulings."""

from bot.core.registration import Feature
from bot.kolmogorov.moves import tables
from bot.kolmogorov.moves.cards import entries, prompts
from bot.kolmogorov.moves.commands import gm, moves
from bot.kolmogorov.moves.stored import events, letters
from bot.kolmogorov.moves.stored import prompts as prompts_stored

FEATURE = Feature(
    commands=[gm.commands, moves.commands],
    tables=[tables.PromptRow],
    events=[
        events.MoveMade,
        events.OptionPicked,
        events.LuckSpent,
        events.DamageDealt,
        events.ThreatMade,
        events.ThreatMet,
        events.RollRequested,
        events.PartyCalled,
        events.MoveAnswered,
        events.Adjusted,
        events.Spent,
        events.LeaveAsked,
        events.LeaveRefused,
    ],
    letters=[letters.PromptLetter, letters.Summons],
    entries=[entries.drawers],
    cards={
        letters.Summons: entries.summons_card,
        letters.PromptLetter: prompts.letter_card,
        prompts_stored.Prompt: prompts.prompt_card,
    },
)
