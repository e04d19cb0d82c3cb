"""A sheet, its form, and marking it in play."""
