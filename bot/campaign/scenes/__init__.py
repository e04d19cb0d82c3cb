"""Scenes, their rounds and their clocks."""
