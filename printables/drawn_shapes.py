"""Reads a picture board as somebody has named or drawn it."""

import re
import unicodedata
from itertools import dropwhile, pairwise

from printables.errors import InputError
from printables.shapes import SHAPES

MAX_LENGTH = 100_000

_BOXES = "Xx×ХхΧχ"  # Also as Cyrillic and Greek keyboards have it.
_GAPS = ".·"
_BETWEEN_CELLS = "[\t,;|]"

Row = tuple[int, str]  # Its number, as an editor or a spreadsheet shows it, and its text.


def built_in(text: str) -> str | None:
    """The name of the built-in shape that this spells, if any.

    >>> built_in("Ice cream"), built_in("dog")
    ('icecream', None)
    """
    name = re.sub(r"[\s_-]", "", text[:100].lower()).removeprefix("the")
    return name if name in SHAPES else None


def is_shape(text: str) -> bool:
    """Whether the text is itself a shape's name or rows, and so is not the name of a file."""
    return bool(built_in(text) or "\n" in text or not text.strip(f"{_BOXES}{_GAPS}…/,;| \t\xa0"))


def boxes_of(shape: str) -> list[tuple[int, int]]:
    r"""The row and column of each box, for a built-in name or a drawing.

    >>> boxes_of("My corner\nX X\n. X")
    [(0, 0), (0, 1), (1, 1)]
    """
    if len(shape) > MAX_LENGTH:
        raise InputError(
            f"The shape has over {MAX_LENGTH:,} characters, which is far more than a board holds. "
            "Keep only its rows."
        )
    # This undoes a word processor's ellipsis and no-break space.
    text = unicodedata.normalize("NFKC", SHAPES.get(built_in(shape) or "", shape))
    lines = _drawn_lines(text)
    if any("/" in line for _, line in lines):
        lines = _parted_at_slashes(lines)
    rows = _from_cells(lines)
    for number, row in rows:
        if odd := re.search(f"[^{_BOXES}{_GAPS} ]", row):
            raise InputError(
                f"Row {number} of the shape has {odd[0]!r}. Write X for a box and . for "
                f"none, like .X./XXX, or choose one of {', '.join(SHAPES)}."
            )
    boxes = [
        (down, across)
        for down, row in enumerate(_closed_up([row for _, row in rows]))
        for across, sign in enumerate(row)
        if sign in _BOXES
    ]
    if not boxes:
        raise InputError("The shape has no boxes. Write X for each, like .X./XXX.")
    return boxes


def _drawn_lines(text: str) -> list[Row]:
    """The lines below any title, without the empty ones that only space them out."""
    lines = [(n, line) for n, line in enumerate(text.splitlines(), 1) if line.strip(" ")]
    lines = list(dropwhile(lambda row: _is_heading(row[1]), lines)) or lines
    with_boxes = [at for at, (_, line) in enumerate(lines) if re.search(f"[{_BOXES}]", line)]
    inside = lines[with_boxes[0] : with_boxes[-1] + 1] if with_boxes else []
    steps = [(below - above, above) for (above, _), (below, _) in pairwise(inside)]
    if len({step for step, _ in steps}) > 1:
        raise InputError(
            f"Row {max(steps)[1] + 1} of the shape is empty, which may or may not be a gap. "
            "Remove it, or write . in it for a row with no boxes."
        )
    return lines


def _is_heading(line: str) -> bool:
    """Whether it is words, or a spreadsheet's margin. A mistyped row, such as XOX, is neither."""
    others = [letter for letter in line.lower() if letter.isalpha() and letter not in _BOXES]
    worded = len(set(others)) > 1 and len(others) > sum(map(line.count, _BOXES))
    return worded or not line.strip("\t,;| ")


def _parted_at_slashes(lines: list[Row]) -> list[Row]:
    """The rows that slashes join. Spaces that stand alike round every slash are no gaps."""
    text = "/".join(line for _, line in lines)
    rows, joins = text.split("/"), set(re.findall(" */ *", text))
    trimmed = [row.strip() for row in rows]
    if len(set(map(len, trimmed))) == 1 or joins == {" / "}:
        rows = trimmed
    elif joins == {"/ "} and not set(_GAPS) & set(text):
        raise InputError(
            "The shape has a space after each /, which may or may not be a gap. Remove the "
            "spaces, and write . for each gap, like .X./XXX."
        )
    elif joins == {"/ "}:
        rows = trimmed
    return list(enumerate(rows, 1))


def _from_cells(lines: list[Row]) -> list[Row]:
    """A spreadsheet's rows with one sign for each cell. Other rows stay as they are."""
    table = [(n, [c.replace('"', "") for c in re.split(_BETWEEN_CELLS, line)]) for n, line in lines]
    used = {column for _, cells in table for column, cell in enumerate(cells) if cell.strip()}
    if len(used) == 1:  # Each row is typed whole, in one cell.
        return [(n, "".join(cells[min(used) :][:1])) for n, cells in table]
    for number, cells in table:
        if full := next((cell.strip() for cell in cells if len(cell.strip()) > 1), None):
            raise InputError(
                f"Row {number} of the shape has {full[:40]!r} in one cell. Put one X in each "
                "cell, or write the rows with no tabs or commas, like .X./XXX."
            )
    return [(n, "".join(cell.strip() or "." for cell in cells)) for n, cells in table]


def _closed_up(rows: list[str]) -> list[str]:
    """The rows without the spaces that only part their signs. Any other space is a gap."""
    columns = {column for row in rows for column, sign in enumerate(row) if sign != " "}
    if len({column % 2 for column in columns}) == 1:
        return [row[min(columns) :: 2] for row in rows]
    bare = [row.replace(" ", "") for row in rows]
    dotted = any(gap in row for row in rows for gap in _GAPS)
    return bare if dotted and len(set(map(len, bare))) == 1 else rows
