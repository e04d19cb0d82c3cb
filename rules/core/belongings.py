"""Something that a character or a party owns."""

from pydantic import Field

from rules.core.model import Label, Model, Words

MOST_KINDS = 200
"""That one owner can hold at once."""
MOST_OF_A_KIND = 999_999_999
NOTE_LENGTH = 200


class Belonging(Model):
    name: Label = Field(default="", max_length=100)
    gear: Label = ""
    """In place of a name: its id in the game's rules, by which it works."""
    count: int = Field(default=1, ge=0, le=MOST_OF_A_KIND)
    note: Words = Field(default="", max_length=NOTE_LENGTH)
