"""Moves, their picks and their hold; the GM's calls, answers and corrections."""
