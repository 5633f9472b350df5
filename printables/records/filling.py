"""A copy of a results file with more scores in it."""

from collections.abc import Mapping, Sequence

from printables.formats.tables import Table, to_csv
from printables.game import Score
from printables.records.results import find_headers

Place = tuple[str, str]  # A record's source and place.


def filled_in(tables: Sequence[Table], source: str, scores: Mapping[Place, Score]) -> bytes:
    """Every row and column is kept. A workbook's sheets of results follow one another."""
    tables = [table for table in tables if table.rows]
    rows: list[list[str]] = []
    for table in tables:
        if not (headers := find_headers(table, source)):
            continue
        where = f"{source} [{table.sheet}]" if len(tables) > 1 else source
        header, above = next(iter(headers.values())), len(rows)
        for row in table.rows:
            header = headers.get(row.number, header)
            # Writing puts back the apostrophe that keeps a cell from being a formula.
            cells = [row.cell(n) if cell[:1] == "'" else cell for n, cell in enumerate(row.cells)]
            if score := scores.get((where, f"row {row.number}")):
                cells += [""] * (len(header.row.cells) - len(cells))
                for title, boxes in zip(("first_score", "second_score"), score, strict=True):
                    cells[header.columns[title]] = str(boxes)
            rows += [[]] * (above + row.number - 1 - len(rows))
            rows.append(cells)
    return to_csv(rows)
