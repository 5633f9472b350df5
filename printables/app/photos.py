"""Photos of finished sheets. The browser decodes them, and brings back what was read of each."""

from typing import Any

import numpy as np

from printables.app.request import Reply, Request
from printables.game import Board
from printables.jobs.scan.games import games_in
from printables.jobs.scan.pile import Pile, Seen
from printables.paper.model.sheet_code import SheetCode
from printables.photos import Reading, embedded
from printables.photos.pixels import Grey
from printables.photos.reader import read_picture


def read(request: Request) -> Reply:
    grey = np.frombuffer(request.args["grey"], np.uint8)
    return _read(grey.reshape(-1, request.args["width"]))


def pdf_pages(request: Request) -> Reply:
    return Reply({"pages": embedded.count_pages(request.file("pdf").data)})


def pdf_page(request: Request) -> Reply:
    """The readings of a PDF's page, or a JPEG for the browser to decode."""
    picture = embedded.page_picture(request.file("pdf").data, request.args["page"])
    return Reply({"jpeg": picture}) if isinstance(picture, bytes) else _read(picture)


def _read(grey: Grey) -> Reply:
    readings = read_picture(grey, draw=True)
    drawings = [each.drawing and each.drawing._asdict() for each in readings]
    return Reply({"readings": list(map(_plain, readings)), "drawings": drawings})


def _plain(reading: Reading) -> list[Any]:
    code = reading.code
    fields = code and [code.paper, code.board.rows, code.board.columns, code.game, code.version]
    return [fields, reading.problems, reading.owners, reading.totals]


def _reading(plain: list[Any]) -> Reading:
    fields, problems, owners, (first, second) = plain
    code = fields and SheetCode(fields[0], Board(*fields[1:3]), *fields[3:])
    return Reading(code, tuple(problems), tuple(owners), (first, second))


def pile_of(request: Request) -> Pile:
    pictures = (
        Seen(p["source"], p["page"], p["pages"], list(map(_reading, p["readings"])), p["fault"])
        for p in request.args["pictures"]
    )
    return Pile(games_in(request.file("class")), pictures)


def shown(pile: Pile) -> list[dict[str, Any]]:
    return [
        {
            "game": sheet.game and sheet.game.id,
            "verdict": sheet.verdict,
            "title": sheet.title,
            "place": sheet.seen.place,
            "problem": "; ".join(sheet.problems),
            "picture": sheet.picture,
            "index": sheet.index,
        }
        for sheet in pile.sheets
    ]
