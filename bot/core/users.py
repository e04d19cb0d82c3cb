"""A person, as records name them."""

from rules.core.model import Label, Model


class User(Model):
    id: int
    name: Label


NOBODY = User(id=0, name="—")
