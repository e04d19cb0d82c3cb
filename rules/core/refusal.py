"""The one way in which rules say no."""


class Refusal(Exception):
    """Something the rules do not allow.

    It carries a code and values instead of a sentence, so that each player reads it in their own
    language.
    """

    def __init__(self, code: str, /, **values: object) -> None:
        super().__init__(code, values)
        self.code = code
        self.values = values
