"""A page's games as blocks: each has its stamp, its players, its board and perhaps a log."""

from dataclasses import dataclass
from functools import cache, partial

from printables.errors import LayoutError
from printables.game import Board, Position
from printables.paper.board_page.arrangements import ABOVE, EASY_SPACING, Arrangement
from printables.paper.board_page.spec import PageSpec, size_of
from printables.paper.layout.blocks import (
    SLACK,
    Block,
    Card,
    Drawn,
    Field,
    Grid,
    Heading,
    Laid,
    Row,
    Stack,
)
from printables.paper.layout.flow import FirstFit
from printables.paper.model.geometry import MM, Margins, Rect, gutter, place_board
from printables.paper.model.marks import Diagram, Mark, SlotKey
from printables.paper.parts import line_numbers
from printables.paper.parts.board import dot_size, tagged_board
from printables.paper.parts.how_to_play import HowToPlay
from printables.paper.parts.icons import Mood, mascot, star
from printables.paper.parts.move_log import MoveLog
from printables.paper.parts.picture_boards import art_margins, artwork
from printables.paper.parts.players import players_panel
from printables.paper.style import GAP, Style

_BETWEEN = GAP * 0.6


@dataclass(frozen=True, eq=False)
class EmptyBoard(Block):
    """The board to play on, centred in its room, with dots ``least`` to ``most`` apart."""

    board: Board
    least: float
    most: float
    framed: bool = False
    stretches = True

    def measure(self, style: Style, width: float) -> float:
        coordinates, margins = self._surround(style)
        edges = 2 * (max(style.sizes.dot, coordinates / 2) + self.framed * MM) + gutter(coordinates)
        across, down = (self.least * boxes + edges for boxes in margins.span(self.board))
        if across > width + SLACK:
            raise too_close(self.least)
        return down

    def place(self, style: Style, area: Rect) -> Laid:
        area = area._replace(height=max(area.height, self.height(style, area.width)))
        diagram = self._diagram(style, area)
        # Where it can be spared, clear paper keeps a frame or a rule from looking like a line.
        enough = EASY_SPACING
        if self.framed or diagram.spacing < enough:
            enough = min(enough, (0.9 if self.framed else 0.97) * diagram.spacing)
        for margin in GAP / 4, GAP / 2, GAP, GAP * 1.5:
            airy = self._diagram(style, area.inset(margin))
            if airy.spacing >= max(self.least - SLACK, enough):
                diagram = airy
        page = style.page
        marks = artwork(diagram, decorated=not (page.record or page.number_lines))
        marks.append(tagged_board(style, diagram))
        if page.number_lines:
            unit = min(diagram.spacing, line_numbers.least_spacing(style) * line_numbers.GROWTH)
            marks += line_numbers.places(diagram, unit)
        elif page.junior and not self.framed and not self.board.gaps:
            marks += _friends_to_colour(diagram.rect, area)
        return Laid(marks, area.bottom)

    def _surround(self, style: Style) -> tuple[float, Margins]:
        """The size of its coordinates, or else the room for a picture's outline."""
        coordinates = style.sizes.caption * style.page.record
        if style.page.number_lines:
            return coordinates, line_numbers.MARGINS
        return coordinates, Margins() if coordinates else art_margins(self.board)

    def _diagram(self, style: Style, room: Rect) -> Diagram:
        coordinates, margins = self._surround(style)
        rect = place_board(self.board, room, style.sizes.dot, coordinates, margins, self.most)
        dot, position = dot_size(style, rect.width / self.board.columns), Position(self.board)
        traced = style.page.junior or style.page.number_lines  # So each place is by its own line.
        return Diagram(rect, position, dot, coordinates=coordinates, traced=traced)


def too_close(spacing: float) -> LayoutError:
    return LayoutError(f"the dots would be under {spacing / MM:.0f} mm apart")


def _friends_to_colour(board: Rect, room: Rect) -> list[Mark]:
    """Two mascots and some stars, where a small board leaves room well clear of it."""
    side = min(board.x - room.x - 12 * MM, 42 * MM, board.height)
    if side < 25 * MM:
        return []
    marks: list[Mark] = []
    moods: tuple[Mood, ...] = "thinking", "cheering"
    for middle, mood in zip((room.x + side / 2, room.right - side / 2), moods, strict=True):
        marks += mascot((middle, board.bottom - side * 0.35), side * 0.66, mood)
        for across, up, size in (-0.2, 1.0, 0.13), (0.22, 1.25, 0.18):
            if (level := board.bottom - side * up) - side * size > room.y:
                marks.append(star((middle + side * across, level), side * size, None))
    return marks


class Games:
    """Makes a page's blocks. Arrangements share those that are slow to measure."""

    def __init__(self, style: Style, spec: PageSpec) -> None:
        self.style, self.spec = style, spec
        self.framed = len(spec.boards) > 1
        self.mixed = self.framed and style.page.one_page  # Each game then says its board's size.
        self._players, self._log = cache(self._new_players), cache(MoveLog.of)
        self._numbering = [line_numbers.how_to_number(style)] if style.page.number_lines else []
        self._rules = cache(lambda size: HowToPlay(spec.rules, size) if spec.rules else Stack([]))

    def page(self, way: Arrangement, least: float, most: float, count: int | None) -> Block:
        """All that is under the masthead, with only the first ``count`` games."""
        games = [
            self._game(way, cell, EmptyBoard(board, least, most, self.framed))
            for cell, board in enumerate(self.spec.boards[:count])
        ]
        if self.framed:
            cards = [
                Card(game, GAP * (0.8 if self.mixed else 0.5), self.style.sizes.line)
                for game in games
            ]
            down = 0 if self.mixed else len(self.spec.boards) // way.columns
            games = [Grid(cards, way.columns, down, _BETWEEN)]
        games += self._numbering
        return Stack(
            [*games, self._rules(way.body)] if way.rules == "below" else games,
            GAP / (1 + len(self._numbering)),
        )

    def label(self, cell: int) -> list[Block]:
        """What says which game this is."""
        lines, size = self.spec.stamps.lines, size_of(self.style, self.spec.boards[cell])
        stamp = Field(SlotKey("stamp", cell), lines, "small" if self.framed else "body")
        return [*([Heading(size)] if self.mixed else ()), *([stamp] if lines else ())]

    def _game(self, way: Arrangement, cell: int, board: EmptyBoard) -> Block:
        gap = GAP / 2 if self.framed else GAP
        names = self._players(cell, way.tight, way.one_line, way.share != ABOVE)
        log = self._log(self.style, board.board, way.tight)
        middle: Block = board
        if way.share != ABOVE:
            side = Stack([names, log]) if way.log == "beside" else names
            middle = Row([side, board], [way.share], _BETWEEN)
        elif way.log == "beside":
            middle = Row([board, log], [0.5 if len(board.board.lines) < 60 else 0.42])
        if way.log == "below":
            middle = Stack([middle, log], gap)
        if way.rules == "beside":
            middle = Row([middle, self._rules(way.body)], [0, 15.5 * way.body], GAP)
        return Stack([*[names] * (way.share == ABOVE), middle], gap)

    def _new_players(self, cell: int, tight: bool, one_line: bool, beside: bool) -> Block:
        style, spec = self.style, self.spec
        share = 0.75 if beside or self.mixed else 0.65 if self.framed else 0.75 if tight else 1
        panel = partial(
            players_panel,
            seats=spec.seats(style, cell),
            cell=cell,
            writing=style.sizes.writing * share,
        )
        brief = Drawn(
            lambda style, area: panel(style, area=area, brief=True, whole=beside, one_line=one_line)
        )
        players: Block = brief
        if not (self.framed or beside or spec.players.brief):
            # Printed names can do without their labels, if that saves a crowded page a line.
            spare = tight and bool(spec.stamps.lines) and all(spec.players.names)
            labelled = Drawn(lambda style, area: panel(style, area=area, one_line=spare))
            players = FirstFit([labelled, brief]) if spare else labelled
        return Stack([*self.label(cell), players], 1 * MM)
