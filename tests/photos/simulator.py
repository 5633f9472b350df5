"""Seeded pictures of finished sheets, made with no knowledge of the reader."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2

from printables.formats.file import File
from printables.game import Board
from printables.jobs.batch import print_class_set
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import PageOptions
from tests.photos.camera import mirrored, photograph, streaked
from tests.photos.marking import MISTAKES, Page, mark_page

# One thread, as the benchmark has a process on every core.
cv2.setNumThreads(1)

SIZES = (
    *[(3, 3), (6, 6)] * 12,
    *[(side, side) for side in (2, 4, 5, 7, 8, 8)],
    *[(2, 8), (8, 2), (3, 5), (6, 4), (5, 7), (8, 7)],
)
STRANGERS = ("ordinary sheet", "teacher's page", "clutter")
ODDITIES = ("mirrored", "streaked", "marker", "circling")
_ROSTER = File("class.txt", "Amara\nBen\nMia\nMax\nWilliam\nÍde\n".encode())


class Shot(NamedTuple):
    grey: np.ndarray
    game: dict  # As in ``batch --scannable --json``.
    truth: tuple[int, int]
    mistakes: list[str]
    habits: str  # Such as "biro, ticks + felt pen, colouring".


def render(pdf, number, pixels=2000):
    """A page, counted from 1, finely enough for a picture that is ``pixels`` long."""
    scale = max(6, pixels / 333)
    with pypdfium2.PdfDocument(pdf) as document:
        bitmap = document[number - 1].render(scale * 25.4 / 72, grayscale=True)
        return Page(np.array(bitmap.to_pil().convert("L")), scale)


@lru_cache(maxsize=128)
def class_set(size, paper="a4", scannable=True):
    """The PDF and the JSON games of one round."""
    outcome = print_class_set(
        _ROSTER,
        boards=[Board(*size)],
        page=PageOptions(scannable=scannable),
        printing=PrintOptions(paper),
        output="class.pdf",
    )
    return outcome.files["class.pdf"], outcome.data["games"]


_rendered = lru_cache(maxsize=96)(render)


def shoot(pdf, game, score=None, *, seed=0, camera="phone", mistake=None, pixels=2000, **hands):
    """Finish and photograph one game of a PDF. ``hands`` may fix the ``pen`` and the ``habit``."""
    return shoot_together(
        pdf, [game], [score], seed=seed, camera=camera, mistake=mistake, pixels=pixels, **hands
    )[0]


def shoot_together(
    pdf, games, scores=None, *, seed=0, camera="phone", mistake=None, pixels=2000, **hands
):
    """A shot for each game, all of which have the same picture."""
    rng = np.random.default_rng([seed, 1])
    sheets = []
    for game, score in zip(games, scores or [None] * len(games), strict=True):
        mistakes = [mistake] if mistake else []
        if mistake == "any":
            names = [each for each in MISTAKES if score is None or each != "unfinished"]
            mistakes = rng.choice(names, 1 + (rng.random() < 0.3), replace=False).tolist()
        page = _rendered(pdf, game["page"], pixels)
        sheets.append((game, mark_page(page, game, rng, mistakes, score, **hands), mistakes))
    grey = photograph([marked.page for _, marked, _ in sheets], rng, camera, pixels)
    return [Shot(grey, game, each.truth, mistakes, each.habits) for game, each, mistakes in sheets]


def _chosen(seed, sizes, paper):
    rng = np.random.default_rng([seed, 0])
    size, usual = sizes[rng.integers(len(sizes))], ("a4", "letter")[rng.integers(2)]
    pdf, games = class_set(tuple(size), paper or usual)
    return pdf, [games[n] for n in rng.permutation(len(games))]


def simulate(seed, camera="phone", mistake=None, sizes=SIZES, paper=None, pixels=2000, **hands):
    """``mistake`` is one of ``MISTAKES`` or "any". The seed picks one (rows, columns) size."""
    pdf, games = _chosen(seed, sizes, paper)
    return shoot(pdf, games[0], seed=seed, camera=camera, mistake=mistake, pixels=pixels, **hands)


def simulate_odd(seed, oddity, mistake=None, sizes=SIZES):
    """A shot with one of ``ODDITIES``, by a phone or a copier."""
    camera = "scan" if oddity == "streaked" or seed % 2 else "phone"
    hands = {"marker": {"pen": "marker"}, "circling": {"habit": "circling"}}.get(oddity, {})
    shot = simulate(seed, camera, mistake, sizes, **hands)
    if hands:
        return shot
    spoil = {"mirrored": mirrored, "streaked": streaked}[oddity]
    return shot._replace(grey=spoil(shot.grey, np.random.default_rng([seed, 4])))


def simulate_two(seed, camera="phone", mistake=None, sizes=SIZES, paper=None, pixels=2000):
    """Two games' shots, which share one picture."""
    pdf, games = _chosen(seed, sizes, paper)
    return shoot_together(pdf, games[:2], seed=seed, camera=camera, mistake=mistake, pixels=pixels)


def not_ours(seed, kind="ordinary sheet", camera="phone", pixels=2000):
    """A picture with no scannable sheet in it. ``kind`` is one of ``STRANGERS``."""
    if kind not in STRANGERS:
        raise ValueError(f"{kind} is not among {STRANGERS}")
    rng = np.random.default_rng([seed, 2])
    if kind == "clutter":
        return photograph([], rng, "phone", pixels)
    pdf, games = class_set(SIZES[seed % 2], scannable=kind == "teacher's page")
    number = 1 if kind == "teacher's page" else games[0]["page"]
    return photograph([_rendered(pdf, number, pixels)], rng, camera, pixels)
