"""Help, and the rules."""
