"""The booklet: ordinary pages on half sheets, placed two to a side so that they fold into order."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, NamedTuple

from printables.errors import LayoutError
from printables.game import SEATS, Board, replay
from printables.paper.board_page.pages import pair_pages, picture_title, seat_texts
from printables.paper.board_page.spec import (
    BoardPageSpec,
    board_marks,
    board_masthead,
    empty_board,
    size_of,
)
from printables.paper.documents.worksheet import answer_pages, puzzle_pages
from printables.paper.model.curves import SYMBOLS
from printables.paper.model.geometry import MM, Rect, place_board
from printables.paper.model.marks import (
    Circles,
    Diagram,
    Frame,
    Mark,
    Page,
    Slot,
    SlotKey,
    Text,
    Texts,
    TextStyle,
    extent,
    leaves,
    rule,
)
from printables.paper.model.options import PageOptions, Paper
from printables.paper.parts.how_to_play import Rule, game_rules, rules_panel
from printables.paper.parts.icons import Mood, card, centred, mascot, pencil, star, step_box
from printables.paper.parts.masthead import masthead
from printables.paper.parts.ornaments import border, winner
from printables.paper.parts.players import players_panel
from printables.paper.parts.rule_pictures import Picture
from printables.paper.pdf.document import Document
from printables.paper.style import GAP, Style
from printables.strategy.themes import Puzzle

Holds = Literal["cover", "rules", "boards", "picture", "puzzles", "answers", "tally"]
PUZZLES_ON_A_PAGE = 4

_FOOT = 9 * MM  # For the page's number.
_LEAST_SPACING = 7 * MM  # Any closer, and a box has no room for a child's initial.
_LEAST_SHARED = 15 * MM  # Between dots, where two games share a page.
_WARM_UP = replay("1x5", "a1-b1 a1-a2 a2-b2 c1-d1 d1-d2 d1-e1 d2-e2 f1-f2")


class Contents(NamedTuple):
    """What the pages between the rules and the tally hold."""

    boards: Sequence[Board]  # A page each, from the smallest.
    pictures: Sequence[Board]
    puzzles: Sequence[Sequence[Puzzle]]  # By page. Each has a page of answers too.
    junior: bool


class BookletPage(NamedTuple):
    holds: Holds
    marks: Page
    texts: Texts


class Booklet(NamedTuple):
    style: Style  # Its paper is one page: half a sheet.
    title: str
    pages: list[BookletPage]  # In reading order.


class _TallyRow(NamedTuple):
    page: int
    label: str
    games: int


def lay_out_booklet(style: Style, contents: Contents, names: Sequence[str], title: str) -> Booklet:
    """``style`` has the whole sheet. There is a name, which may be blank, for each player."""
    sheet = style.paper
    half = Paper(sheet.name, sheet.height / 2, sheet.width)
    above_foot = replace(style, paper=half._replace(height=half.height - _FOOT))
    maker = _Maker(replace(style, paper=half), above_foot, contents, names)
    return Booklet(maker.whole, title, maker.pages(title))


def booklet_pdf(booklet: Booklet, *, flat: bool) -> bytes:
    style, title, pages = booklet
    if flat:
        document = Document(style, title)
        for page in pages:
            document.add(page.marks, page.texts)
        return document.finish()
    sheet = style.paper._replace(width=2 * style.paper.width)
    document = Document(replace(style, paper=sheet), title, duplex=True)
    for side in range(len(pages) // 2):  # From the outside in. Odd page numbers are on the right.
        pair = (pages[side], pages[-1 - side])[:: 1 if side % 2 else -1]
        document.add_side_by_side([(page.marks, page.texts) for page in pair])
    return document.finish()


def _middle(contents: Contents) -> list[Board | int]:
    """The boards and pictures by turns, with the puzzle pages' indexes spread among them."""
    boards, pictures = contents.boards, contents.pictures
    turns = [(n / (len(boards) - 1), board) for n, board in enumerate(boards)]
    turns += [((n + 0.5) / len(pictures), board) for n, board in enumerate(pictures)]
    middle: list[Board | int] = [board for _, board in sorted(turns, key=lambda each: each[0])]
    games, count = len(middle), len(contents.puzzles)
    for index in reversed(range(count)):  # Never last, where it would face its answers.
        middle.insert(-(-games * (index + 1) // (count + 1)), index)
    return middle


@dataclass(frozen=True)
class _Maker:
    whole: Style
    style: Style  # Its paper stops short of the page's number.
    contents: Contents
    names: Sequence[str]

    @property
    def options(self) -> PageOptions:
        return PageOptions(rules=False, junior=self.contents.junior, players=len(self.names))

    def pages(self, title: str) -> list[BookletPage]:
        say, puzzles, middle = self.style.wording, self.contents.puzzles, _middle(self.contents)
        last = len(middle) + len(puzzles) + 3
        seats = seat_texts(self.names, 2, self.options)
        pages = [BookletPage("cover", self._cover(title), seats[0])]
        rows: list[_TallyRow] = []

        def add(holds: Holds, marks: Page, hint: str = "", starter: int = 0) -> None:
            foot = _foot(self.whole, len(pages) + 1, hint)
            pages.append(BookletPage(holds, [*marks, *foot], seats[starter % len(seats)]))

        add("rules", self._rules())
        for item in middle:
            if isinstance(item, Board):
                marks, games = self._games(item)
                played, hint = sum(row.games for row in rows), say("booklet.to_tally", page=last)
                add("picture" if item in self.contents.pictures else "boards", marks, hint, played)
                label = picture_title(self.style, item) or size_of(self.style, item)
                rows.append(_TallyRow(len(pages), label, games))
            else:
                first = item * PUZZLES_ON_A_PAGE + 1
                marks = _only(puzzle_pages(self.style, puzzles[item], named=False, first=first))
                add("puzzles", marks, say("booklet.to_answers", page=last - len(puzzles) + item))
        for index, each in enumerate(puzzles):
            first = index * PUZZLES_ON_A_PAGE + 1
            add("answers", _only(answer_pages(self.style, each, first=first)))
        add("tally", self._tally(rows))
        return pages

    def _games(self, board: Board) -> tuple[Page, int]:
        """A board's page, and how many games it holds: two, if they are small enough."""
        style, boards, title = self.style, self.contents.boards, picture_title(self.style, board)
        if board in boards:
            steps = {1: "second", len(boards) - 1: "last", 0: "first"}
            title = style.wording(f"booklet.{steps.get(boards.index(board), 'next')}_board")
        if board == boards[0] and board.boxes <= 9:
            options = replace(self.options, boards=(board,), title=title)
            with suppress(LayoutError):
                pair = pair_pages(replace(style, per_page=2), options, self.names, named=False)
                return _playable(pair.boards[0][0], _LEAST_SHARED), 2
        # A sheet's cards, with their labels, would take up to half of so small a page.
        spec = BoardPageSpec(
            board, title, names=self.names, junior=self.contents.junior, players=len(self.names)
        )
        top, area = board_masthead(style, spec)
        names = players_panel(style, spec.seats, area.inset(2.5 * MM), 0, 8.5 * MM, brief=True)
        frame = card(area.above(extent(names).bottom + 2.5 * MM))
        room = area.below(frame.rect.bottom + GAP / 2).inset(GAP / 2)
        diagram = empty_board(style, spec, room, spec.most_spacing)
        marks = [*top, frame, *names, *board_marks(style, spec, diagram)]
        return _playable(marks, _LEAST_SPACING), 1

    def _cover(self, title: str) -> Page:
        style, say = self.whole, self.whole.wording
        marks, area = border(style.paper.area, grand=True)
        area = area.inset(6 * MM)
        large = TextStyle(round(area.width / 7.2), True, "centre")
        words = style.lettering.shrink(title, area._replace(height=large.leading * 2), large, 14)
        under = area.below(words.rect.bottom + 1 * MM)
        subtitle = style.lettering.set(
            say("booklet.subtitle"), under, TextStyle(13, align="centre")
        )
        depth = extent(self._owners(area)).bottom - area.y
        room = area.below(subtitle.rect.bottom + GAP).above(area.bottom - depth - GAP)
        if room.height < 25 * MM:
            raise LayoutError("the cover has no room for the title and the names")
        owners = self._owners(area.below(area.bottom - depth))
        return [*marks, words, subtitle, *_scene(room), *owners]

    def _owners(self, area: Rect) -> list[Mark]:
        """A card with each player's name and initial, or room to write them."""
        style, inside = self.style, area.inset(3 * MM)
        heading = TextStyle(11, align="centre")
        marks: list[Mark] = [style.lettering.set(style.wording("booklet.owners"), inside, heading)]
        across, ring = 2 if len(self.names) == 4 else 1, 8.5 * MM
        columns = inside.cells(across, 1, GAP)
        width = columns[0].width - ring - 2 * MM
        depth = max(ring, style.lettering.depth(self.names, width, TextStyle(9, True)))
        top = marks[0].rect.bottom + 1.5 * MM
        for number, seat in enumerate(SEATS[: len(self.names)]):
            row, column = divmod(number, across)
            x, y = columns[column].x, top + row * (depth + 2 * MM)
            name = Rect(x + ring + 2 * MM, y, width, depth)
            marks += self._initial(number, Rect(x, name.bottom - ring, ring, ring))
            slot = Slot(name, SlotKey("name", 0, seat), TextStyle(18, True), 9)
            marks += [slot, rule(name, name.bottom)]
        return [*marks, card(area.above(extent(marks).bottom + 3.5 * MM))]

    def _initial(self, number: int, square: Rect) -> list[Mark]:
        """A player's symbol, or a ring for an initial."""
        key, type = SlotKey("initial", 0, SEATS[number]), TextStyle(12, True, "centre")
        if self.contents.junior:
            return [Slot(square, key, type, 9)]
        centre = square.x + square.width / 2, square.y + square.height / 2
        inside = centred("", centre, type.size, square.width - 2).rect
        return [Circles([centre], square.width / 2 - 0.5, 0.7), Slot(inside, key, type, 9)]

    def _rules(self) -> Page:
        style, say, junior = self.style, self.style.wording, self.contents.junior
        rules = game_rules(style, [1], players=len(self.names))
        line, box, both, end = rules.steps
        if junior:  # They keep their captions, for a grown-up to read out.
            box = box._replace(caption=say("booklet.box"))
            both = both._replace(caption=say("booklet.two_boxes"))
        steps = [line, box, both, end._replace(caption=say("booklet.end"))]
        steps = list(map(_with_symbols, steps)) if junior else steps
        rules = rules._replace(start=say("booklet.start"), steps=steps)
        top, area = masthead(style, say("booklet.rules_title"))
        for size in range(round(area.width / 27), 8, -1):
            with suppress(LayoutError):
                panel = rules_panel(style, rules, area, size)
                room = area.below(extent(panel).bottom + 2 * MM)
                if room.height >= 38 * MM:
                    return [*top, *panel, *self._warm_up(room, size)]
        raise LayoutError("there is no room for the rules")

    def _warm_up(self, area: Rect, size: float) -> list[Mark]:
        style, inside = self.style, area.inset(2.5 * MM)
        say, lettering = style.wording, style.lettering
        heading = lettering.set(
            say("booklet.try_heading"),
            inside.right_of(inside.x + size * 1.7),
            TextStyle(size, True),
        )
        under = inside.below(heading.rect.bottom + 1 * MM)
        task = lettering.set(say("booklet.try"), under, TextStyle(max(9, size - 1)))
        room = inside.below(task.rect.bottom).inset(1.5 * MM)
        rect = place_board(_WARM_UP.board, room, 1.2 * MM, most=20 * MM)
        board = Diagram(rect, _WARM_UP, 1.2 * MM, 1.6, traced=self.contents.junior)
        icon = pencil((inside.x + size * 0.6, inside.y + size * 0.65), size * 1.2)
        return [card(area), *icon, heading, task, board]

    def _tally(self, rows: Sequence[_TallyRow]) -> Page:
        """A row for each page of games, with a star to colour for each game and player."""
        style, say, lettering = self.style, self.style.wording, self.style.lettering
        marks, area = masthead(style, say("booklet.tally_title"), mood="cheering")
        marks.append(lettering.set(say("booklet.tally"), area, TextStyle(10)))
        area = area.below(marks[-1].rect.bottom + 2.5 * MM)
        left = area.left_of(area.x + area.width * 0.37).inset(2 * MM)
        columns = area.right_of(left.right).cells(len(self.names), 1, 0)
        width, bold = columns[0].width - 2 * MM, TextStyle(9, True)
        # Where a name would break inside a word, the initials or symbols stand alone.
        words = [word for name in self.names for word in name.replace("-", "- ").split()]
        named = lettering.widest(words, bold) <= width
        signed = self.contents.junior or not named
        written = max(lettering.depth(self.names, width, bold), 7 * MM) if named else 0
        head = written + 8.5 * MM * signed + 2 * MM
        champion = (40 if len(rows) < 10 else 20) * MM
        height = min(22 * MM, (area.height - head - champion) / (len(rows) + 1))
        if height < 5.5 * MM:
            raise LayoutError("there is no room for the names on the tally")
        ys = [area.y + head + n * height for n in range(len(rows) + 2)]
        table = area.above(ys[-1])

        def label(text: str, x: float, top: float, bottom: float, type: TextStyle) -> Text:
            room = Rect(x, top, left.right - x, bottom - top)
            words = lettering.shrink(text, room._replace(height=type.leading), type, 9)
            return words._replace(
                rect=words.rect._replace(y=(top + bottom - words.rect.height) / 2)
            )

        marks += [card(table, 1.2), *(rule(table, y) for y in ys[1:-2])]
        marks += [rule(table, y, 1.2) for y in (ys[0], ys[-2])]
        marks.append(label(say("booklet.page"), left.x, ys[0] - 7 * MM, ys[0], TextStyle(9)))
        marks.append(label(say("booklet.stars"), left.x, ys[-2], ys[-1], TextStyle(12, True)))
        for number, column in enumerate(columns):
            x, middle = column.x, column.x + column.width / 2
            name = column.above(ys[0]).inset(1 * MM)
            if signed:
                sign = Rect(middle - 4.25 * MM, name.y, 8.5 * MM, 8.5 * MM)
                marks += self._initial(number, sign)
                name = name.below(sign.bottom)
            if named:
                key = SlotKey("name", 0, SEATS[number])
                marks.append(Slot(name, key, TextStyle(13, True, "centre"), 9))
            marks.append(Frame(Rect(x, table.y, 0.6, table.height), 0.6, 0))
            for row, y in zip(rows, ys, strict=False):
                radius = min(height * 0.4, column.width / (2 * row.games + 0.8))
                marks += _stars((middle, y + height * 0.53), radius, row.games)
        for row, (top, bottom) in zip(rows, pairwise(ys), strict=False):
            marks.append(centred(str(row.page), (left.x + 3 * MM, (top + bottom) / 2), 11))
            marks.append(label(row.label, left.x + 8 * MM, top, bottom, TextStyle(11)))
        return [*marks, *_champion(style, area.below(table.bottom + 3 * MM))]


def _with_symbols(step: Rule) -> Rule:
    """The rule with a junior board's symbols in its picture, in place of initials."""
    shape, draw = step.picture
    return step._replace(picture=Picture(shape, lambda pad: draw(pad._replace(signs=[*SYMBOLS]))))


def _playable(page: Page, least: float) -> Page:
    if any(isinstance(mark, Diagram) and mark.spacing < least for mark in leaves(page)):
        raise LayoutError(f"the dots would be under {least / MM:.0f} mm apart")
    return page


def _only(pages: Sequence[Page]) -> Page:
    if len(pages) > 1:
        raise LayoutError(f"a page has no room for {PUZZLES_ON_A_PAGE} puzzles")
    return pages[0]


def _foot(style: Style, number: int, hint: str) -> list[Mark]:
    """The page's number in its outer corner, and any hint in the middle."""
    area = style.paper.area
    y, x = area.bottom - 3.4 * MM, area.right - 3.4 * MM if number % 2 else area.x + 3.4 * MM
    marks = step_box(number, (x, y), 11)
    *_, digits = marks
    marks[-1] = centred(str(number), (x, y), 9, digits.rect.width)
    if hint:
        room = Rect(area.x + 8 * MM, y - 5.5, area.width - 16 * MM, 0)
        words = style.lettering.set(hint, room, TextStyle(9, align="centre"))
        if len(words.lines) > 1:
            raise LayoutError("there is no room for the line at the foot of a page")
        marks.append(words)
    return marks


def _stars(centre: tuple[float, float], radius: float, count: int) -> Iterator[Mark]:
    for n in range(count):
        yield star((centre[0] + (2 * n + 1 - count) * radius, centre[1]), radius, None)


def _champion(style: Style, area: Rect) -> list[Mark]:
    """The crowned mascot, beside a line for the winner's name."""
    height = min(area.height, 36 * MM)
    area = area._replace(y=area.y + (area.height - height) / 2, height=height)
    line = area.right_of(area.x + height * 1.15)
    top = max(area.y, area.bottom - 20 * MM)
    words = style.lettering.set(
        style.wording("booklet.champion"), line.below(top), TextStyle(13, True)
    )
    figure = winner((area.x + height / 2, area.bottom - 1), height * 0.72, crowned=True)
    return [*figure, words, rule(line, area.bottom - 1)]


def _scene(area: Rect) -> list[Mark]:
    """The cover's picture: two friends on a wall of boxes, under stars to colour."""
    wall = replay(
        "1x6", "a1-b1 b1-c1 c1-d1 d1-e1 e1-f1 f1-g1 a1-a2 a2-b2 b1-b2 c2-d2 d1-d2 d2-e2 e1-e2 g1-g2"
    )
    side = min(area.width / 6.2, area.height / 3)
    tall = min(area.width / 3, area.height - side * 1.75)
    sky = min(area.height - side - tall, side * 1.8)
    top = area.y + (area.height + sky + tall - side) / 2
    rect = Rect(area.x + area.width / 2 - 3 * side, top, 6 * side, side)
    board = Diagram(rect, wall, side * 0.08, side * 0.05)
    marks: list[Mark] = [board, *(star(board.at(0.53, c + 0.5), side * 0.3) for c in (0, 3))]
    moods: tuple[Mood, ...] = "cheering", "playing"
    for place, mood in zip(rect.cells(2, 1, 0), moods, strict=True):
        marks += mascot((place.x + place.width / 2, top - tall * 0.5), tall, mood)
    for across, up, size in (0.06, 0.3, 0.14), (0.27, 0.62, 0.22), (0.5, 0.45, 0.32):
        for x in dict.fromkeys((across, 1 - across)):
            centre = rect.x + rect.width * x, top - tall - sky * (up + 0.08)
            marks.append(star(centre, sky * size, None))
    return marks
