"""Parts the names from what a teacher writes round them: headings, labels and private notes."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from string import capwords

from printables.classroom.names import PARTICLE, SUFFIX, split_name
from printables.classroom.roster import vocabulary
from printables.classroom.roster.header import Columns, filled
from printables.classroom.roster.rows import ADDRESS, value
from printables.formats.entries import Line, Noted, find_headings, is_aside, is_phrase, split_note
from printables.formats.tables import Row, heading
from printables.text import fold, quote, tidy

_IN_BRACKETS = "If it is a name and a note, put the note in brackets."
_AS_HEADING = "If it is a heading, end it with a colon or remove it."


@dataclass(slots=True)
class Written:
    """What a row has in its name columns."""

    names: list[str]  # Given name first, or one whole name.
    note: str = ""  # It is private, so no message shows it but the question that stops a run.
    no_pupil: str = ""  # Why not.
    doubt: str = ""  # The readings that remain, and how to settle them.
    bullet: str = ""  # Or its number.
    noted: list[Noted] = field(default_factory=list)


def without_margins(body: Sequence[Row], columns: Columns) -> list[Written]:
    """What each row says, judged against the rest of the list."""
    rows = [_notes_apart(row, columns) for row in body]
    whole = len(columns.names) == 1 or columns.one_name
    full = _are_full_names(rows)
    for row in rows:
        if row.note and len(row.names) == 1 and not row.no_pupil:
            _judge_label(row, full, first=row is rows[0] and not columns.header)
    _find_headings(body, rows, columns)
    places, full = _named(rows), _are_full_names(rows)
    commas = [rows[n] for n in places if "," in "".join(rows[n].names)]
    turned = len(commas) > (0.8 if whole else 0.3) * len(places)
    for row in commas:
        row.names = [_without_comma_note(name, row, whole, turned, full) for name in row.names]
    endings = {n: odd for n in places for name in rows[n].names if (odd := _odd_ending(name))}
    for capitals in (True, False):
        alike = {n: end for n, end in endings.items() if end[1].isupper() == capitals}
        for n, (name, end) in alike.items() if 2 * len(alike) <= len(places) else ():
            alone = len(filled(body[n])) == 1
            _judge_ending(rows[n], name, end, alone, " " in name or not (whole and full))
    return rows


def _notes_apart(row: Row, columns: Columns) -> Written:
    """The name cells, less numbering, addresses and the notes that a sign sets off."""
    cells = [text for column in columns.names if (text := value(row, column))]
    written = Written([])
    for text in [", ".join(reversed(cells))] if columns.one_name else cells:
        text = ADDRESS.sub("", text).strip() if "@" in text else text
        bullet = found[0] if (found := vocabulary.BULLET.match(text)) else ""
        written.bullet += bullet
        text = text[len(bullet) : 1000]
        noted = Noted(text) if text.replace(" ", "").isalpha() else split_note(text)
        written.noted.append(noted)
        written.note += noted.note
        before = re.split(r" ?[(\[]", text)[0] if noted.note else ""
        if " " in before and re.match(r" \w", noted.entry[len(before) :]):
            written.doubt = (
                f"{quote(noted.entry)} may be one name, or {quote(before)} and more of a note. "
                "Put the whole name first, and the whole note in brackets after it."
            )
        # A note may be all that a surname's cell holds.
        bracketed = noted.entry.startswith(("(", "[")) and not noted.entry[1:-1].isdigit()
        if written.names and (bracketed or (bullet and not noted.entry.istitle())):
            written.note += noted.entry
        elif noted.entry:
            written.names.append(noted.entry)
    text = " ".join(written.names)
    if vocabulary.MARGINAL.search(fold(text.partition(",")[0])):
        written.no_pupil = "a heading or a footer"
    elif re.fullmatch(r"[(\[].*[^\W\d].*", text):
        written.doubt = (
            f"{quote(text)} may be a pupil, or a heading or a note. If it is a pupil, remove the "
            "brackets. If not, remove the row."
        )
    elif columns.header and len(row.cells) > len(columns.titles) and len(written.names) > 1:
        given, family = written.names[:2]
        if is_aside(given, family) or is_aside(family, given):
            written.doubt = (
                f"it has more cells than the header, so {quote(text)} may be a name, or part of "
                'one with a note. Put "quotes" round a cell that has a comma.'
            )
    for cell in (row.cells[n].strip() for n in columns.names if n < len(row.cells)):
        first = tidy(cell.partition("\n")[0]) if "\n" in cell else ""
        if " " in first and text.startswith(f"{first} "):
            written.doubt = (
                f"{quote(text)} is on two lines, and may be one name, or {quote(first)} with a "
                f"note. If it is one name, put it on one line. {_IN_BRACKETS}"
            )
    return written


def _named(rows: Sequence[Written]) -> list[int]:
    """The places of the rows that may still be pupils."""
    return [n for n, row in enumerate(rows) if row.names and not row.no_pupil]


def _are_full_names(rows: Sequence[Written]) -> bool:
    """Whether at least half of the names without a comma have several words."""
    names = [name for n in _named(rows) if "," not in (name := " ".join(rows[n].names))]
    return 2 * sum(" " in name for name in names) >= len(names)


def _find_headings(body: Sequence[Row], rows: list[Written], columns: Columns) -> None:
    """Marks the rows that are headings, or may be, and notes that have a line to themselves."""
    places, lines = _named(rows), list[Line]()
    header = columns.header.number if columns.header else 0  # A sort may put it among the rows.
    for n in places:
        gap = bool(lines) and body[n].number - 1 not in (body[n - 1].number, header)
        noted = rows[n].noted[0]
        # A colon or a rule with nothing after it is the heading's own, and starts no note.
        own = noted.note if noted.note and not re.search(r"\w", noted.note) else ""
        lines.append(Line(" ".join(rows[n].names) + own, rows[n].bullet, gap))
    colons = sum(rows[n].noted[0].sign == ":" for n in places)
    only_headings = colons == sum(line.text.endswith(":") for line in lines)
    for place, sure in find_headings(lines, _is_label).items():
        row, cells = rows[places[place]], filled(body[places[place]])
        text = quote(" ".join(row.names))
        if len(cells) > 1:
            continue
        if row.note == ":" and not only_headings:
            row.doubt = (
                f"{text} may be a heading, or a pupil with an empty note. If it is a pupil, remove "
                "the colon. If not, remove the row."
            )
        elif sure:
            row.no_pupil = f"a heading, {text}"
        else:
            row.doubt = (
                f"{text} may be a heading or a pupil. {_AS_HEADING} If it is a pupil, write it "
                "like the others, or move it to the end."
            )
    if 2 * sum(bool(line.bullet) for line in lines) < len(lines):
        for n, (above, line) in zip(places[1:], pairwise(lines), strict=True):
            if line.bullet and not above.bullet and is_aside(line.text, above.text):
                rows[n].doubt = (
                    f"{quote(line.text)} may be a pupil, or a note on {quote(above.text)}. If it "
                    "is a pupil, write it like the others. If not, remove the row."
                )


def _is_label(word: str) -> bool:
    """Whether a word is a column's title, such as Group, or an adult's role, and is no name."""
    known = vocabulary.kind_of(word)[0] == "other" or vocabulary.ADULT_ROLE.fullmatch(heading(word))
    return bool(known) and heading(word) not in vocabulary.LABELS_AND_NAMES


def _judge_label(row: Written, full: bool, first: bool) -> None:
    """Tells a label and its value, as in "Teacher: Mrs Jones", from a name and its note."""
    noted, label = row.noted[0], row.names[0]
    said, words = noted.words.strip("()[]"), label.split()
    known = list(map(_is_label, words))
    short = full and len(words) == 1  # Too short to be one of this list's names.
    colon, adult = noted.sign == ":", vocabulary.ADULT_NAME.match(said)
    if vocabulary.ADULT_NAME.match(label) and vocabulary.ADULT_ROLE.search(heading(said)):
        row.no_pupil = f"an adult, {quote(label)}"
        return
    if not noted.sign or not re.search(r"\w", said):
        return
    # A label such as "Red table" may have pupils after it, so its value must show that it has none.
    if (known[-1] and (adult or vocabulary.ADULT_ROLE.search(heading(words[-1])))) or (
        all(known) and said[0].isdigit()
    ):
        row.no_pupil = f"a label, {quote(label)}, and its value"
    elif short and colon and vocabulary.MARGINAL.search(said):
        row.no_pupil = "a heading or a footer"
    elif (
        any(known)
        or (said.istitle() and (short or (colon + (" " in said) + (len(words) == 1)) > 1))
        or (first and (re.search(r"\d{4}", said) or vocabulary.TITLE_WORD.search(fold(said))))
    ):
        row.doubt = (
            f"this may be a pupil called {quote(label)} with a note, or a label for {quote(said)}. "
            f"{_IN_BRACKETS} If it is a label, remove it, and give each pupil a row."
        )


def _without_comma_note(text: str, row: Written, whole: bool, turned: bool, full: bool) -> str:
    """The name less any note after a comma. A ``turned`` list has commas in its names."""
    first, *rest = [part for part in map(str.strip, text.split(",")) if part] or [""]
    parts = [part for part in rest if not SUFFIX.fullmatch(part)]
    if not parts:
        return text
    surname = whole and (" " not in first or (bool(PARTICLE.match(first)) and not first.islower()))
    aside = is_aside(parts[0], first)
    if turned and not whole and not aside:
        return text  # Several given names.
    if turned and whole:
        initials = parts[0].isupper() and sum(map(str.isalpha, parts[0])) < 3
        is_name = not aside or (surname and initials)
        unsure = not is_name and (surname or parts[0].isupper())
    else:
        # The comma is as likely to be a name's where too little of a name comes before it.
        is_name = not aside
        unsure = is_name != (surname and full)
    kept = int(is_name)
    if unsure and not any(map(str.isdigit, parts[0])):
        name = " ".join(split_name(f"{first}, {parts[0]}")) if whole else f"{first} {parts[0]}"
        row.doubt = (
            f"{quote(text)} may be {quote(first)} with a note, or {quote(name)}. {_IN_BRACKETS} "
            "If it is one name, write it given name first, with no comma."
        )
    row.note += "".join(parts[kept:])
    return ", ".join([first, *(part for part in rest if part not in parts[kept:])])


def _odd_ending(name: str) -> tuple[str, str] | None:
    """A name and its last words, if those have no capital or are a few capitals."""
    if name.istitle() or SUFFIX.fullmatch(name.rpartition(" ")[2]):
        return None
    if found := re.fullmatch(r"(.+?)[-/ ]([A-Z]{2,5})", name):
        return (found[1], found[2]) if found[1].istitle() else None
    if not is_phrase(name):
        return None
    words = name.split()
    cut = max(n for n, word in enumerate(words) if not word.islower()) + 1
    end = " ".join(words[cut:])
    return None if PARTICLE.match(end) or not end[0].islower() else (" ".join(words[:cut]), end)


def _judge_ending(row: Written, name: str, end: str, alone: bool, complete: bool) -> None:
    """Doubts an ending that few names have. The name may be ``complete`` without it."""
    if end.isupper():
        odd = complete and (len(end) > 2 or " " in name)  # "Sam TJ" has initials.
    else:
        odd = alone or " " in name or " " in end
    if odd and not row.doubt:
        text = f"{name} {end}"
        row.doubt = (
            f"{quote(text)} may be one name, or {quote(name)} with a note{', or a heading' * alone}"
            f". If it is one name, write it as {quote(f'{name} {capwords(end)}')}. {_IN_BRACKETS}"
            + f" {_AS_HEADING}"
            * alone
        )
