"""The rules of Dots and Boxes. Nothing here knows about files, drawing or the terminal."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import repeat
from typing import Literal, NamedTuple

from printables.drawn_shapes import boxes_of, built_in
from printables.errors import IllegalMoveError, InputError

MAX_SIDE = 25  # The columns of dots are lettered a to z.

Player = Literal["first", "second", "third", "fourth"]
Winner = Player | Literal["tie"]
Score = tuple[int, int]  # Of a game for two.
Totals = tuple[int, ...]  # Of any game: each player's boxes, in the order of their turns.
PLAYERS: tuple[Player, Player] = ("first", "second")
SEATS: tuple[Player, ...] = (*PLAYERS, "third", "fourth")
_FOLLOWING = {n: {SEATS[seat]: SEATS[(seat + 1) % n] for seat in range(n)} for n in (2, 3, 4)}

DOT_PATTERN = r"([a-z])([0-9]{1,4})(?![0-9])"
JOIN_PATTERN = r"(?:[-‐‑‒–—―−]{1,2}>?|→|to)"
_LINE = re.compile(rf"{DOT_PATTERN}\s*(?:{JOIN_PATTERN}\s*)?{DOT_PATTERN}")
_SIZE = re.compile(r"([0-9]{1,4})(?:\s*(?:[x×*]|by)\s*([0-9]{1,4}))?(?:\s*boxes)?")
_OFF_THE_PICTURE = "is off the picture: a line must be a side of one of its boxes"


class Dot(NamedTuple):
    """A dot, counted from 0 at the top left."""

    row: int
    column: int

    def __str__(self) -> str:
        return f"{chr(ord('a') + self.column)}{self.row + 1}"


class Line(NamedTuple):
    """Two dots, the upper or left one first. Whether it may be drawn is the board's business.

    >>> str(Line.parse("B1 to A1"))
    'a1-b1'
    """

    start: Dot
    end: Dot

    @classmethod
    def parse(cls, text: str) -> Line:
        """Read a line such as ``a1-b1``."""
        match = _LINE.fullmatch(text.strip().lower())
        if not match:
            raise InputError(f"{text[:40]!r} is not a line. Write its two dots, like a1-b1.")
        one, other = (Dot(int(match[n + 1]) - 1, ord(match[n]) - ord("a")) for n in (1, 3))
        return cls(min(one, other), max(one, other))

    def __str__(self) -> str:
        return f"{self.start}-{self.end}"


@dataclass(frozen=True, order=True)
class Board:
    """A grid of ``rows`` by ``columns`` boxes, of which a picture board leaves some out.

    >>> board = Board.parse("3 × 3")
    >>> board.boxes, len(board.lines)
    (9, 24)
    """

    rows: int
    columns: int
    # The places with no box, counted in reading order. ``shaped`` works them out.
    gaps: tuple[int, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        if not (1 <= self.rows <= MAX_SIDE and 1 <= self.columns <= MAX_SIDE):
            raise InputError(
                f"There is no {self} board. Choose from 1x1 to {MAX_SIDE}x{MAX_SIDE} boxes."
            )

    @classmethod
    @lru_cache(maxsize=64)  # A file of games gives the same size again and again.
    def parse(cls, text: str) -> Board:
        """Read a size such as ``3`` or ``4x6``."""
        match = _SIZE.fullmatch(text.strip().lower())
        if not match:
            picture = " but a picture board" * bool(built_in(text))
            raise InputError(
                f"{text[:40]!r} is not a size{picture}. "
                "Write rows x columns of boxes, like 3x3 or 4x6."
            )
        return cls(int(match[1]), int(match[2] or match[1]))

    @classmethod
    def shaped(cls, shape: str) -> Board:
        """A picture board, by its built-in name or as rows of X for a box and . for none.

        >>> Board.shaped(".X./XXX").boxes
        4
        """
        boxes = boxes_of(shape)
        (top, bottom), (left, right) = ((min(each), max(each)) for each in zip(*boxes, strict=True))
        height, width = bottom - top + 1, right - left + 1
        if max(height, width) > MAX_SIDE:
            raise InputError(
                f"The shape is {height} by {width} boxes. Make each side {MAX_SIDE} at most."
            )
        filled = {(row - top) * width + column - left for row, column in boxes}
        return cls(height, width, gaps=tuple(n for n in range(height * width) if n not in filled))

    @property
    def boxes(self) -> int:
        """How many boxes there are to win."""
        return self.rows * self.columns - len(self.gaps)

    @property
    def lines(self) -> tuple[Line, ...]:
        """Every line: those across, row by row, and then those down."""
        return grid(self).lines

    def __contains__(self, line: Line) -> bool:
        return line in grid(self).numbers

    def __str__(self) -> str:
        return f"{self.rows}x{self.columns}"

    def __repr__(self) -> str:
        gaps = f", gaps={self.gaps}" if self.gaps else ""
        return f"{type(self).__qualname__}(rows={self.rows}, columns={self.columns}{gaps})"


@lru_cache(maxsize=8192)
def shared(line: Line) -> Line:
    """One object for all equal lines, which a table then finds without comparing their dots."""
    return line


class Grid(NamedTuple):
    """A board's lines and boxes by number. A set of lines is an int with one bit for each."""

    lines: tuple[Line, ...]
    numbers: dict[Line, int]
    sides: tuple[int, ...]  # By box, in reading order: the set of its four lines.
    beside: tuple[tuple[int, ...], ...]  # By line: the one or two boxes that it is a side of.
    corners: tuple[Dot, ...]  # By box: its top left dot.
    dots: tuple[Dot, ...]  # In reading order.


@lru_cache(maxsize=64)
def grid(board: Board) -> Grid:
    """Number the board's lines and boxes."""
    gaps, width = set(board.gaps), board.columns + 1
    # A box or a line goes by its top left dot, counted in reading order on the whole rectangle.
    boxes = [n + n // board.columns for n in range(board.rows * board.columns) if n not in gaps]
    across = sorted({*boxes, *(n + width for n in boxes)})
    down = sorted({*boxes, *(n + 1 for n in boxes)})
    dots = {n: Dot(*divmod(n, width)) for n in sorted({*across, *(n + 1 for n in across)})}
    lines = [shared(Line(dots[n], dots[n + 1])) for n in across]
    lines += [shared(Line(dots[n], dots[n + width])) for n in down]
    top = {n: number for number, n in enumerate(across)}
    left = {n: number for number, n in enumerate(down, len(across))}
    beside: list[tuple[int, ...]] = [()] * len(lines)
    sides = []
    for box, n in enumerate(boxes):
        four = top[n], top[n + width], left[n], left[n + 1]
        sides.append(sum(1 << number for number in four))
        for number in four:
            beside[number] += (box,)
    numbers = {line: number for number, line in enumerate(lines)}
    corners = tuple(dots[n] for n in boxes)
    return Grid(tuple(lines), numbers, tuple(sides), tuple(beside), corners, tuple(dots.values()))


def board_name(board: Board) -> str:
    """A board as a message names it.

    >>> board_name(Board(2, 3)), board_name(Board.shaped(".X./XXX"))
    ('2x3', '2x3 picture')
    """
    return f"{board} picture" if board.gaps else str(board)


def why_not_a_line(board: Board, line: Line) -> str | None:
    """Say why these two dots can never be joined on this board, if they cannot."""
    for dot in line:
        if not (0 <= dot.row <= board.rows and 0 <= dot.column <= board.columns):
            if board.gaps:
                return _OFF_THE_PICTURE
            corner = Dot(board.rows, board.columns)
            return f"is off the board: the dots of a {board} board run from a1 to {corner}"
    down, across = line.end.row - line.start.row, line.end.column - line.start.column
    if down and across:
        return "is diagonal: a line goes across or down"
    if not down and not across:
        return "joins a dot to itself: a line needs two dots"
    if abs(down + across) > 1:
        return "is too long: a line joins two dots that are next to each other"
    if board.gaps and Line(*sorted(line)) not in board:
        return _OFF_THE_PICTURE
    return None


def check_players(players: int) -> int:
    """Return a count of players, or raise InputError if a game cannot have that many."""
    if players not in (2, 3, 4):
        raise InputError(f"A game cannot have {players!r} players. Choose 2, 3 or 4.")
    return players


def leader(score: Totals) -> Winner:
    """Who has the most boxes. It is a tie whenever the most are shared."""
    most = max(score)
    return "tie" if score.count(most) > 1 else SEATS[score.index(most)]


class Position:
    """A game at one moment. It never changes: playing a move returns a new position.

    >>> position = Position(Board(1, 1)).play("a1-b1", "a2-b2", "a1-a2", "b1-b2")
    >>> position.score, position.winner
    ((0, 1), 'second')
    """

    __slots__ = (
        "_board",
        "_drawn",
        "_movers",
        "_moves",
        "_owners",
        "_players",
        "_sides",
        "_to_move",
    )

    def __init__(self, board: Board, players: int = 2) -> None:
        self._board = board
        self._players = check_players(players)
        self._drawn = frozenset[int]()
        self._sides = [0] * board.boxes  # How many of each box's are drawn.
        self._to_move: Player = "first"
        self._moves: tuple[Line, ...] = ()
        self._movers: tuple[Player, ...] = ()
        self._owners: tuple[Player | None, ...] = (None,) * board.boxes

    def play(self, *moves: Line | str) -> Position:
        """Draw each line in turn. Raises IllegalMoveError at the first that breaks a rule."""
        lines = [Line.parse(move) if isinstance(move, str) else move for move in moves]
        position, fault = self._advance(lines)
        if fault:
            done = len(position.moves)
            raise IllegalMoveError(f"Move {done + 1}, {lines[done - len(self._moves)]}, {fault}.")
        return position

    def _advance(self, lines: Iterable[Line]) -> tuple[Position, str | None]:
        """Play up to the first illegal line, and say what is wrong with that one.

        Many moves make one new position, which keeps replaying thousands of games quick.
        """
        _, numbers, _, beside, *_ = grid(self._board)
        moves, fault = (*self._moves, *lines), None
        drawn = list(map(numbers.get, moves[len(self._moves) :], repeat(-1)))
        used = self._drawn.union(drawn)
        if -1 in used or len(used) < len(moves):
            moves, fault = self._before_fault(moves)
            del drawn[len(moves) - len(self._moves) :]
            used = self._drawn.union(drawn)
        movers, owners, sides = [*self._movers], [*self._owners], [*self._sides]
        following, player = _FOLLOWING[self._players], self._to_move
        for number in drawn:
            movers.append(mover := player)
            player = following[mover]
            for box in beside[number]:
                if (had := sides[box]) == 3:
                    owners[box] = player = mover
                sides[box] = had + 1
        after = Position.__new__(Position)
        after._board, after._players = self._board, self._players
        after._drawn, after._sides, after._to_move = used, sides, player
        after._moves, after._movers, after._owners = moves, tuple(movers), tuple(owners)
        return after, fault

    def _before_fault(self, moves: tuple[Line, ...]) -> tuple[tuple[Line, ...], str | None]:
        seen: dict[Line, int] = {}
        for index, line in enumerate(moves):
            if line not in self._board:
                why = why_not_a_line(self._board, line) or "has its dots in the wrong order"
                return moves[:index], why
            if seen.setdefault(line, index) < index:
                return moves[:index], f"was already drawn at move {seen[line] + 1}"
        return moves, None

    @property
    def board(self) -> Board:
        return self._board

    @property
    def players(self) -> int:
        return self._players

    @property
    def moves(self) -> tuple[Line, ...]:
        """The lines drawn so far, in order."""
        return self._moves

    @property
    def movers(self) -> tuple[Player, ...]:
        """Who drew each of ``moves``."""
        return self._movers

    @property
    def owners(self) -> tuple[Player | None, ...]:
        """Who has won each box, in reading order."""
        return self._owners

    @property
    def to_move(self) -> Player:
        return self._to_move

    @property
    def free_lines(self) -> tuple[Line, ...]:
        return tuple(line for n, line in enumerate(self._board.lines) if n not in self._drawn)

    @property
    def score(self) -> Totals:
        """Each player's boxes, from the first player's."""
        return tuple(map(self._owners.count, SEATS[: self._players]))

    @property
    def is_over(self) -> bool:
        return None not in self._owners

    @property
    def winner(self) -> Winner | None:
        """A player or ``"tie"``, and None until the game is over."""
        return leader(self.score) if self.is_over else None

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return (self._board, self._players, self._moves) == (
            other._board,
            other._players,
            other._moves,
        )

    def __hash__(self) -> int:
        return hash((self._board, self._moves))

    def __repr__(self) -> str:
        return f"<Position {self._board} after {len(self._moves)} moves, score {self.score}>"


def as_board(size: Board | str | int) -> Board:
    """Accept a size in any of the forms that the public functions take."""
    return size if isinstance(size, Board) else Board.parse(str(size))


def replay(size: Board | str | int, moves: Iterable[Line | str] | str) -> Position:
    """Play moves from the empty board. One string is split at its spaces.

    >>> replay("1x2", "a1-b1 a2-b2 a1-a2 b1-b2").to_move
    'second'
    """
    return Position(as_board(size)).play(*(moves.split() if isinstance(moves, str) else moves))


def replay_until_fault(
    board: Board, lines: Iterable[Line], players: int = 2
) -> tuple[Position, str | None]:
    """The position before the first illegal line, and what is wrong with that line."""
    return Position(board, players)._advance(lines)
