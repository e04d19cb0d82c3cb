"""Kolmogorov World, on top of a campaign."""
