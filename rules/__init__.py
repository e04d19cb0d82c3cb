"""Game rules as a pure library: no I/O, no clock, no global randomness and no Discord."""

from rules import adnd, core, kolmogorov, rangers, teleport

__all__ = ["adnd", "core", "kolmogorov", "rangers", "teleport"]
