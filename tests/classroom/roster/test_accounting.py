"""Every row and sheet that holds something is used, or named as left out."""

from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from printables.classroom.roster.reading import read_roster
from printables.formats.file import File
from printables.formats.tables import Row, Table

HEADER = ["Name", "Class", "Student ID"]
NAMES = [f"{a} {b}" for a in ("Ann", "Ben", "Omar", "Zoë") for b in ("Lee", "Cho", "Eck")]
CLASSES = st.lists(st.sampled_from(NAMES), min_size=2, unique=True).map(
    lambda names: [[name, f"5{'AB'[n % 2]}", str(300 + n)] for n, name in enumerate(names)]
)
CLUTTER = [[], ["Total: 9"], ["#REF!", "5A", "1"], ["Cy Dunn", "#N/A", "2"], HEADER, ["", "x"]]
SECOND = [[], ["Helpers"], ["Name", "Phone"], ["Di Prewitt", "123"]]


def table(rows, sheet="List", hidden=False):
    numbered = [Row(n, cells, n % 5 == 0) for n, cells in enumerate(rows, 1) if cells]
    return Table(sheet, numbered, hidden=hidden)


def read(*tables, **options):
    with patch("printables.classroom.roster.reading.read_tables", return_value=list(tables)):
        return read_roster(File("x", b""), **options)


@given(CLASSES, st.data())
def test_the_header_may_be_anywhere(pupils, data):
    rows = data.draw(st.permutations([HEADER, *pupils]))
    roster = read(table(rows))
    assert [p.name for p in roster.pupils] == [row[0] for row in rows if row != HEADER]
    assert sum("is hidden" in note for note in roster.notes) == sum(r != HEADER for r in rows[4::5])


@given(CLASSES, st.integers(1, 3), st.booleans())
def test_a_whole_sheet_sort_loses_nobody(pupils, width, descending):
    rows = sorted((row[:width] for row in [HEADER, *pupils]), reverse=descending)
    assert {p.name for p in read(table(rows)).pupils} == {row[0] for row in pupils}


def test_a_header_sorted_far_down_is_found():
    rows = [[f"Ann {a}{b}", "5A"] for a in "BCDFGHJK" for b in "aeiouy"]
    assert len(read(table([*rows, HEADER[:2]]), group_by="Class").pupils) == 48


@given(CLASSES, st.lists(st.sampled_from(CLUTTER), max_size=5), st.booleans(), st.data())
def test_every_row_is_a_pupil_or_skipped(pupils, clutter, second, data):
    rows = [HEADER, pupils[0], *data.draw(st.permutations(pupils[1:] + clutter)), *SECOND * second]
    roster = read(table(rows), group_by="Class")
    skipped = [row for row, _ in roster.skipped]
    assert len(set(skipped)) == len(skipped)
    rest = [row[0] for n, row in enumerate(rows[1:], 2) if row and n not in skipped]
    assert [pupil.name for pupil in roster.pupils] == rest
    assert set(rest) - {"Cy Dunn"} == {row[0] for row in pupils}
    assert {pupil.group for pupil in roster.pupils} <= {"5A", "5B", ""}


@given(CLASSES, st.lists(st.booleans(), min_size=1, max_size=3))
def test_every_other_sheet_is_named(pupils, hidden):
    others = [table([["Hello"]], f"Tab {n}", flag) for n, flag in enumerate(hidden)]
    roster = read(*others, table([HEADER, *pupils]))
    assert len(roster.pupils) == len(pupils)
    assert all(other.sheet in roster.notes[0] for other in others)
