"""What a check raises."""


class Fault(AssertionError):
    def __init__(self, gist, detail=""):
        """`gist` is the same wherever the same thing goes wrong, so faults are grouped by it."""
        super().__init__(f"{gist}\n{detail}".strip())
        self.gist, self.detail = gist, str(detail)
