"""Moves, and the GM's rulings."""
