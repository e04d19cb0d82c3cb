"""The desks, and absence."""
