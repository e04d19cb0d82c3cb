"""Teleport's own use cases. Its moves go through the service that every minigame shares."""
