"""Free-form play as a game that campaigns play."""
