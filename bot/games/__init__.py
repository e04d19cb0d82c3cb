"""The minigames."""
