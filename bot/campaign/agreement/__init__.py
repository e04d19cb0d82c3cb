"""What the table has agreed, the way in for a newcomer, and the X-card."""
