"""Which pages can be made scannable, and their words, set round what ``scan_layout`` fixes."""

from collections.abc import Collection, Sequence

from printables.errors import InputError, LayoutError
from printables.game import PLAYERS, Board, Player
from printables.notes import Advice, Message, Option
from printables.paper.board_page.spec import PageSpec, page_head
from printables.paper.layout.flow import first_fit, place_within
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Frame, Mark, Page, Slot, SlotKey, TextStyle, extent, rule
from printables.paper.model.scan_layout import (
    BUBBLE,
    NAMES_END,
    RULES_DEPTH,
    SIDE_MARGIN,
    STRIPS,
    scan_layout,
)
from printables.paper.model.sheet_code import PAPERS, SIDES, SheetCode, strip_bits
from printables.paper.parts.how_to_play import HowToPlay
from printables.paper.parts.scan_marks import bubble_board, bubble_tracks, scan_marks
from printables.paper.style import Style

_SMALLEST = 7  # Nothing can move to make room, so type goes smaller than on an ordinary page.
_RULE_SIZES = (11, 10, 9.5, 9, 8.5, 8, 7.5, 7)
_INITIAL, _SEAT = 8 * MM, 73 * MM  # A seat is as wide as a full track.


def scannable_page(style: Style, spec: PageSpec) -> Page:
    """Raises LayoutError if the words do not fit."""
    board, paper = spec.boards[0], style.paper.name.lower()
    if paper not in PAPERS:
        raise LayoutError("this paper cannot be scanned")
    layout = scan_layout(paper, board)
    area = style.paper.area
    area = area.right_of(SIDE_MARGIN * MM).left_of(style.paper.width - SIDE_MARGIN * MM)
    page, _ = page_head(style, spec, grow=1.15).place(style, area)
    page.append(_stamp(style, spec.stamps.lines, area.below(extent(page).bottom)))
    row = area.below(extent(page).bottom).above(NAMES_END * MM)
    for player, track in zip(PLAYERS, layout.tracks, strict=True):
        left = (track.units[0][0] - BUBBLE / 2) * MM
        page += _seat(style, spec, player, row._replace(x=left, width=_SEAT))
    foot = area.below(style.paper.height - RULES_DEPTH * MM)
    page += [*bubble_tracks(layout), *bubble_board(style, board, layout)]
    if spec.rules:
        ways = (HowToPlay(spec.rules, size) for size in _RULE_SIZES)
        what = "the rules on a scannable page"
        page += first_fit(ways, lambda rules: place_within(style, rules, foot, what)).marks
    return page + scan_marks(layout)


def code_texts(style: Style, board: Board, digest: int) -> dict[SlotKey, str]:
    """What fills the strips, for the game with this digest."""
    code = SheetCode(style.paper.name.lower(), board, digest)
    return {
        SlotKey("code", strip): "".join(["01"[bit] for bit in strip_bits(code, strip)])
        for strip in range(len(STRIPS))
    }


def _stamp(style: Style, stamps: Collection[str], area: Rect) -> Slot:
    type = TextStyle(10)
    # The samples are the longest stamps but, digit for digit, perhaps not quite the widest.
    depth = style.lettering.depth(stamps, area.width * 0.92, TextStyle(_SMALLEST))
    rect = area._replace(height=max(type.leading, depth))
    return Slot(rect, SlotKey("stamp", 0), type, _SMALLEST)


def _seat(style: Style, spec: PageSpec, player: Player, area: Rect) -> list[Mark]:
    """A player's initial and name, and what to do with the track below them."""
    say, sizes = style.wording, style.sizes
    small = TextStyle(sizes.small)
    task = say("scan.total")
    if (boxes := spec.boards[0].boxes) >= 10:
        total = next(each for each in (23, 13, 12, 10) if each <= boxes)
        task += " " + say("scan.sum", total=total, tens=total // 10 * 10, units=total % 10)

    def resting_on(y: float, text: str, room: Rect, type: TextStyle) -> Mark:
        line = room._replace(height=type.leading)
        words = style.lettering.shrink(text, line, type, _SMALLEST)
        return words._replace(rect=words.rect._replace(y=y - words.rect.height))

    beside = area.right_of(area.x + _INITIAL + 2 * MM)
    words = resting_on(area.bottom, task, area, small._replace(bold=True))
    label = resting_on(words.rect.y - 0.4 * MM, say(f"sheet.{player}"), beside, small)
    name = beside.above(label.rect.y - 0.3 * MM)
    needed = style.lettering.depth(spec.players.names, name.width, TextStyle(_SMALLEST, bold=True))
    if name.height < max(needed, 6 * MM):
        raise LayoutError("there is no room for the title and the names on a scannable page")
    badge = Rect(area.x, name.bottom - _INITIAL + 2 * MM, _INITIAL, _INITIAL)
    initial = badge.above(badge.bottom - 0.6 * MM)
    return [
        Frame(badge, sizes.line * 2),
        Slot(initial, SlotKey("initial", 0, player), TextStyle(sizes.name, True, "centre"), 9),
        Slot(name, SlotKey("name", 0, player), TextStyle(sizes.name, True), _SMALLEST),
        rule(name, name.bottom, sizes.line),
        label,
        words,
    ]


def unscannable(style: Style, boards: Sequence[Board]) -> tuple[Message, Message] | None:
    """Why these pages cannot be scanned, and the change that would mend it."""
    if style.paper.name.lower() not in PAPERS:
        return (
            Message(f"A scannable page is A4 or Letter, not {style.paper.name}."),
            Message("Use ", Option("paper", "a4"), " or ", Option("paper", "letter")),
        )
    for board in boards:
        if board.rows not in SIDES or board.columns not in SIDES:
            sides = f"{SIDES[0]} to {SIDES[-1]} boxes a side"
            return (
                Message(f"A scannable board has {sides}, so it cannot be {board}."),
                Message("Choose another ", Option("size")),
            )
    for option, given, reason in (
        ("one-page", style.page.one_page, "holds one board"),
        ("per-page", style.page.per_page > 1, "holds one board"),
        ("record", style.page.record, "has no room for a log of moves"),
        ("number-lines", style.page.number_lines, "has no room for the lines' numbers"),
        ("junior", style.page.junior, "has bubbles where a junior page has symbols"),
        ("large-print", style.large_print, "has no room for large print"),
    ):
        if given:
            return Message(f"A scannable page {reason}."), Message("Drop ", Option(option))
    return None


def check_scannable(style: Style, boards: Sequence[Board]) -> None:
    if style.page.scannable and (fault := unscannable(style, boards)):
        reason, fix = fault
        raise InputError(reason, Advice(" ", fix, ", or drop ", Option("scannable"), "."))
