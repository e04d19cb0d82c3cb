"""Foes and the field."""
