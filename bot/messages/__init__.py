"""What services say and cards draw: events, which are stored, and views, which are not."""
