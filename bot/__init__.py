"""Kolmogorov: a Discord bot for tabletop games played by post."""

from bot.compat import finder

finder.install()
