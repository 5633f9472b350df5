"""What a log's move numbers say about its order."""

from dataclasses import replace
from itertools import pairwise

from printables.records.record import Problem, Record


def in_order(record: Record) -> Record:
    """Follow the numbers where they settle the order, and refuse them where they confuse it."""
    if not record.numbers:
        return record
    # A number with no move after it is an empty space in the log.
    numbers = {n: typed for n, typed in record.numbers.items() if n < len(record.moves)}
    back = next((b for a, b in pairwise(numbers) if numbers[b] < numbers[a]), None)
    if back is None or record.unreadable or record.given_up:
        return replace(record, numbers=numbers)
    if sorted(numbers.values()) != list(range(1, len(record.moves) + 1)):
        return record.with_fault(
            record.place_of(back),
            f"the move numbers go back to {numbers[back]}, and some are missing or repeated. "
            "Give each move its own number, or type the moves in order with no numbers.",
        )
    order = sorted(numbers, key=numbers.__getitem__)
    return replace(
        record,
        places=[(new, record.place_of(old)) for new, old in enumerate(order)],
        movers={new: record.movers[old] for new, old in enumerate(order) if old in record.movers},
        moves=[record.moves[old] for old in order],
        typed=[record.typed[old] for old in order],
        numbers={new: new + 1 for new in range(len(order))},
        notes=[*record.notes, "The moves were put in the order of their numbers."],
    )


def skipped_number(record: Record) -> list[Problem]:
    """The first place where the numbers run ahead of the moves, at the first move in doubt.

    Each number is held against the one before it, so a line added elsewhere cannot hide the gap.
    """
    for (before, last), (index, number) in pairwise([(-1, 0), *record.numbers.items()]):
        if number - last <= index - before:
            continue
        if index == before + 1:
            message = (
                f"There is no move {last + 1}. Add it with its number, before move {number}. "
                "If nothing is missing, correct the numbers."
            )
            return [Problem(min(index, last) + 1, message)]
        # The number before may stand on the wrong move too.
        message = (
            f"A move is missing from those numbered {max(last, 1)} to {number - 1}. Add it in "
            "its place, not at the end."
        )
        return [Problem(max(min(before + 1, last), 1), message)]
    return []


def first_in_doubt(record: Record) -> int | None:
    """The move from which nobody can tell whose turn it was, as one was left out."""
    return next((problem.move for problem in skipped_number(record)), None)
