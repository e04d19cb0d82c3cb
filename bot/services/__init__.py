"""Use cases. Each takes the `Work` of one transaction, and may return a private view."""
