import subprocess
import sys

import pytest

from printables.classroom.schedule import Game, Match, Round
from printables.errors import InputError
from printables.jobs.printing import PrintOptions
from printables.paper.documents.class_set import Selection, class_set_pdf, plan_class_set
from printables.paper.model.options import STANDARD_BOARDS, PageOptions
from printables.paper.parts.masthead import masthead
from printables.progress import unwatched
from printables.strategy.generate import easy_puzzles
from printables.strategy.solver import Solver
from printables.strategy.themes import as_puzzle, with_temptation
from tests.pdf import Pdf

NAMES = {"6A": ["Ann", "Ben", "Cal", "Dee", "Eve"], "6B": ["Fay", "Gus", "Hal", "Ida", "Jo"]}


def group_round(group, stage=0, large=(), per_page=1):
    names = NAMES[group]
    boards = [board for board in STANDARD_BOARDS for _ in range(per_page)]
    matches = [
        Match(
            table,
            [
                Game(f"R2-{group}-T{table}-{chr(65 + n)}", board, pair[n % 2], pair[1 - n % 2])
                for n, board in enumerate(boards)
            ],
            table in large,
        )
        for table, pair in enumerate((names[:2], names[2:4]), 1)
    ]
    return Round(2, group, matches, [Game("bye", boards[0], names[4], "")], stage)


def printed(rounds, printing=PrintOptions(), options=PageOptions(), **more):
    labels = {name: name for names in NAMES.values() for name in names}
    plan = plan_class_set(printing.style(), options, rounds, labels, {}, **more)
    pdf = Pdf(class_set_pdf(plan, unwatched).pdf)
    pages = {id: placed.page for id, placed in plan.page_map().items()}
    assert len(pdf) == plan.page_count
    for id, page in pages.items():
        assert id in pdf.text(page - 1)
    return pdf, pages


@pytest.mark.parametrize(("duplex", "teacher", "game"), [(False, 7, 9), (True, 10, 13)])
def test_a_groups_pages_stay_together(duplex, teacher, game):
    puzzles = easy_puzzles(1)
    pdf, pages = printed(
        [group_round("6A"), group_round("6B")],
        by_group=True,
        duplex=duplex,
        puzzles=puzzles,
        after_teacher=lambda style, group: [masthead(style, "Bracket")[0]] * (group == "6A"),
    )
    assert pages["R2-6B-T1-A"] == game
    assert "Bracket" in pdf.text(1 + duplex)
    assert "You have a bye, Eve!" in pdf.text(teacher - 1 - duplex)
    assert "Puzzle 6" in pdf.text(teacher - 1 - duplex)
    text = pdf.text(teacher)
    assert "Jo has a bye." in text
    assert "recorder" not in text
    assert all(str(puzzle.answers[0]) in text for puzzle in puzzles)


def test_only_the_chosen_tables_are_printed():
    rounds = [group_round("6A"), group_round("6B")]
    chosen = Selection(tables=[("6B", 2)], byes=[])
    pdf, pages = printed(rounds, by_group=True, selection=chosen, puzzles=easy_puzzles(1))
    assert (len(pdf), pages) == (4, {"R2-6B-T2-A": 3, "R2-6B-T2-B": 4})
    assert "R2-6B-T1-A" in pdf.text(1)
    with pytest.raises(InputError, match="nothing to print"):
        printed(rounds, selection=Selection(False, [], []))


@pytest.mark.parametrize(
    ("stage", "name"), [(2, "Final"), (4, "Semi-final"), (8, "Quarter-final"), (16, "Last 16")]
)
def test_a_knockout_round_has_its_name(stage, name):
    pdf, _ = printed([group_round("6A", stage)])
    assert all(name in pdf.text(page) and "Round" not in pdf.text(page) for page in range(5))
    assert "higher seed" in pdf.text(0)
    assert "next round: Eve." in pdf.text(0)


@pytest.mark.parametrize(("per_page", "one_page"), [(1, False), (6, False), (1, True)])
def test_one_table_in_large_print_keeps_its_games(per_page, one_page):
    pdf, pages = printed(
        [group_round("6A", large=[1], per_page=per_page)],
        PrintOptions(per_page=per_page),
        PageOptions(one_page=one_page),
    )
    assert len(pages) == 4 * per_page
    for id, page in pages.items():
        smallest = min(size for _, size, _ in pdf.letters(page - 1))
        assert (smallest >= 18) == ("T1" in id)


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize(("paper", "large"), [("a5", False), ("letter", True)])
def test_a_bye_has_one_page(language, paper, large):
    pdf, _ = printed(
        [group_round("6A")],
        PrintOptions(paper, language, large_print=large),
        selection=Selection(False, []),
        puzzles=easy_puzzles(2),
    )
    assert len(pdf) == 1
    assert "Eve" in pdf.text(0)
    assert pdf.margin(0) >= 12
    assert min(size for _, size, _ in pdf.letters(0)) >= (18 if large else 9)


def test_easy_puzzles_agree_with_the_table():
    solver = Solver(STANDARD_BOARDS[0])
    for seed in range(10):
        puzzles = easy_puzzles(seed)
        assert [puzzle.level for puzzle in puzzles] == ["easy"] * 6
        again = (as_puzzle(puzzle.position, solver) for puzzle in puzzles)
        assert puzzles == [with_temptation(puzzle, solver) for puzzle in again]


def test_easy_puzzles_need_no_numpy():
    code = (
        "import sys; from printables.strategy.generate import easy_puzzles;"
        "easy_puzzles(0); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
