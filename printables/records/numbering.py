"""What typed move numbers say about a game. The log runs down columns, but gets typed across."""

from itertools import pairwise

from printables.records.record import Problem, Record


def put_in_order(record: Record) -> None:
    """Follow the numbers where they settle the order, and refuse them where they confuse it."""
    # A number with no move after it is an empty space in the log.
    numbers = record.numbers = {
        n: typed for n, typed in record.numbers.items() if n < len(record.moves)
    }
    back = next((b for a, b in pairwise(numbers) if numbers[b] < numbers[a]), None)
    if back is None or record.unreadable or record.given_up:
        return
    if sorted(numbers.values()) != list(range(1, len(record.moves) + 1)):
        record.cannot_read(
            record.place_of(back),
            f"the move numbers go back to {numbers[back]}, and some are missing or repeated. "
            "Give each move its own number, or type the moves in order with no numbers.",
        )
        return
    order = sorted(numbers, key=numbers.__getitem__)
    record.places = [(new, record.place_of(old)) for new, old in enumerate(order)]
    record.movers = {
        new: record.movers[old] for new, old in enumerate(order) if old in record.movers
    }
    record.moves = [record.moves[old] for old in order]
    record.typed = [record.typed[old] for old in order]
    record.numbers = {}
    record.notes.append("The moves were put in the order of their numbers.")


def skipped_number(record: Record) -> list[Problem]:
    """Where every move has a number, a gap shows which move was left out."""
    if len(record.numbers) == len(record.moves):
        for index, number in record.numbers.items():
            if number > index + 1:
                message = (
                    f"There is no move {index + 1}. Add it before move {number}, not at the end."
                )
                return [Problem(index + 1, message)]
    return []
