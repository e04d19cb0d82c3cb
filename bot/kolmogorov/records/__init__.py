"""What the game adds to the log, the export and an erasure."""
