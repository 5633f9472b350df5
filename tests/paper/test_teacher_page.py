import pypdfium2.raw as raw
import pytest

from tests.paper.test_board_pages import printed
from tests.paper.test_layouts import boxes
from tests.pdf import MM


@pytest.mark.parametrize("flags", [[], ["--paper", "a5"], ["--large-print"]])
def test_each_name_stands_beside_its_own_box(run, flags):
    pdf, _ = printed(run, "--size", 3, *flags, roster="Ziz\nZaz\n")
    end = min(box[2] for letter, _, box in pdf.letters(0) if letter == "z")
    start = max(box[0] for letter, _, box in pdf.letters(0) if letter == "Z")
    paths = boxes(pdf.document[0], raw.FPDF_PAGEOBJ_PATH)
    frames = sorted(box for box in paths if min(box[2] - box[0], box[3] - box[1]) > 10)
    first, second = (box for box in frames if box[0] > end)  # The mascot and the table are before.
    assert 0 < first[0] - end < 4 * MM and 0 < start - second[2] < 4 * MM


@pytest.mark.parametrize(
    ("flags", "words"),
    [([], "has a bye."), (["--record"], "has a bye, and is the recorder at table 1.")],
)
def test_there_is_a_recorder_only_with_a_log(run, flags, words):
    pdf, plan = printed(run, *flags, roster="Ann\nBen\nCal\n")
    assert f"{plan['byes'][0]['pupil']} {words}" in pdf.text(0)


def roster(pupils):
    return "".join(f"Pupil{n:02} Richardson\n" for n in range(pupils))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_small_class_has_one_page(run, paper):
    pdf, _ = printed(run, "--paper", paper, roster=roster(14))
    assert pdf.text(0).split("Find your table")[1].count("Richardson") == 14


def test_a_list_on_its_own_page_is_large(run):
    pdf, _ = printed(run, roster=roster(34))
    assert pdf.text(1).startswith("Find your table") and pdf.text(1).count("Richardson") == 34
    capitals = [box[3] - box[1] for letter, _, box in pdf.letters(1) if letter == "P"]
    assert min(capitals) > 4 * MM
