"""What the screens choose for the boxes, and a list of words as it was read."""

from typing import Literal, TypedDict

from printables.app.messages import in_plain_words
from printables.app.request import NamedBytes, Reply, Request, as_file, whole_number
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.topics import Subject
from printables.practice import Question
from printables.practice.facts import MAX_FACTOR, MAX_SUM, Clocks, Roll, parse_tables
from printables.practice.list_options import ListOptions, UnclearListError, WordList
from printables.practice.word_lists import checked_entries, read_list

TopicName = Literal[
    "",
    "times",
    "divide",
    "times_divide",
    "add",
    "subtract",
    "add_subtract",
    "bonds",
    "doubles",
    "fractions",
    "clocks",
    "words",
    "dice",
]


class ListReading(TypedDict):
    columns: list[str]
    where: list[str]
    header: bool | None
    split: str | None
    reverse: bool


class GivenList(TypedDict):
    words: str
    word_file: NamedBytes | None  # In place of the words.
    reading: ListReading


class TopicChoices(GivenList):
    topic: TopicName  # Empty for none.
    tables: list[str]
    other_tables: str
    up_to: str
    within: str
    missing: bool
    denominators: list[str]
    clocks: Clocks
    edited: list[list[str]] | None  # The table of questions and answers, once it is typed in.
    roll: Roll
    dice: str
    ask: str
    keys: bool


class WayToRead(TypedDict):
    reading: ListReading
    entries: list[list[str]]


class ListAsRead(TypedDict):
    entries: list[list[str]]
    left_out: list[str]
    titles: list[str]  # Of the columns.
    separator: str
    question: str  # Where there is more than one way to read it,
    ways: list[WayToRead]  # and how each starts.


def read(request: Request[GivenList]) -> Reply[ListAsRead]:
    try:
        found, question, ways = _read(request.args), "", []
    except UnclearListError as error:
        question, ways = f"This can be read in more than one way: {error.reason}.", error.readings
        found = WordList("")
        found.titles = max((way.titles for _, way in ways), key=len, default=[])
    left_out = [f"Row {row}, “{text}”, {why}." for row, text, why in sorted(found.left_out) if text]
    data: ListAsRead = {
        "entries": rows_of(found.entries),
        "left_out": [*left_out, *map(in_plain_words, found.remarks)],
        "titles": found.titles,
        "separator": found.separator,
        "question": question,
        "ways": [
            {
                "reading": ListReading(
                    columns=list(way.columns),
                    where=list(way.where),
                    header=way.header,
                    split=way.split,
                    reverse=way.reverse,
                ),
                "entries": rows_of(each.entries[:3]),
            }
            for way, each in ways
        ],
    }
    return Reply(data)


def rows_of(entries: list[Question]) -> list[list[str]]:
    return [[each.text, each.answer or ""] for each in entries]


def _read(args: GivenList) -> WordList:
    if not args["word_file"] and not args["words"].strip():
        raise InputError("Type or paste your words, or choose a file of them.")
    typed, way = File("“Your words”", args["words"].encode(errors="replace")), args["reading"]
    options = ListOptions(
        tuple(way["columns"]), tuple(way["where"]), way["header"], way["split"], way["reverse"]
    )
    return read_list(as_file(args["word_file"]) if args["word_file"] else typed, options)


def entries_of(args: TopicChoices) -> list[Question]:
    if args["edited"] is not None:
        return checked_entries(args["edited"], "Your table")
    try:
        return _read(args).entries
    except UnclearListError:
        raise InputError(
            "Your list can be read in more than one way. Choose one, beside it."
        ) from None


def subject_of(args: TopicChoices) -> Subject:
    """Only the topic's own choices count, as the others are not on show."""
    topic = args["topic"].split("_")
    if not args["topic"] or "dice" in topic:
        return Subject(roll=args["roll"], dice=int(args["dice"])) if args["topic"] else Subject()
    tables, within = [], 0
    if "times" in topic or "divide" in topic:
        if not (chosen := ",".join([*args["tables"], args["other_tables"]])).strip(", "):
            raise InputError("Choose at least one times table.")
        tables = parse_tables(chosen)
    if not {"add", "subtract", "bonds", "doubles"}.isdisjoint(topic):
        within = whole_number(args["within"], "Numbers up to", MAX_SUM)
    if "fractions" in topic and not args["denominators"]:
        raise InputError("Choose at least one fraction.")
    return Subject(
        times=tables if "times" in topic else (),
        divide=tables if "divide" in topic else (),
        up_to=whole_number(args["up_to"], "Each table up to", MAX_FACTOR) if tables else None,
        add=within if "add" in topic else None,
        subtract=within if "subtract" in topic else None,
        missing=args["missing"] and bool(tables or "add" in topic or "subtract" in topic),
        bonds=[within] if "bonds" in topic else (),
        doubles=within if "doubles" in topic else None,
        fractions=sorted(map(int, args["denominators"])) if "fractions" in topic else (),
        clocks=args["clocks"] if "clocks" in topic else None,
        entries=entries_of(args) if "words" in topic else (),
        ask=args["ask"],
        keys=args["keys"],
    )
