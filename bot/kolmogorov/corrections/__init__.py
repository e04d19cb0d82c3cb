"""Correcting a roll."""
