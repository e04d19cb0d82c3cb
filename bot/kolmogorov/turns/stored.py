"""What a GM has made ready for the end of a round."""

from pydantic import Field

from rules.core.model import Label, Model, Words


class RoundDraft(Model):
    text: Words = ""
    answers: dict[int, Words] = Field(default_factory=dict)
    """By the move's number."""

    since: int = 0
    """The round that the rest belongs to. Words are kept even if another GM has ended it."""
    stale: bool = False
    """Its words were written for a round that has ended without them."""
    sent: bool = False
    """It is kept in case its masterpost is undone."""
    link: Label = ""
    """To an ordinary message that is to be the masterpost."""
    orders: dict[int, Label] = Field(default_factory=dict)
    """By the foe's id, where the GM has changed what it does."""
    spared: tuple[int, ...] = ()
    """The missed attacks at which no foe strikes back."""
