"""Somebody or something in a game, as a stored record refers to it."""

from rules.core.model import Label, Model


class Reference(Model):
    """Under the name that it had at the time."""

    kind: Label
    id: int
    name: Label

    def is_same(self, other: "Reference") -> bool:
        """Under whatever name."""
        return (self.kind, self.id) == (other.kind, other.id)

    def __eq__(self, other: object) -> bool:
        """A game's own subclass is equal to what is read back where only this class is known."""
        return isinstance(other, Reference) and self.is_same(other) and self.name == other.name

    def __hash__(self) -> int:
        return hash((self.kind, self.id, self.name))
