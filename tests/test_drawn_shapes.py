"""A shape reads as it looks, however it was drawn."""

import io

import pytest
from openpyxl import Workbook

from printables import Board, InputError, verify
from printables.formats.file import File
from printables.formats.shape_files import read_shape

PLUS = Board(3, 3, gaps=(0, 2, 6, 8))
RING = Board(3, 3, gaps=(4,))
STRIPS = Board(3, 2, gaps=(2, 3))


@pytest.mark.parametrize(
    ("drawing", "board"),
    [
        (" X \nXXX\n X \n", PLUS),
        ("\n   x\r\n  xxx\r\n   x\r\n\r\n", PLUS),
        ("\xa0X\n×××\n\xa0X", PLUS),
        ("  X\nX X X\n  X", PLUS),
        (" X /XXX/ X ", PLUS),
        (".X. / XXX / .X.", PLUS),
        (" .X.\nXXX\t\n.X.  ", PLUS),
        (",X,\nX,X,X\n,X,\n", PLUS),
        ('Our plus;;;\n;;;\n;"";"X";\n;X;X;X\n;;X\n;;;', PLUS),
        ("\tX\nX\tX\tX\n\tX", PLUS),
        ("Class 3/4's box\n\n.X.\nXXX\n.X.", PLUS),
        (".X.,\nXXX,\n.X.,", PLUS),
        ("XXX\n\nX.X\n\nXXX\n", RING),
        ("XXX\nX X\nXXX", RING),
        ("X X X\nX . X\nX X X", RING),
        ("X X X\nX   X\nX X X", RING),
        ("…X…\nXXXXXXX", Board(2, 7, gaps=(0, 1, 2, 4, 5, 6))),
        ("XX\n.\nXX", STRIPS),
        ("XX//XX", STRIPS),
        ("X,X\n,\nX,X", STRIPS),
        ("Ice cream", Board(3, 5, gaps=(0, 4))),
    ],
)
def test_a_drawing_reads_as_it_looks(drawing, board):
    assert read_shape(File("mine.txt", drawing.encode())) == board == Board.shaped(drawing)


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        ("XX\nXX\n\nXX", "Row 3 of the shape is empty"),
        ("XOX\nXXX", "Row 1 of the shape has 'O'"),
        ("Title\nXXX\nXCX", "Row 3 of the shape has 'C'"),
        ("XXX,X.X,XXX", "'XXX' in one cell"),
        ("XXX/ XX", "a space after each /"),
        ("dragon", "choose one of fish"),
        ("", "no boxes"),
        ("X\n" * 26, "26 by 1"),
        pytest.param("XXXXXXXXX\n" * 20_000, "100,000 characters", id="long"),
        pytest.param("XXXXXXXXX\n" * 200_000, "over 1 MB", id="huge"),
    ],
)
def test_what_is_unclear_or_huge_is_refused_with_its_cause(drawing, cause):
    with pytest.raises(InputError, match=f"mine.txt.*{cause}"):
        read_shape(File("mine.txt", drawing.encode()))


@pytest.mark.parametrize(
    ("cells", "board"), [("C3 B4 C4 D4 C5", PLUS), ("A3 B3 A5 B5", STRIPS), ("B2 B3", Board(2, 1))]
)
def test_a_workbook(cells, board):
    book, data = Workbook(), io.BytesIO()
    book.active["A1"] = "My shape"
    for cell in cells.split():
        book.active[cell] = "x"
    book.save(data)
    assert read_shape(File("mine.xlsx", data.getvalue())) == board


def test_a_record_and_the_command_line_read_them_too(run, tmp_path):
    [game] = verify("Shape: X X X / X . X / X X X\nScore: 5-3")
    assert (game.verdict, game.size) == ("adds-up", RING)
    (tmp_path / "grid.csv").write_text(",X,\nX,X,X\n,X,\n")
    for shape, claim in ("grid.csv", "3-2"), ("Ice cream", "7-6"), ("…X…/XXXXXXX", "4-4"):
        assert run("score", "--shape", shape, "--claim", claim).exit_code == 0
