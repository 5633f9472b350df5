"""What the page shows before Python has started. It is worked out when the app is built."""

from base64 import b64encode
from collections.abc import Iterable
from typing import TypedDict

from printables.app import sheet
from printables.app.gallery import gallery, picture, shape_picture
from printables.app.preview import Preview
from printables.app.request import Request, Shared
from printables.app.topics import TopicName
from printables.classroom.model import Pairing, Settings
from printables.game import SEATS, Board
from printables.jobs import defaults
from printables.jobs.booklet import AGES
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import (
    PAPERS,
    PER_PAGE,
    STANDARD_BOARDS,
    WHOLE_PAGE,
    PageOptions,
)
from printables.paper.parts.icons import mascot
from printables.practice.facts import DICE
from printables.shapes import SHAPES
from printables.strategy.lessons import LESSONS
from printables.strategy.themes import THEMES
from printables.wording import LANGUAGE_NAMES

Choices = list[list[str]]  # Each is a value and its label.

_LEVELS = {
    "easy": "Easy: take or play safe",
    "medium": "Medium: give, to win more",
    "hard": "Hard: plan ahead",
}
_TOPICS: dict[TopicName, str] = {
    "times": "Times tables",
    "divide": "Dividing",
    "times_divide": "Times and dividing",
    "add": "Adding",
    "subtract": "Taking away",
    "add_subtract": "Adding and taking away",
    "bonds": "Number bonds",
    "doubles": "Doubles and halves",
    "fractions": "Fractions of amounts",
    "clocks": "Telling the time",
    "words": "Your own words",
    "dice": "A game with two dice",
}


class Menus(TypedDict):
    boards: Choices
    class_boards: Choices
    played_boards: Choices
    practice_boards: Choices
    per_page: Choices
    players: Choices
    shapes: Choices
    topics: Choices
    tables: Choices
    denominators: Choices
    clocks: Choices
    rolls: Choices
    dice: Choices
    ages: Choices
    lengths: Choices
    levels: Choices
    squares: Choices
    lessons: Choices


class Defaults(TypedDict):
    """The command line's defaults, as the screens' fields hold them."""

    junior: bool
    rules: bool
    record: bool
    number_lines: bool
    per_page: str
    large_print: bool
    duplex: bool
    up_to: str
    dice: str
    age: str
    pages: str
    puzzles: str
    puzzle_level: str
    puzzle_board: str
    class_boards: list[str]
    pairing: Pairing


class Outline(TypedDict):
    size: list[int]
    gaps: list[int]


class ReadySheet(TypedDict):
    name: str
    base64: str
    preview: Preview | None


class FirstScreen(TypedDict):
    papers: Choices
    languages: Choices
    menus: Menus
    defaults: Defaults
    seats: list[str]
    mascot: str  # Pictures are SVG.
    gallery: dict[str, str]
    shapes: dict[str, str]
    outlines: dict[str, Outline]  # Of the picture boards.
    sheets: dict[str, ReadySheet]  # The untouched sheet in English, by paper.


class _Untouched(sheet.SheetChoices, Shared):
    pass


def first_screen() -> FirstScreen:
    return {
        "papers": [[key, paper.name] for key, paper in PAPERS.items()],
        "languages": [[code, name] for code, name in LANGUAGE_NAMES.items()],
        "menus": _menus(),
        "defaults": _defaults(),
        "seats": [seat.capitalize() for seat in SEATS],
        "mascot": picture(mascot((0, 0), 60)),
        "gallery": gallery(),
        "shapes": {name: shape_picture(name) for name in SHAPES},
        "outlines": {
            name: {"size": [board.rows, board.columns], "gaps": list(board.gaps)}
            for name, board in zip(SHAPES, map(Board.shaped, SHAPES), strict=True)
        },
        "sheets": {paper: _ready_sheet(paper) for paper in ("a4", "letter")},
    }


def _ready_sheet(paper: str) -> ReadySheet:
    [(name, pdf)] = sheet.pdf(Request(_Untouched(paper=paper))).files.items()
    preview = sheet.pdf(Request(_Untouched(paper=paper, preview=True))).data
    return {"name": name, "base64": b64encode(pdf).decode(), "preview": preview}


def _defaults() -> Defaults:
    return {
        "junior": PageOptions.junior,
        "rules": PageOptions.rules,
        "record": PageOptions.record,
        "number_lines": PageOptions.number_lines,
        "per_page": str(PageOptions.per_page),
        "large_print": PrintOptions.large_print,
        "duplex": PrintOptions.duplex,
        "up_to": str(defaults.TABLES_UP_TO),
        "dice": str(defaults.DICE_SIDES),
        "age": str(defaults.BOOKLET_AGE),
        "pages": str(defaults.BOOKLET_PAGES),
        "puzzles": str(defaults.PUZZLES),
        "puzzle_level": defaults.PUZZLE_LEVEL,
        "puzzle_board": str(defaults.PUZZLE_BOARD),
        "class_boards": list(map(str, STANDARD_BOARDS)),
        "pairing": Settings([]).pairing,
    }


def _menus() -> Menus:
    say = PrintOptions().wording
    quick, long = (str(board).replace("x", "×") for board in STANDARD_BOARDS)
    both, whole_page = f"{quick} and {long}", [WHOLE_PAGE, "A whole page of dots"]
    shapes = [[n, say(f"shapes.{n}").removeprefix("The ").capitalize()] for n in SHAPES]
    return {
        "boards": [
            ["", both],
            [str(STANDARD_BOARDS[0]), f"{quick} only: a quick game"],
            [str(STANDARD_BOARDS[1]), f"{long} only: a longer game"],
            whole_page,
            ["other", "Another size…"],
        ],
        "class_boards": [
            [" ".join(map(str, STANDARD_BOARDS)), both],
            *_squares(range(3, 7), "{0}×{0} only"),
            whole_page,
        ],
        "played_boards": [*_squares(range(2, 9), "{0} × {0} boxes"), *shapes],
        "practice_boards": [["", "As large as fits"], *_squares(range(3, 7)), *shapes],
        "per_page": _numbered(PER_PAGE, "{} to a page"),
        "players": _numbered(range(2, len(SEATS) + 1)),
        "shapes": shapes,
        "topics": [[topic, label] for topic, label in _TOPICS.items()],
        "tables": _numbered(range(1, 13)),
        "denominators": _numbered((2, 3, 4, 5, 8, 10), "1/{}"),
        "clocks": [
            ["hour", "Whole hours"],
            ["half", "Half hours too"],
            ["quarter", "Quarter hours too"],
            ["five", "Any five minutes"],
        ],
        "rolls": [["add", "Added"], ["multiply", "Multiplied"]],
        "dice": _numbered(DICE, "{} sides"),
        "ages": [*_numbered(AGES[:-1]), *_numbered(AGES[-1:], "{} or older")],
        "lengths": _numbered(defaults.BOOKLET_LENGTHS),
        "levels": [[level, _LEVELS[level]] for level in THEMES],
        "squares": _squares(range(3, 7)),
        "lessons": [
            ["", f"All {len(LESSONS)} lessons"],
            *([str(n), f"{n}: {say(f'lesson{n}.title')}"] for n in LESSONS),
        ],
    }


def _squares(sides: Iterable[int], label: str = "{0}×{0}") -> Choices:
    return [[str(Board(side, side)), label.format(side)] for side in sides]


def _numbered(numbers: Iterable[int], label: str = "{}") -> Choices:
    return [[str(number), label.format(number)] for number in numbers]
