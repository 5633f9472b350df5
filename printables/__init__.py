"""Dots and Boxes for paper and classrooms. Only the names exported here are public."""

from printables.api import render_sheet, verify
from printables.errors import (
    IllegalMoveError,
    InputError,
    LayoutError,
    LimitError,
    OutputError,
    PrintablesError,
)
from printables.game import Board, Line, Position, replay

__all__ = [
    "Board",
    "IllegalMoveError",
    "InputError",
    "LayoutError",
    "LimitError",
    "Line",
    "OutputError",
    "Position",
    "PrintablesError",
    "render_sheet",
    "replay",
    "verify",
]
