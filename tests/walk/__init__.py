"""A seeded random walk through campaigns. See `python -m tests.walk --help`."""
