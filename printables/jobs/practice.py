"""Print practice boards: a class's facts or words, on a different board for every pair."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from random import Random

from printables.errors import InputError
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.topics import Subject, make_topic
from printables.notes import Advice, Note, Option, Phrase, note
from printables.paper.board_page.topics import most_boxes, on_one_square
from printables.paper.documents.practice import practice
from printables.paper.layout.publication import Document, publish
from printables.paper.model.options import BoardChoice, PageOptions, player_count
from printables.paper.model.page_map import empty_boards
from printables.practice import Question
from printables.practice.dealing import dealt_boards
from printables.progress import OnProgress, unwatched
from printables.text import count

MAX_COPIES = 2_000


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
    if not 1 <= copies <= MAX_COPIES:
        raise InputError(Option("copies"), f" cannot be {copies}. Give from 1 to {MAX_COPIES:,}.")
    if subject.keys and not answers:
        raise InputError("Use ", Option("keys"), " or ", Option("no-answers"), ", not both.")
    with gathering_notes() as notes:
        notes += printing.notes
        style, seats = printing.style(page, school_letters=True), player_count(names, players)
        most = copies * most_boxes(boards)
        topic, total = make_topic(subject, style.wording, most, Random(seed), notes)
        # A layout that was only tried must change nothing.
        deal = cache(lambda boards: dealt_boards(topic, boards, Random(seed)))
        keyed = answers and topic.game == "questions"
        document = partial(
            practice,
            topic=topic,
            deal=lambda boards: deal(boards)[0],
            choices=boards,
            given=names,
            seats=seats,
            copies=copies,
            answers=keyed,
        )

        def others() -> Iterator[tuple[Phrase, Document]]:
            if keyed:
                yield Option("no-answers"), partial(document, answers=False)
            yield from on_one_square(document, boards)

        shorter = "Shorten the longest entry, the title or the names."
        printed = publish(
            style, document, style.wording(topic.title), otherwise=shorter, instead=others()
        )
        placed = [
            (number, diagram.position.board)
            for number, filled in enumerate(printed.pages, 1)
            for diagram in empty_boards(filled.page)
        ]
        order = tuple(board for _, board in placed)
        dealt, told = deal(order)
        notes += (*printed.notes, *_coverage(total, topic.trivial, dealt, copies), *told)
        listed = [
            {
                "board": number,
                "page": at,
                "size": [board.rows, board.columns],
                "boxes": [question.json() for question in hand],
            }
            for number, ((at, board), hand) in enumerate(zip(placed, dealt, strict=True), 1)
        ]
        files = safe_to_write({output: printing.pdf(printed, on_progress)}, existing)
        return Outcome(dealt, files, versioned(boards=listed), notes)


def _coverage(
    total: int, trivial: int, hands: Sequence[Sequence[Question]], copies: int
) -> list[Note]:
    """A note, if one copy cannot hold everything."""
    boxes, shown = sum(map(len, hands)) // copies, len({each for hand in hands for each in hand})
    if total <= boxes:
        return []
    each = "board" if len(hands) == copies else "set of boards"
    start = f"A {each} has {count(boxes, 'box', 'boxes')}, and there are {total:,} to practise."
    needed = -(-(total - trivial) // boxes)
    if copies >= needed:
        left = f" The easiest {total - shown:,} are left out." * (total > shown)
        return [note(start, left, f" The {len(hands):,} boards share them evenly." * (needed > 1))]
    more = Advice(
        " ",
        Option("copies", str(needed)),
        " covers all but the very easiest." if trivial else " covers them all.",
    )
    return [
        note(f"{start} That leaves out {total - shown:,}.", more if needed <= MAX_COPIES else "")
    ]
