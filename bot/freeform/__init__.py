"""Free-form play: all of playing by post, with no rules."""
