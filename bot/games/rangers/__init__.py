"""Rangers."""
