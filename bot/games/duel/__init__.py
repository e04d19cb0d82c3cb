"""The druids' duel."""
