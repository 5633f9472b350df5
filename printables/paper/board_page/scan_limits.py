"""Which pages can be made scannable."""

from printables.errors import InputError
from printables.notes import Message, Option
from printables.paper.model.options import PageOptions
from printables.paper.model.sheet_code import PAPERS, SIDES
from printables.paper.style import Style


def unscannable(style: Style, options: PageOptions) -> tuple[Message, Message] | None:
    """Why these pages cannot be scanned, and the change that would mend it."""
    if style.paper.name.lower() not in PAPERS:
        return (
            Message(f"A scannable page is A4 or Letter, not {style.paper.name}."),
            Message("Use ", Option("paper", "a4"), " or ", Option("paper", "letter")),
        )
    for board in options.boards:
        if board.rows not in SIDES or board.columns not in SIDES:
            sides = f"{SIDES[0]} to {SIDES[-1]} boxes a side"
            return (
                Message(f"A scannable board has {sides}, so it cannot be {board}."),
                Message("Choose another ", Option("size")),
            )
    for option, given, reason in (
        ("one-page", options.one_page, "holds one board"),
        ("per-page", style.per_page > 1, "holds one board"),
        ("record", options.record, "has no room for a log of moves"),
        ("large-print", style.large_print, "has no room for large print"),
    ):
        if given:
            return Message(f"A scannable page {reason}."), Message("Drop ", Option(option))
    return None


def check_scannable(style: Style, options: PageOptions) -> None:
    if options.scannable and (fault := unscannable(style, options)):
        reason, fix = fault
        raise InputError(reason, " ", fix, ", or drop ", Option("scannable"), ".")
