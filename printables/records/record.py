"""A game as somebody wrote it down, before the rules have judged it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from printables.game import SEATS, Board, Dot, Line, Player, Totals, Winner
from printables.records.board_rows import Rows
from printables.text import quote

MAX_MOVES = 5_000  # The biggest board has 1,300 lines.
_MAX_UNREADABLE = 10  # Beyond this the text is not a game, and more messages would not help.

Forfeit = tuple[bool, bool]  # Whether each player failed to play.


class Problem(NamedTuple):
    """One thing wrong with a game. ``move`` counts from 1, and is None for the game as a whole."""

    move: int | None
    message: str


@dataclass(slots=True)
class Record:
    source: str
    place: str = ""  # Where in the source the game starts, such as "line 7".
    board: Board | None = None
    players: list[str | None] = field(default_factory=lambda: [None, None])
    labels: dict[str, str] = field(default_factory=dict)
    claims: list[Totals] = field(default_factory=list)
    box_rows: Rows | None = None  # From Boxes:,
    owners: Sequence[Player | None] = ()  # and whose each box is, once the board is known.
    line_rows: Rows | None = None  # From Lines:.
    claimed_winner: Winner | None = None
    moves: list[Line] = field(default_factory=list)
    typed: list[str] = field(default_factory=list)  # Each move as it was written.
    # Where each run of moves stands: the count of moves before it, and its place.
    places: list[tuple[int, str]] = field(default_factory=list)
    movers: dict[int, Player] = field(default_factory=dict)  # By move's index, where stated.
    numbers: dict[int, int] = field(default_factory=dict)  # Likewise, the number typed before it.
    unreadable: list[Problem] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mark: str = ""  # Of the tournament that printed it.
    in_table: bool = False  # A row of a results file.
    bye: bool = False
    forfeit: Forfeit | None = None
    by_program: bool = False  # Its moves have no slips of the pen, so they show the size.
    usual_board: Board | None = None  # For its format.
    shape: Board | None = None  # From Shape:, while ``board`` is from Size:.
    stated_seats: int | None = None  # From Players:.
    # From a list after Players:, or from Player 1: and so on. They take the seats that are left.
    listed: list[str | None] = field(default_factory=list)
    usual_seats: int = 2  # For a game that does not say how many play.

    @property
    def seats(self) -> int:
        """How many play: as stated, or else as a longer score or the further players imply."""
        if self.stated_seats or self.in_table:
            return self.stated_seats or 2
        totals = max(map(len, self.claims)) if self.claims else 2
        return max(len(self.players), len(self.listed), totals if totals > 2 else self.usual_seats)

    @property
    def names(self) -> list[str | None]:
        """A name, or None, for each seat."""
        return [*self.players, None, None][: self.seats]

    def seat(self, player: Player, name: str | None) -> None:
        index = SEATS.index(player)
        self.players += [None] * (index + 1 - len(self.players))
        self.players[index] = name

    @property
    def filled_in(self) -> bool:
        board = self.box_rows or self.line_rows
        return bool(self.moves or self.claims or board or self.forfeit or self.unreadable)

    @property
    def given_up(self) -> bool:
        """Whether there is no point in reading more of this game."""
        return len(self.unreadable) >= _MAX_UNREADABLE or len(self.moves) > MAX_MOVES

    def cannot_read(self, place: str, message: str, move: int | None = None) -> None:
        self.unreadable.append(
            Problem(move, f"{place.capitalize()}: {message}" if place else message)
        )

    def with_fault(self, place: str, message: str) -> "Record":
        faulty = replace(self, unreadable=list(self.unreadable))
        faulty.cannot_read(place, message)
        return faulty

    def cannot_read_move(self, text: str, example: str, place: str = "") -> None:
        number = len(self.moves) + sum(problem.move is not None for problem in self.unreadable) + 1
        fault = f"move {number}, {quote(text)}, cannot be read. Write it like {example}."
        self.cannot_read(place, fault if place else fault[0].upper() + fault[1:], number)

    def add_line(self, typed: str, row: int, column: int, direction: str, mover: Player) -> None:
        """Add a move from a program's record: its top or left dot, and "h" or "v"."""
        self.movers[len(self.moves)] = mover
        self.typed.append(typed)
        down = direction == "v"
        self.moves.append(Line(Dot(row, column), Dot(row + down, column + (not down))))
        self.by_program = True

    def place_of(self, index: int) -> str:
        return next((place for start, place in reversed(self.places) if start <= index), "")

    def describe_move(self, index: int) -> str:
        """A move's number, text and place, to start a sentence with."""
        place = self.place_of(index)
        return f'Move {index + 1}, "{self.typed[index]}"{f" ({place})" if place else ""},'

    def name(self, player: Player) -> str:
        return self.names[SEATS.index(player)] or f"the {player} player"
