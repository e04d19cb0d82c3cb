"""A scene's board, with the hussars' state and the foes."""

from bot.campaign.scenes.stored.board import Board, BoardLetter, Member
from rules.kolmogorov.field import Sighting
from rules.kolmogorov.sheets import Character, Mech


class Hussar(Member):
    character: Character
    mech: Mech | None
    """The one that they are in."""


class FieldBoard(Board):
    cast: tuple[Hussar, ...]
    foes: tuple[Sighting, ...] = ()


class FieldBoardLetter(BoardLetter):
    board: FieldBoard
