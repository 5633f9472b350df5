import json
from functools import cache

import numpy as np
import pytest
from PIL import Image

from printables.game import Board
from printables.paper.model import sheet_code
from printables.paper.model.scan_layout import scan_layout
from printables.paper.model.sheet_code import SheetCode, game_digest, read_strip, strip_bits
from printables.photos.reader import read_picture
from tests.pdf import MM, Pdf
from tests.photos.simulator import STRANGERS, not_ours, simulate, simulate_odd, simulate_two
from tests.support import FROZEN, case_of, sampled

PER_MM = 6
GAME = json.loads((FROZEN / "scannable-1.json").read_text("utf-8"))["games"][1]
OWNERS = [0] * 20 + [1] * 16


def digest(game):
    return game_digest(game["game"], Board(*game["size"]), game["first"], game["second"])


@cache
def blank_page():
    page = Pdf(FROZEN / "scannable-1.pdf").document[GAME["page"] - 1]
    return page.render(scale=PER_MM / MM, grayscale=True).to_pil().convert("L")


def finished(owners=OWNERS, totals=(20, 16), extra=()):
    """The frozen 6x6 page, coloured by its frozen map. ``extra`` are points, radii and greys."""
    grey = np.array(blank_page())
    bubbles = [box[n] for box, n in zip(GAME["map"]["boxes"], owners, strict=True) if n is not None]
    bubbles += [each for n, total in enumerate(totals) for each in GAME["map"]["totals"][n][total]]
    for (x, y), radius, shade in (*((each, 2.8, 110) for each in bubbles), *extra):
        x, y, radius = x * PER_MM, y * PER_MM, radius * PER_MM
        around = np.s_[int(y - radius) : int(y + radius) + 1, int(x - radius) : int(x + radius) + 1]
        rows, columns = np.ogrid[around]
        grey[around][(columns - x) ** 2 + (rows - y) ** 2 < radius**2] = shade
    return grey


@pytest.mark.parametrize("turns", range(4))
def test_frozen_paper_is_read_any_way_up(turns):
    [reading] = read_picture(np.rot90(finished(), turns))
    assert (reading.score, reading.code.game) == ((20, 16), digest(GAME))
    assert reading.owners == tuple(("first", "second")[owner] for owner in OWNERS)


def test_the_geometry_and_the_code_of_version_1_never_change():
    frozen = json.loads((FROZEN / "scannable-1-layouts.json").read_text("utf-8"))
    assert frozen
    for name, (layout, bits) in frozen.items():
        paper, size = name.split()
        assert json.loads(json.dumps(scan_layout(paper, Board.parse(size)))) == layout
        assert read_strip(int(bits, 16)) == (SheetCode(paper, Board.parse(size), 12345), 2)


C3 = GAME["map"]["boxes"][14]
CROSS = [
    ((C3[0][0] + n / 4, C3[0][1] + n / 4 * way), 0.3, 110)
    for n in range(-16, 17)
    for way in (-1, 1)
]


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"totals": (21, 15)}, "the boxes make 20–16, but 21–15 was coloured"),
        ({"totals": (20,)}, "the second player's total is not coloured"),
        ({"extra": [(C3[1], 2.8, 110)]}, "box c3 has both bubbles coloured"),
        # In these two the totals would settle it, and must not.
        ({"owners": [*OWNERS[:14], None, *OWNERS[15:]]}, "box c3 has no bubble coloured"),
        ({"extra": [(C3[0], 2.8, 190)]}, "box c3 has a faint or rubbed-out mark"),
        ({"extra": CROSS}, "box c3 seems to be crossed out"),
        ({"extra": [(C3[1], 4, 255)]}, "box c3 is hidden"),
        ({"extra": [(GAME["map"]["dots"][8], 5, 200)]}, "covers the sheet near dot b2"),
    ],
)
def test_what_is_wrong_is_said(changes, problem):
    [reading] = read_picture(finished(**changes), draw=True)
    assert reading.score is None and problem in reading.problems[0] and reading.drawing


def test_poor_pictures_say_what_to_do():
    assert "too dark" in read_picture(finished() // 8)[0].problems[0]
    assert "only part" in read_picture(finished()[:, :700])[0].problems[0]
    small = np.array(Image.fromarray(finished()).reduce(4))
    [reading] = read_picture(small)
    assert reading.score is None and reading.problems


def test_a_newer_code_is_recognised():
    bits = strip_bits(SheetCode("a4", Board(3, 3), 7, sheet_code.VERSION + 1), 0)
    assert read_strip(int("".join("01"[bit] for bit in bits), 2))[0].version == 2


@pytest.mark.parametrize("seed", sampled(range(6), 2))
@pytest.mark.parametrize("camera", ["phone", "scan"])
def test_simulated_sheets_are_read(camera, seed):
    shot = simulate(seed, camera, habit="colouring")
    [reading] = read_picture(shot.grey)
    assert (reading.score, reading.code.game) == (shot.truth, digest(shot.game))


@pytest.mark.parametrize("seed", [case_of(seed, usual=seed < 4) for seed in range(16)])
def test_a_mistake_is_never_read_wrongly(seed):
    shot = simulate(seed, ["bad", "phone", "bilevel", "scan"][seed % 4], "any")
    [reading] = read_picture(shot.grey)
    assert reading.code.game == digest(shot.game)
    assert reading.score == (None if reading.problems else shot.truth)


@pytest.mark.parametrize("turns", range(4))
def test_a_mirror_image_is_read_any_way_up(turns):
    [reading] = read_picture(np.rot90(finished()[:, ::-1], turns))
    assert (reading.score, reading.code.game) == ((20, 16), digest(GAME))


@pytest.mark.parametrize("axis", [0, 1], ids=["down", "across"])
@pytest.mark.parametrize(("width", "light"), [(1, 0.6), (6, 0)])
def test_streaks_through_bubbles_and_targets_are_taken_out(axis, width, light):
    grey = finished()
    for point in (C3[1], scan_layout("a4", Board(6, 6)).targets[0]):
        start = round(point[axis] * PER_MM) - width // 2
        streak = (grey.T if axis else grey)[:, start : start + width]
        streak[:] = streak * light
    assert [each.score for each in read_picture(grey)] == [(20, 16)]


def test_a_streak_that_hides_a_mark_is_named():
    grey = finished([*OWNERS[:14], None, *OWNERS[15:]], extra=[(C3[0], 1, 0)])
    middle = round(C3[0][0] * PER_MM)
    grey[:, middle - 8 : middle + 8] = 0
    [reading] = read_picture(grey)
    assert reading.score is None and "streak from the scanner" in reading.problems[0]


@pytest.mark.parametrize(
    ("name", "score", "words"),
    [
        ("mirrored", (6, 3), ""),
        ("streak", (6, 3), ""),
        ("marker", None, "the pen is too thick"),
        ("circled", None, "fill the bubbles in"),
    ],
)
def test_pictures_that_were_once_misjudged(name, score, words):
    [reading] = read_picture(np.array(Image.open(FROZEN.parent / "faults" / f"{name}.jpg")))
    assert reading.score == score and words in "; ".join(reading.problems)


@pytest.mark.parametrize("seed", sampled(range(4), 1))
@pytest.mark.parametrize(
    ("oddity", "words"),
    [("mirrored", None), ("streaked", None), ("marker", "pen is"), ("circling", "fill the")],
)
def test_an_oddity_is_read_or_named(oddity, words, seed):
    shot = simulate_odd(seed, oddity)
    [reading] = read_picture(shot.grey)
    assert reading.score == (None if words else shot.truth)
    assert (words or "") in "; ".join(reading.problems)


def test_two_sheets_in_one_picture():
    shots = simulate_two(1, "phone", None, pixels=3000)
    read = {reading.code.game: reading.score for reading in read_picture(shots[0].grey)}
    assert read == {digest(shot.game): shot.truth for shot in shots}
    page = finished()
    assert [each.score for each in read_picture(np.hstack([page, page]))] == [(20, 16)] * 2


def test_other_pictures_are_not_ours():
    noise = np.random.default_rng(0).integers(0, 256, (900, 700), np.uint8)
    plain = [noise, np.zeros((500, 500), np.uint8), np.full((1, 9000), 255, np.uint8)]
    for picture in (*plain, *(not_ours(1, kind) for kind in STRANGERS)):
        assert read_picture(picture) == []
