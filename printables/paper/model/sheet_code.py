"""The code in a scannable page's margins. Printed paper is a stored format: this never changes.

Its 64 bits are a version (3), the paper (2), the board's rows and columns (3 each), a digest of the
game (32) and a checksum (21). The checksum also tells which of the four strips it is.
"""

from hashlib import sha256
from typing import NamedTuple
from zlib import crc32

from printables.game import Board
from printables.text import caseless, tidy

VERSION = 1
BITS = 64
PAPERS = ("a4", "letter")
SIDES = range(2, 9)

_CHECK_BITS = 21
_SPECKLE = 0x9B5A_D2C6_35A9_6E4D  # Mixed in, so that no strip is a long run of one colour.


class SheetCode(NamedTuple):
    paper: str
    board: Board
    game: int  # See game_digest.
    version: int = VERSION


def game_digest(id: str, board: Board, first: str, second: str, mark: str = "") -> int:
    """A number for one game. The names and the tournament's mark tell one R1-T1-A from another."""
    names = caseless(tidy(first)), caseless(tidy(second))
    text = "\n".join((id.upper(), str(board), *names, *filter(None, [mark])))
    return int.from_bytes(sha256(text.encode()).digest()[:4])


def strip_bits(code: SheetCode, strip: int) -> list[bool]:
    """A strip's cells, in the order of ``scan_layout.CELLS``. True is black."""
    fields = code.version << 8 | PAPERS.index(code.paper) << 6
    fields |= code.board.rows - 1 << 3 | code.board.columns - 1
    message = fields << 32 | code.game
    number = (message << _CHECK_BITS | _checksum(message, strip)) ^ _SPECKLE
    return [bool(number >> place & 1) for place in reversed(range(BITS))]


def read_strip(number: int) -> tuple[SheetCode, int] | None:
    """The code and which strip it is, from its bits with the first one highest."""
    message, check = divmod(number ^ _SPECKLE, 1 << _CHECK_BITS)
    strip = next((each for each in range(4) if _checksum(message, each) == check), None)
    fields, game = divmod(message, 1 << 32)
    version, paper = fields >> 8, fields >> 6 & 3
    board = Board((fields >> 3 & 7) + 1, (fields & 7) + 1)
    if strip is None or not version:
        return None
    if version > VERSION:  # Its other fields are a later release's business.
        return SheetCode("", board, game, version), strip
    if paper >= len(PAPERS) or board.rows not in SIDES or board.columns not in SIDES:
        return None
    return SheetCode(PAPERS[paper], board, game), strip


def _checksum(message: int, strip: int) -> int:
    return crc32(message.to_bytes(6) + bytes([strip])) & (1 << _CHECK_BITS) - 1
