"""A turn order, for a fight."""
