"""Print practice boards: a class's facts or words, on a different board for every pair."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from random import Random

from printables.errors import InputError
from printables.formats.file import File
from printables.game import MAX_SIDE, Board
from printables.jobs.defaults import DICE_SIDES, TABLES_UP_TO
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Advice, Message, Note, Option, Phrase, note
from printables.paper.documents.practice import SQUARES, Topic, practice
from printables.paper.layout.publication import Document, publish
from printables.paper.model.options import BoardChoice, PageOptions, player_count
from printables.paper.model.page_map import empty_boards
from printables.paper.parts.practice_rules import PracticeGame
from printables.practice import Question, facts
from printables.practice.dealing import Hand, deal, even_hands, hands_by_odds
from printables.practice.list_options import ListOptions
from printables.practice.word_lists import read_words
from printables.progress import OnProgress, unwatched
from printables.text import count, quote
from printables.wording import Wording

MAX_COPIES = 2_000


@dataclass(frozen=True)
class Subject:
    """What to practise. Facts and words may be mixed, but dice stand alone."""

    times: Sequence[int] = ()
    divide: Sequence[int] = ()
    up_to: int | None = None
    add: int | None = None
    subtract: int | None = None
    words: Sequence[File] = ()
    reading: ListOptions = ListOptions()
    roll: facts.Roll | None = None
    dice: int | None = None


def print_practice(
    subject: Subject,
    *,
    copies: int = 1,
    seed: int = 0,
    answers: bool = True,
    boards: Sequence[BoardChoice] = (),
    names: Sequence[str] = (),
    players: int | None = None,
    page: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str = "practice.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Sequence[Sequence[Question]]]:
    """Deal and print copies of each board. With none, it is the largest that holds the text."""
    _check(subject, copies)
    with gathering_notes() as notes:
        notes += printing.notes
        style, seats = printing.style(page), player_count(names, players)
        stock = _stock(subject, style.wording, notes)
        most = sum(b.boxes if isinstance(b, Board) else MAX_SIDE**2 for b in boards or SQUARES[:1])
        topic = _topic(subject, style.wording, stock, copies * most, Random(seed))
        keyed = answers and topic.game == "questions"
        document = partial(
            practice,
            topic=topic,
            choices=boards,
            given=names,
            seats=seats,
            copies=copies,
            answers=keyed,
        )

        def others() -> Iterator[tuple[Phrase, Document]]:
            if keyed:
                yield Option("no-answers"), partial(document, answers=False)
            for board in SQUARES if boards else ():
                only = Message(Option("size", str(board)), " as the only board")
                yield only, partial(document, choices=[board])

        shorter = "Shorten the longest entry, the title or the names."
        printed = publish(style, document, topic.title, otherwise=shorter, instead=others())
        placed = [
            (number, diagram.position.board)
            for number, filled in enumerate(printed.pages, 1)
            for diagram in empty_boards(filled.page)
        ]
        order = tuple(board for _, board in placed)
        dealt = topic.deal(order)
        notes += printed.notes
        notes += [] if subject.roll else _coverage(len(stock), order, copies)
        if len(set(map(tuple, dealt))) < len(dealt):
            notes.append(note("There is so little to deal that some boards are the same."))
        listed = [
            {
                "board": number,
                "page": at,
                "size": [board.rows, board.columns],
                "boxes": [{"text": text, "answer": answer} for text, answer in hand],
            }
            for number, ((at, board), hand) in enumerate(zip(placed, dealt, strict=True), 1)
        ]
        files = safe_to_write({output: printing.pdf(printed, on_progress)}, existing)
        return Outcome(dealt, files, versioned(boards=listed), notes)


def _topic(
    subject: Subject, say: Wording, stock: Sequence[Question | facts.Sum], most: int, chance: Random
) -> Topic:
    if not subject.roll:  # Only so many can be dealt, and the rest need not fit.
        stock = chance.sample(stock, min(len(stock), most))
    deck = list(map(facts.written, stock))
    has_answers = any(question.answer for question in deck)
    game: PracticeGame = subject.roll or ("questions" if has_answers else "words")
    hands = hands_by_odds if subject.roll else even_hands

    @cache
    def dealt(boards: tuple[Board, ...]) -> list[Hand]:
        own = copy(chance)  # So that a layout that was only tried changes nothing.
        return deal(hands(deck, (board.boxes for board in boards), own), boards, own)

    aside = say("dice.needed", sides=subject.dice or DICE_SIDES) if subject.roll else ""
    return Topic(say(_title_key(subject, game)), game, aside, deck, dealt)


def _check(subject: Subject, copies: int) -> None:
    tables = subject.times or subject.divide
    listed = tables or subject.add or subject.subtract or subject.words
    if subject.roll and listed:
        raise InputError(
            "A board for dice has only the numbers that they can make.",
            Advice(" Use ", Option("roll"), " alone, or leave it out."),
        )
    if not subject.roll and not listed:
        choices = Option("times", "7"), ", ", Option("words", "FILE"), " or ", Option("roll", "add")
        raise InputError("Say what to practise.", Advice(" Use, for example, ", *choices, "."))
    if subject.dice and not subject.roll:
        raise InputError(Option("dice"), " goes with ", Option("roll"), ".")
    if subject.up_to and not tables:
        raise InputError(
            Option("up-to"), " goes with ", Option("times"), " or ", Option("divide"), "."
        )
    for name, value, least, most in (
        ("up-to", subject.up_to, 1, facts.MAX_FACTOR),
        ("add", subject.add, 2, facts.MAX_SUM),
        ("subtract", subject.subtract, 1, facts.MAX_SUM),
        ("copies", copies, 1, MAX_COPIES),
    ):
        if value is not None and not least <= value <= most:
            raise InputError(Option(name), f" cannot be {value}. Give from {least} to {most:,}.")


def _stock(subject: Subject, say: Wording, notes: list[Note]) -> Sequence[Question | facts.Sum]:
    """Everything that may be dealt. A dice board has a question for each throw."""
    if subject.roll:
        return facts.throws(subject.roll, subject.dice or DICE_SIDES)
    stock: list[Question | facts.Sum] = [
        *facts.products(say, subject.times, subject.up_to or TABLES_UP_TO),
        *facts.quotients(say, subject.divide, subject.up_to or TABLES_UP_TO),
        *facts.sums(subject.add or 0),
        *facts.differences(subject.subtract or 0),
    ]
    if subject.words:
        return list(
            dict.fromkeys(
                [*map(facts.written, stock), *_words(subject.words, subject.reading, notes)]
            )
        )
    return stock


def _words(lists: Sequence[File], reading: ListOptions, notes: list[Note]) -> list[Question]:
    """The entries of all the lists. A word that one list answers has that answer."""
    found: dict[str, tuple[Question, str]] = {}
    for file in dict.fromkeys(lists):
        entries, told = read_words(file, reading)
        notes += told
        for entry in entries:
            earlier, source = found.get(entry.text, (entry, file.name))
            if earlier.answer and entry.answer and earlier.answer != entry.answer:
                raise InputError(
                    f"{quote(entry.text)} has the answer {quote(earlier.answer)} in {source}, but "
                    f"{quote(entry.answer)} in {file.name}. Change or remove one."
                )
            found[entry.text] = (earlier, source) if earlier.answer else (entry, file.name)
    return [entry for entry, _ in found.values()]


def _title_key(subject: Subject, game: PracticeGame) -> str:
    if subject.roll:
        return f"dice.{subject.roll}_title"
    tables, sums = subject.times or subject.divide, subject.add or subject.subtract
    if subject.words or (tables and sums):
        return "words.title" if game == "words" else "practice.mixed_title"
    return "practice.tables_title" if tables else "practice.sums_title"


def _coverage(total: int, boards: Sequence[Board], copies: int) -> list[Note]:
    """A note, if one copy cannot hold everything."""
    boxes = sum(board.boxes for board in boards) // copies
    if total <= boxes:
        return []
    needed, each = -(-total // boxes), "board" if len(boards) == copies else "set of boards"
    start = f"A {each} has {count(boxes, 'box', 'boxes')}, and there are {total:,} to practise."
    if copies >= needed:
        return [note(f"{start} The {len(boards):,} boards share them evenly.")]
    more = Advice(" ", Option("copies", str(needed)), " covers them all.")
    left = f"{start} That leaves out {total - copies * boxes:,}."
    return [note(left, more if needed <= MAX_COPIES else "")]
