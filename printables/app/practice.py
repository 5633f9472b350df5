"""Practice boards to print: facts, words, or what dice can make."""

from typing import Literal

from printables.app.preview import Preview, copies, file_name, printed
from printables.app.request import NamedBytes, Reply, Request, as_file, whole_number
from printables.app.sheet import BoardPages, page_options
from printables.errors import InputError
from printables.formats.file import File
from printables.game import Board
from printables.jobs.practice import MAX_COPIES, print_practice
from printables.jobs.topics import Subject
from printables.paper.model.options import parse_size
from printables.practice.facts import MAX_FACTOR, MAX_SUM, parse_tables
from printables.shapes import SHAPES

Topic = Literal[
    "times", "divide", "times_divide", "add", "subtract", "add_subtract", "words", "dice"
]


class PracticeChoices(BoardPages):
    topic: Topic
    tables: list[str]
    other_tables: str
    up_to: str
    within: str
    words: str
    word_file: NamedBytes | None  # In place of the words.
    roll: Literal["add", "multiply"]
    dice: str
    size: str  # Or a picture's name. Empty for the largest that holds the text.


def pdf(request: Request[PracticeChoices]) -> Reply[Preview | None]:
    args = request.args
    size, seed = args["size"], args.get("seed", 0)
    boards = [Board.shaped(size) if size in SHAPES else parse_size(size)] if size else []
    return printed(
        request,
        lambda printing: print_practice(
            _subject(args),
            copies=copies(args, MAX_COPIES),
            seed=seed,
            answers=args.get("answers", True),
            boards=boards,
            names=args.get("names", []),
            page=page_options(args),
            printing=printing,
            output=file_name("practice", seed),
            on_progress=request.on_progress,
        ),
    )


def _subject(args: PracticeChoices) -> Subject:
    """Only the topic's own choices count, as the others are not on show."""
    topic = args["topic"].split("_")
    if "dice" in topic:
        return Subject(roll=args["roll"], dice=int(args["dice"]))
    if "words" in topic:
        if file := args["word_file"]:
            return Subject(words=[as_file(file)])
        if not args["words"].strip():
            raise InputError("Type or paste your words, or choose a file of them.")
        return Subject(words=[File("“Your words”", args["words"].encode(errors="replace"))])
    if "add" in topic or "subtract" in topic:
        within = whole_number(args["within"], "Numbers up to", MAX_SUM)
        return Subject(
            add=within if "add" in topic else None,
            subtract=within if "subtract" in topic else None,
        )
    chosen = ",".join([*args["tables"], args["other_tables"]])
    if not chosen.strip(", "):
        raise InputError("Choose at least one times table.")
    tables = parse_tables(chosen)
    return Subject(
        times=tables if "times" in topic else (),
        divide=tables if "divide" in topic else (),
        up_to=whole_number(args["up_to"], "Each table up to", MAX_FACTOR),
    )
