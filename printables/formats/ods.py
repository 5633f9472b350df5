"""OpenDocument spreadsheets, which store the text that each cell shows."""

from typing import IO
from xml.parsers import expat

from printables.formats.cells import UNCALCULATED, Merge, Sheet, cell_text, raised

_LAST_ROW = 1 << 20
_CELLS = "table:table-cell", "table:covered-table-cell"
_SPACES = "text:s", "text:tab", "text:line-break"


class OdsReader:
    def __init__(self, as_shown: bool) -> None:
        self._as_shown, self._sheets = as_shown, list[Sheet]()
        self._style, self._hidden, self._positions = "", set[str](), dict[str, str]()
        self._rows = self._columns = range(0)
        self._cell: dict[str, str] = {}
        self._text: list[str] | None = None
        self._open: list[tuple[str, str]] = []  # The tags within a cell, each with its position.

    def read(self, content: IO[bytes]) -> list[Sheet]:
        parser = expat.ParserCreate()
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._add
        parser.ParseFile(content)
        return self._sheets

    def _start(self, tag: str, given: dict[str, str]) -> None:
        if self._open:
            self._open.append((tag, self._positions.get(given.get("text:style-name", ""), "")))
            if tag == "text:p" and len(self._open) == 2:
                self._text = [] if self._text is None else [*self._text, "\n"]
            self._add(" " * (tag in _SPACES))
        elif tag in _CELLS:
            left, self._cell, self._text, self._open = self._columns.stop, given, None, [(tag, "")]
            self._columns = range(left, left + int(given.get("table:number-columns-repeated", 1)))
            if span := int(given.get("table:number-rows-spanned", 0)):
                top = self._rows.start
                self._sheets[-1].merges.append(Merge(range(top, top + span), left))
        elif tag == "table:table-row":
            top, self._columns = self._rows.stop, range(0)
            self._rows = range(top, top + int(given.get("table:number-rows-repeated", 1)))
            if given.get("table:visibility", "visible") != "visible":
                self._sheets[-1].hidden_rows.update(range(top, min(self._rows.stop, _LAST_ROW)))
        elif tag == "table:table":
            hidden, self._rows = given.get("table:style-name") in self._hidden, range(0)
            self._sheets.append(Sheet(given.get("table:name", ""), hidden))
        elif tag == "style:style":
            self._style = given.get("style:name", "")
        elif given.get("table:display") == "false":
            self._hidden.add(self._style)
        elif not (position := given.get("style:text-position", "0")).startswith("0"):
            down = position.startswith(("sub", "-"))
            self._positions[self._style] = "subscript" if down else "superscript"

    def _add(self, text: str) -> None:
        if self._open[1:] and self._open[1][0] == "text:p" and self._text is not None:
            self._text.append(raised(text, self._open[-1][1]) if self._as_shown else text)

    def _end(self, tag: str) -> None:
        if self._open and self._open.pop() and not self._open and (text := self._value()):
            sheet = self._sheets[-1]
            sheet.put(self._rows[-1], self._columns[-1], text)  # Refuses too many, before any.
            for row in self._rows:
                for column in self._columns:
                    sheet.put(row, column, text)

    def _value(self) -> str:
        cell, text = self._cell, "".join(self._text or ())
        if "table:formula" in cell and self._text is None and "office:value-type" not in cell:
            return UNCALCULATED
        if cell.get("calcext:value-type") == "error" or (self._as_shown and text):
            return text or "#VALUE!"
        if "office:value" in cell:
            return cell_text(float(cell["office:value"]))
        return cell.get("office:date-value") or text or cell.get("office:string-value", "")
