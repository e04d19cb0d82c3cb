"""Kolmogorov World as the game that campaigns play."""
