"""Any game Powered by the Apocalypse, read from a file.

`game_file` reads one into a `Rulebook`; `sheets` keeps a character's numbers; `moves` rolls.
"""
