"""What every minigame shares."""
