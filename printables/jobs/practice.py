"""Print practice boards: a class's facts or words, on a different board for every pair."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from printables.errors import InputError, LayoutError
from printables.formats.file import File
from printables.game import Board
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Advice, Note, Option, note
from printables.paper.board_page.pages import seated_names
from printables.paper.documents.practice import PracticePages, hardest_to_fit, least_spacing
from printables.paper.model.options import player_count
from printables.paper.parts.practice_rules import PracticeGame
from printables.practice import Question, facts
from printables.practice.dealing import Hand, deal, even_hands, hands_by_odds
from printables.practice.word_lists import read_words
from printables.progress import OnProgress, unwatched
from printables.text import count, quote, tidy_name
from printables.wording import Wording

MAX_COPIES = 2_000
_SIZES = [Board(side, side) for side in range(6, 0, -1)]


@dataclass(frozen=True)
class Subject:
    """What to practise. Facts and words may be mixed, but dice stand alone."""

    times: Sequence[int] = ()
    divide: Sequence[int] = ()
    up_to: int | None = None
    add: int | None = None
    subtract: int | None = None
    words: Sequence[File] = ()
    roll: facts.Roll | None = None
    dice: int | None = None


def print_practice(
    subject: Subject,
    *,
    copies: int = 1,
    seed: int = 0,
    answers: bool = True,
    size: Board | None = None,
    names: Sequence[str] = (),
    players: int | None = None,
    title: str | None = None,
    printing: PrintOptions = PrintOptions(),
    output: str = "practice.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[list[Hand]]:
    """Deal and print the boards. With no ``size``, they are the largest that holds the text."""
    _check(subject, copies)
    with gathering_notes() as notes:
        notes += printing.notes
        style, chance = printing.style(), Random(seed)
        say, lettering = style.wording, style.lettering
        stock = _stock(subject, say, notes)
        total = len(stock)
        if not subject.roll:  # Only so many can be dealt, and the rest need not fit.
            stock = chance.sample(stock, min(total, copies * (size or _SIZES[0]).boxes))
        deck = list(map(facts.written, stock))
        has_answers = any(question.answer for question in deck)
        game: PracticeGame = subject.roll or ("questions" if has_answers else "words")
        title = tidy_name(title or "", "title")
        seated, blanks = seated_names(style, names, player_count(names, players))
        notes += (*lettering.title_warnings(title), *blanks)
        pages = PracticePages(
            style,
            lettering.printable(title) or say(_title_key(subject, game)),
            game,
            say("dice.needed", sides=subject.dice or 6) if subject.roll else "",
            seated,
            copies,
            hardest_to_fit(style, (question.text for question in deck)),
        )
        least = least_spacing(style, pages.texts)
        board = _board(pages, size, least, notes)
        hands = (hands_by_odds if subject.roll else even_hands)(deck, board.boxes, chance)
        dealt = deal(hands, board, copies, chance)
        notes += [] if subject.roll else _coverage(total, board, copies)
        if len(set(map(tuple, dealt))) < copies:
            notes.append(note("There is so little to deal that some boards are the same."))
        pdf, numbers, more = pages.pdf(board, least, dealt, answers and has_answers, on_progress)
        boards = [
            {
                "board": number,
                "page": page,
                "size": [board.rows, board.columns],
                "boxes": [{"text": text, "answer": answer} for text, answer in hand],
            }
            for number, (page, hand) in enumerate(zip(numbers, dealt, strict=True), 1)
        ]
        files = safe_to_write({output: pdf}, existing)
        return Outcome(dealt, files, versioned(boards=boards), [*notes, *more])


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
        return facts.throws(subject.roll, subject.dice or 6)
    stock: list[Question | facts.Sum] = [
        *facts.products(say, subject.times, subject.up_to or 12),
        *facts.quotients(say, subject.divide, subject.up_to or 12),
        *facts.sums(subject.add or 0),
        *facts.differences(subject.subtract or 0),
    ]
    if subject.words:
        return list(dict.fromkeys([*map(facts.written, stock), *_words(subject.words, notes)]))
    return stock


def _words(lists: Sequence[File], notes: list[Note]) -> list[Question]:
    """The entries of all the lists. A word that one list answers has that answer."""
    found: dict[str, tuple[Question, str]] = {}
    for file in dict.fromkeys(lists):
        entries, told = read_words(file)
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


def _board(pages: PracticePages, size: Board | None, least: float, notes: list[Note]) -> Board:
    """The size that was asked for, or the largest that holds the text and keeps the rules."""
    failure = None
    if size:
        try:
            pages.lay_out(size, least)
        except LayoutError as error:
            failure = error
        else:
            return size
    fitting = []
    for board in _SIZES[:-1]:
        with suppress(LayoutError):
            fitting.append((bool(pages.lay_out(board, least).notes), board))
            if not fitting[-1][0]:
                break
    style = pages.style
    longest = quote(max(pages.texts, key=lambda text: least_spacing(style, [text])))
    if not fitting:
        raise LayoutError(
            f"No board on {style.paper.name} has room for {longest} with these options. Shorten "
            "it, or use larger paper or fewer boards to a page."
        )
    best = min(fitting, key=lambda each: each[0])[1]
    if failure:
        chosen = "This picture" if size and size.gaps else f"A {size}"
        raise LayoutError(
            f"{chosen} board on {style.paper.name} has no room for {longest}.",
            Advice(" It fits with ", Option("size", str(best)), " in its place."),
        )
    if best != _SIZES[0]:
        notes.append(note(f"The board is {best}, to leave room for {longest}."))
    return best


def _coverage(total: int, board: Board, copies: int) -> list[Note]:
    """A note, if one board cannot hold everything."""
    if total <= board.boxes:
        return []
    needed = -(-total // board.boxes)
    start = (
        f"A board has {count(board.boxes, 'box', 'boxes')}, and there are {total:,} to practise."
    )
    if copies >= needed:
        return [note(f"{start} The {copies:,} boards share them evenly.")]
    more = (
        Advice(" ", Option("copies", str(needed)), " covers them all.")
        if needed <= MAX_COPIES
        else ""
    )
    return [note(f"{start} That leaves out {total - copies * board.boxes:,}.", more)]
