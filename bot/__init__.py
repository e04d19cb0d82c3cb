"""Kolmogorov: a Discord bot for tabletop games played by post."""
