"""Gear that changes hands: what works once it is owned, and what a beaten foe carried."""
