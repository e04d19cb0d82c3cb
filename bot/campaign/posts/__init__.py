"""Posts, whispers and notes."""
