"""Photos of finished sheets. The browser decodes them, and brings back what was read of each."""

from collections.abc import Sequence
from typing import Any, TypedDict

import numpy as np

from printables.app.class_view import PileSheet, SeenPicture
from printables.app.request import NamedBytes, Reply, Request, as_file
from printables.formats.file import File
from printables.game import Board
from printables.jobs.scan.games import games_in
from printables.jobs.scan.pile import Pile, Seen
from printables.notes import Note, report
from printables.paper.model.sheet_code import SheetCode
from printables.photos import Reading
from printables.photos.pixels import Grey
from printables.photos.reader import read_picture


class GreyPicture(TypedDict):
    grey: bytes
    width: int


class ScannedPdf(TypedDict):
    pdf: NamedBytes


class ScannedPage(ScannedPdf):
    page: int


class SheetDrawing(TypedDict):
    width: int
    height: int
    data: bytes  # Greys, deflated.


class Readings(TypedDict):
    readings: list[object]  # The browser only hands them back.
    drawings: list[SheetDrawing | None]


def read(request: Request[GreyPicture]) -> Reply[Readings]:
    grey = np.frombuffer(request.args["grey"], np.uint8)
    return _read(grey.reshape(-1, request.args["width"]))


def pdf_pages(request: Request[ScannedPdf]) -> Reply[int]:
    from printables.photos import pdf_files  # PDFium is large, and photos do not need it.

    return Reply(pdf_files.count_pages(as_file(request.args["pdf"]).data))


def pdf_page(request: Request[ScannedPage]) -> Reply[Readings]:
    from printables.photos import pdf_files

    return _read(pdf_files.grey_page(as_file(request.args["pdf"]).data, request.args["page"]))


def _read(grey: Grey) -> Reply[Readings]:
    readings = read_picture(grey, draw=True)
    drawings = [
        SheetDrawing(width=each.width, height=each.height, data=each.data) if each else None
        for each in (reading.drawing for reading in readings)
    ]
    return Reply({"readings": list(map(_plain, readings)), "drawings": drawings})


def _plain(reading: Reading) -> object:
    code = reading.code
    fields = code and [code.paper, code.board.rows, code.board.columns, code.game, code.version]
    return [fields, reading.problems, reading.owners, reading.totals]


def _reading(plain: Any) -> Reading:
    fields, problems, owners, (first, second) = plain
    code = fields and SheetCode(fields[0], Board(*fields[1:3]), *fields[3:])
    return Reading(code, tuple(problems), tuple(owners), (first, second))


def pile_of(file: File, pictures: Sequence[SeenPicture]) -> Pile:
    seen = (
        Seen(p["source"], p["page"], p["pages"], list(map(_reading, p["readings"])), p["fault"])
        for p in pictures
    )
    return Pile(games_in(file), seen)


def pile_notes(pile: Pile) -> list[Note]:
    below = " What was left out is listed below the scores." * bool(pile.having("unknown"))
    return [report(pile.summary + below)]


def shown(pile: Pile) -> list[PileSheet]:
    return [
        {
            "game": sheet.game.id if sheet.game else None,
            "verdict": sheet.verdict,
            "title": sheet.title,
            "place": sheet.seen.place,
            "problem": "; ".join(sheet.problems),
            "picture": sheet.picture,
            "index": sheet.index,
        }
        for sheet in pile.sheets
    ]
