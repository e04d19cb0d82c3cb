"""Hussars and their mechs, from the builder into play."""
