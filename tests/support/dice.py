"""Dice that fall as a test says."""

from collections import deque
from random import Random


class LoadedDice(Random):
    """Gives the queued faces first, then seeded ones."""

    def __init__(self, *faces):
        super().__init__(1)
        self.queue = deque(faces)

    def __new__(cls, *_):
        return super().__new__(cls)

    def load(self, *faces):
        assert not self.queue, f"dice were loaded and never thrown: {list(self.queue)}"
        self.queue.extend(faces)

    def randint(self, a, b):
        if not self.queue:
            return super().randint(a, b)
        face = self.queue.popleft()
        assert a <= face <= b
        return face
