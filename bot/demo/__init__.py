"""The real bot on a simulated Discord server, for the demo and for the tests."""
