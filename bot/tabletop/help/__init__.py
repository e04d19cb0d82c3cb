"""Help for whoever asks."""
