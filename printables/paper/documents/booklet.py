"""The booklet's pages, in reading order. Each is half a sheet."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from printables.errors import LayoutError
from printables.game import SEATS, Board, replay
from printables.paper.board_page.pages import (
    InBoxes,
    Players,
    board_pages,
    picture_title,
    seat_texts,
)
from printables.paper.board_page.spec import size_of
from printables.paper.documents.puzzles import answer_section, puzzle_section
from printables.paper.layout.blocks import (
    Block,
    Card,
    Drawn,
    Figure,
    Grid,
    Heading,
    Paragraph,
    Row,
    Space,
    Stack,
    WriteOn,
)
from printables.paper.layout.flow import (
    FirstFit,
    Section,
    fewest_pages,
    first_fit,
    paginate,
    place_within,
)
from printables.paper.layout.table import Column, Table
from printables.paper.model.curves import SYMBOLS, symbol
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import (
    Circles,
    Diagram,
    Filled,
    Mark,
    Page,
    Slot,
    SlotKey,
    Tagged,
    TextStyle,
    rule,
)
from printables.paper.model.options import PageOptions, Paper
from printables.paper.parts.how_to_play import HowToPlay, game_rules
from printables.paper.parts.icons import centred, star, step_box
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.ornaments import border, friends_on_a_wall, winner
from printables.paper.style import GAP, Style
from printables.strategy.themes import Puzzle
from printables.text import initials

Holds = Literal["cover", "rules", "boards", "picture", "puzzles", "answers", "tally"]
_Played = tuple[int, Board, int]  # A page's number, its board, and how many games it holds.
PUZZLES_ON_A_PAGE = 4  # At most.

_LEAST_SPACING = {1: 7 * MM, 2: 15 * MM}  # Between dots, by the games on a page.
_WARM_UP = replay("1x5", "a1-b1 a1-a2 a2-b2 c1-d1 d1-d2 d1-e1 d2-e2 f1-f2")


class Contents(NamedTuple):
    length: int  # In pages.
    games: Callable[[int], Sequence[Board]]  # The boards and pictures for so many pages.
    puzzles: Sequence[Puzzle]  # From the easiest. Large print has room for only some.


class BookletPage(NamedTuple):
    holds: Holds
    filled: Filled


class Booklet(NamedTuple):
    style: Style  # Its paper is one page: half a sheet.
    pages: list[BookletPage]


def booklet(style: Style, contents: Contents, names: Sequence[str]) -> Booklet:
    """``style`` has the whole sheet. There is a name, which may be blank, for each player."""
    half = replace(style, paper=Paper(style.paper.name, style.paper.height / 2, style.paper.width))
    area, say = half.paper.area, style.wording
    hints = (say(f"booklet.to_{key}", page=contents.length) for key in ("tally", "answers"))
    depth = max(_foot(half, 1, hint).height(half, area.width) for hint in hints)
    above_foot = half.paper._replace(height=half.paper.height - depth - GAP / 2)
    inner = replace(half, paper=above_foot, page=PageOptions(junior=style.page.junior, rules=False))
    rules = _rules(inner, len(names))
    puzzles = first_fit((1, 2, 4), partial(_puzzle_pages, inner, contents.puzzles))
    cover = Filled(_cover(half, names), seat_texts(half, names, 1)[0])

    def with_tally_of(tally_pages: int) -> list[BookletPage]:
        pages = [BookletPage("cover", cover)]
        tally_at = contents.length - tally_pages + 1
        answers_at = tally_at - len(puzzles)

        def add(holds: Holds, page: Page, hint: str = "", starter: int = 0) -> None:
            foot = _foot(half, len(pages) + 1, hint).place(half, area.below(area.bottom - depth))
            texts = seat_texts(inner, names, 2)[starter % len(names)]
            pages.append(BookletPage(holds, Filled([*page, *foot.marks], texts)))

        for page in rules:
            add("rules", page)
        if (room := answers_at - 1 - len(pages) - len(puzzles)) < 1:
            raise LayoutError(f"{contents.length} pages leave no room for a game")
        boards = contents.games(room)
        played: list[_Played] = []
        for item in _mixed(boards, len(puzzles)):
            if isinstance(item, Board):
                page, games = _games(inner, item, [b for b in boards if not b.gaps], names)
                hint, turn = say("booklet.to_tally", page=tally_at), sum(n for *_, n in played)
                add("picture" if item.gaps else "boards", page, hint, turn)
                played.append((len(pages), item, games))
            else:
                add("puzzles", puzzles[item][0], say("booklet.to_answers", page=answers_at + item))
        for _, page in puzzles:
            add("answers", page)
        for page in _tally(inner, played, names):
            add("tally", page)
        if len(pages) != contents.length:
            raise LayoutError("there is no room for the tally")
        return pages

    return Booklet(half, first_fit((1, 2), with_tally_of))


def _mixed(boards: Sequence[Board], puzzle_pages: int) -> list[Board | int]:
    """The boards, with the puzzle pages' indexes spread among them."""
    mixed: list[Board | int] = [*boards]
    for index in reversed(range(puzzle_pages)):  # Never last, where it would face its answers.
        after = -(-len(boards) * (index + 1) // (puzzle_pages + 1))
        mixed.insert(min(after, len(boards) - 1), index)
    return mixed


def _foot(style: Style, number: int, hint: str) -> Block:
    """The page's number in its outer corner, and any hint in the middle."""
    size = style.sizes.small
    side = size * 2.1

    def box(_: Style, rect: Rect) -> list[Mark]:
        *frame, digits = step_box(number, rect.middle, size * 1.22)
        return [*frame, centred(str(number), rect.middle, size, digits.rect.width)]

    words = Paragraph(hint, "small", align="centre")
    blocks = [Space(0, 0), words, Figure(box, "", side, side)]
    return Row(
        blocks,
        [2 if style.large_print else side, 0, side],
        2,
        middle=True,
        backwards=not number % 2,
    )


def _cover(style: Style, names: Sequence[str]) -> Page:
    marks, area = border(style.paper.area, grand=True)
    area, say = area.inset(3 * MM if style.large_print else 6 * MM), style.wording

    def title(style: Style, area: Rect) -> list[Mark]:
        text, large = style.title(say("sheet.title")), TextStyle(area.width // 7.2, True, "centre")
        room = area._replace(height=large.leading * 2)
        return [Tagged("H1", [style.lettering.shrink(text, room, large, style.sizes.heading)])]

    owners = [Drawn(partial(_owner, names, number)) for number in range(len(names))]
    belongs = Paragraph(say("booklet.owners"), align="centre")
    blocks = [
        Drawn(title),
        Paragraph(say("booklet.subtitle"), "heading", align="centre"),
        Figure(lambda _, rect: friends_on_a_wall(rect.inset(GAP / 2)), "", 20 * MM),
        Card(Stack([belongs, Grid(owners, 1 + (len(names) == 4), gap=2 * MM, least=9)]), 3 * MM),
    ]
    return [*marks, *place_within(style, Stack(blocks), area, "the cover's title and names").marks]


def _owner(names: Sequence[str], number: int, style: Style, area: Rect) -> list[Mark]:
    """A player's symbol or initial, and name, or room to write them."""
    small, side, seat = style.text("small", True), style.sizes.writing * 0.77, SEATS[number]
    line = area.right_of(area.x + side + 2 * MM)
    line = line._replace(height=max(side, style.lettering.depth(names, line.width, small)))
    square, type = Rect(area.x, line.bottom - side, side, side), style.text("body", True, "centre")
    ring: list[Mark] = []
    if not style.page.junior:
        ring = [Circles([square.middle], side / 2 - 0.5, style.sizes.line)]
        square = centred("", square.middle, type.size, side - 2).rect
    sign = Slot(square, SlotKey("initial", 0, seat), type, small.size)
    name = Slot(line, SlotKey("name", 0, seat), style.text("name", True), small.size)
    return [*ring, sign, name, rule(line, line.bottom)]


def _rules(style: Style, players: int) -> list[Page]:
    """With a board to try them on, unless that would cost a page."""
    say = style.wording
    rules = game_rules(style, [1], junior=style.page.junior, players=players)
    line, box, both, end = rules.steps
    if style.page.junior:
        box = box._replace(caption=say("booklet.box"))
        both = both._replace(caption=say("booklet.two_boxes"))
    steps = [line, box, both, end._replace(caption=say("booklet.end"))]
    # The youngest have the captions too, for a grown-up to read out.
    rules = rules._replace(start=say("booklet.start"), steps=steps, junior=False)

    def board(style: Style, area: Rect) -> list[Mark]:
        dot = style.sizes.dot * 0.8
        rect = place_board(_WARM_UP.board, area.inset(1.5 * MM), dot, most=20 * MM)
        return [Diagram(rect, _WARM_UP, dot, style.sizes.line * 2.3, traced=style.page.junior)]

    task = say("booklet.try")
    words = Heading(say("booklet.try_heading"), "body"), Paragraph(task, "caption")
    warm_up = Card(Stack([*words, Figure(board, task, 18 * MM)], 1 * MM))
    head, zooms = Masthead(say("booklet.rules_title")), (1.6, 1.3, 1.1, 1, 0.9, 0.8)
    bodies = [HowToPlay(rules), warm_up], [HowToPlay(rules)]
    ways = (Section(head, body, zooms=zooms, what="a rule") for body in bodies)
    return fewest_pages(ways, partial(paginate, style))


def _games(
    style: Style, board: Board, growing: Sequence[Board], names: Sequence[str]
) -> tuple[Page, int]:
    """A board's page, and how many games it holds: two, if they are small enough."""
    title = picture_title(style, board)
    if board in growing:
        steps = {1: "second", len(growing) - 1: "last", 0: "first"}
        title = style.wording(f"booklet.{steps.get(growing.index(board), 'next')}_board")

    def laid(games: int) -> tuple[Page, int]:
        shared = replace(style, page=replace(style.page, per_page=games))
        players = Players(len(names), names, brief=True)
        pages = board_pages(
            shared, [board], players, in_boxes=InBoxes(_LEAST_SPACING[games], title=title)
        )
        return pages.boards[0][0], games

    return first_fit((2, 1) if board in growing[:1] and board.boxes <= 9 else (1,), laid)


def _puzzle_pages(style: Style, puzzles: Sequence[Puzzle], one_in: int) -> list[tuple[Page, Page]]:
    """Each page of puzzles, with its page of answers. The easiest and the hardest are kept."""
    count, each = len(puzzles) // one_in, PUZZLES_ON_A_PAGE // one_in
    kept = [puzzles[n * (len(puzzles) - 1) // max(1, count - 1)] for n in range(count)]
    pages = []
    for start in range(0, count, each):
        sections = puzzle_section, answer_section
        asked, answered = (
            paginate(style, section(style, kept[start : start + each], first=start + 1))
            for section in sections
        )
        if len(asked + answered) > 2:
            raise LayoutError("a page has no room for its puzzles")
        pages.append((asked[0], answered[0]))
    return pages


def _tally(style: Style, played: Sequence[_Played], names: Sequence[str]) -> list[Page]:
    """A row for each page of games, with a star to colour for each game and player."""
    say, count, junior = style.wording, len(names), style.page.junior
    rows = [
        [str(page), picture_title(style, board) or size_of(style, board), *["*" * games] * count]
        for page, board, games in played
    ]
    rows.append(["=", say("booklet.stars"), *[""] * count])
    if junior or not all(names):
        rows.insert(0, ["", say("puzzles.name"), *(str(n) * junior for n in range(count))])
    longest = max((row[1] for row in rows), key=lambda text: Paragraph(text).width(style))

    def table(titles: Sequence[str], labelled: bool, air: float) -> Table:
        columns = [Column(say("booklet.page"), "00", bold=True, ruled=not labelled)]
        columns += [Column("", longest, ruled=True)] * labelled
        for number, title in enumerate(titles, 1):
            columns.append(Column(title, align="centre", ruled=number < count, draw=_to_colour))
        return Table(columns, [[row[: 1 + labelled] + row[2:]] for row in rows], "body", air)

    def crowned(_: Style, rect: Rect) -> list[Mark]:
        return winner((rect.middle[0], rect.bottom - 1), rect.height * 0.72, crowned=True)

    def section(air: float) -> Section:
        ways = [table(*way, air) for way in product((names, initials(*names)), (True, False))]
        least = (25 if air > 2.4 else 16) * MM
        line = Stack([Heading(say("booklet.champion")), WriteOn(" ")])
        champion = Row([Figure(crowned, "", least, least * 1.3), line], [least * 1.3], middle=True)
        blocks = [Paragraph(say("booklet.tally"), "caption"), FirstFit(ways), champion]
        return Section(Masthead(say("booklet.tally_title"), mood="cheering"), blocks)

    airs = 4.5, 3.8, 3.2, 2.8, 2.5, 2.2, 1.9, 1.6, 1.3
    return fewest_pages(map(section, airs), partial(paginate, style))


def _to_colour(cell: str, rect: Rect, _: TextStyle) -> list[Mark]:
    """A star for each asterisk, or the symbol of the player whose index the cell holds."""
    x, y = rect.middle
    radius = min(rect.height * 0.42, rect.width / (2 * len(cell) + 0.2))
    if cell.isdigit():
        return [symbol([*SYMBOLS][int(cell)], (x, y), radius * 1.5)]
    offsets = range(1 - len(cell), len(cell), 2)
    return [star((x + offset * radius, y + radius * 0.08), radius, None) for offset in offsets]
