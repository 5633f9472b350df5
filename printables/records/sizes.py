"""Which board a record is for, when it does not say."""

from math import isqrt

from printables.game import MAX_SIDE, Board, grid
from printables.records.board_rows import SHEET_BOARDS
from printables.records.record import Record

SMALL, LARGE = SHEET_BOARDS

# Evidence, in moves that fit the small board. A slip of the pen is rare but does happen, so it
# takes more than a few stray moves to turn a whole 3x3 game into an unfinished 6x6 one.
_STRAY_MOVE = 4
_EXACT_TOTAL = 8


def assume_board(record: Record) -> Board:
    """Whichever of the sheet's two boards the moves or totals fit best."""
    if record.by_program and (board := better_board(record) or record.usual_board):
        return board
    totals = {sum(claim) for claim in record.claims}
    if not record.moves:
        return LARGE if 2 * max(totals, default=0) > SMALL.boxes + LARGE.boxes else SMALL
    lines = set(record.moves)
    on_small = len(lines & grid(SMALL).numbers.keys())
    on_large = len(lines & grid(LARGE).numbers.keys())
    for_small = on_small + _EXACT_TOTAL * (SMALL.boxes in totals)
    for_large = _STRAY_MOVE * (on_large - on_small) + _EXACT_TOTAL * (LARGE.boxes in totals)
    return LARGE if for_large > for_small else SMALL


def better_board(record: Record) -> Board | None:
    """The board that these moves would fill, or the square one that these totals would."""
    if record.moves:
        rows = max(line.end.row for line in record.moves)
        columns = max(max(line.start.column, line.end.column) for line in record.moves)
        fills = len(record.moves) == 2 * rows * columns + rows + columns
    else:
        total = sum(record.claims[0]) if record.claims else 0
        rows = columns = isqrt(total)
        fills = rows * columns == total
    return (
        Board(rows, columns)
        if fills and 0 < min(rows, columns) <= max(rows, columns) <= MAX_SIDE
        else None
    )
