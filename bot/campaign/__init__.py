"""Playing by post, whatever the game."""
