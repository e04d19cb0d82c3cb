"""The AD&D priests."""
