"""A round in a few taps: the GM's one sheet, the foes' turn, and the players' forms."""
