"""The use cases that every minigame shares."""
