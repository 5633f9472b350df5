"""One small workbook in three formats. habits.xls was written with xlwt."""

import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

from printables.errors import InputError
from printables.formats.file import File
from printables.formats.tables import Table, is_error, read_tables
from tests.support import FAULTS


def tables(data: bytes) -> list[Table]:
    return read_tables(File("book", data))


def saved(book: openpyxl.Workbook) -> bytes:
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def xlsx() -> bytes:
    book = openpyxl.Workbook()
    now = book.worksheets[0]
    now.title = "Now"
    for row in (["6A", "Ann", "#REF!"], [None, "Ben", 7], [], ["End"]):
        now.append(row)
    now.merge_cells("A1:A3")
    now.merge_cells("A4:B4")
    now.row_dimensions[2].hidden = True
    old = book.create_sheet("Old")
    old["A1"], old.sheet_state = "Cy", "hidden"
    return saved(book)


def cell(text: str, more: str = "") -> str:
    start = f'<table:table-cell office:value-type="string" {more}>'
    return f"{start}<text:p>{text}</text:p></table:table-cell>"


def ods_of(sheets: str) -> bytes:
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as package:
        package.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        package.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        package.writestr(
            "content.xml",
            '<office:document-content><style:style style:name="off" style:family="table">'
            f'<style:table-properties table:display="false"/></style:style>{sheets}'
            "</office:document-content>",
        )
    return out.getvalue()


def ods() -> bytes:
    return ods_of(
        '<table:table table:name="Now"><table:table-row>'
        + cell("6A", 'table:number-rows-spanned="3"')
        + cell("Ann")
        + cell("#REF!", 'office:string-value="" calcext:value-type="error"')
        + '</table:table-row><table:table-row table:visibility="filter">'
        + f"<table:covered-table-cell/>{cell('Ben')}{cell('7')}</table:table-row>"
        + "<table:table-row><table:covered-table-cell/></table:table-row><table:table-row>"
        + cell("End", 'table:number-columns-spanned="2" table:number-rows-spanned="1"')
        + '</table:table-row></table:table><table:table table:name="Old" table:style-name="off">'
        + f"<table:table-row>{cell('Cy')}</table:table-row></table:table>"
    )


XLS = (Path(__file__).parent / "workbooks" / "habits.xls").read_bytes()


@pytest.mark.parametrize("data", [xlsx(), ods(), XLS], ids=["xlsx", "ods", "xls"])
def test_errors_merges_and_hidden_things_arrive(data: bytes) -> None:
    now, old = tables(data)
    assert [(row.number, row.cells, row.hidden) for row in now.rows] == [
        (1, ["6A", "Ann", "#REF!"], False),
        (2, ["6A", "Ben", "7"], True),
        (4, ["End", "", ""], False),
    ]
    assert (now.hidden, old.hidden, old.sheet, old.rows[0].cells) == (False, True, "Old", ["Cy"])


def test_a_formula_with_no_value_is_an_error() -> None:
    book = openpyxl.Workbook()
    book.worksheets[0].append(["Ann", "=1+1"])
    opened = ods_of(
        f'<table:table table:name="S"><table:table-row>{cell("Ann")}'
        '<table:table-cell table:formula="of:=1+1"/></table:table-row></table:table>'
    )
    for data in (saved(book), opened):
        (table,) = tables(data)
        assert is_error(table.rows[0].cell(1))
        assert "without their values, from row 1" in table.notes[0]


def test_a_formula_that_comes_to_nothing_is_empty() -> None:
    book = openpyxl.Workbook()
    book.worksheets[0].append(["Ann", '=""'])
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved(book))) as old, zipfile.ZipFile(out, "w") as new:
        for path in old.namelist():
            new.writestr(path, old.read(path).replace(b'<c r="B1"', b'<c r="B1" t="str"'))
    (table,) = tables(out.getvalue())
    assert (table.rows[0].cell(1), table.notes) == ("", ())


def test_a_far_cell_in_an_old_workbook_is_refused() -> None:
    with pytest.raises(InputError):
        tables((FAULTS / "far.xls").read_bytes())
