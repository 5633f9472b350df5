"""Flat pictures of neatly coloured sheets, for tests of what is done with a reading."""

import pypdfium2
from PIL import ImageDraw

from printables.game import Board
from printables.paper.model.page_map import scannable_map

_PER_MM = 6


def coloured(pdf, game, first, *, totals=None, skip=(), backwards=False):
    """The first player wins the first boxes, or the last. ``game`` has a ``page`` and a ``map``."""
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[game["page"] - 1].render(_PER_MM * 25.4 / 72).to_pil().convert("RGB")
    boxes = game["map"]["boxes"][:: -1 if backwards else 1]
    points = [box[n >= first] for n, box in enumerate(boxes) if n not in skip]
    for track, total in zip(
        game["map"]["totals"], totals or (first, len(boxes) - first), strict=True
    ):
        points += track[total]
    for x, y in points:
        ImageDraw.Draw(image).circle((x * _PER_MM, y * _PER_MM), 2.7 * _PER_MM, (40, 60, 160))
    return image


def on_page(number, size=(3, 3), paper="a4"):
    """A game of a tournament, whose JSON gives no map."""
    return {"page": number, "map": scannable_map(paper, Board(*size))._asdict()}
