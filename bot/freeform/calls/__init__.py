"""The GM's call for a roll."""
