import subprocess
import sys

import pytest

from printables.classroom.draw import draw_round
from printables.classroom.model import Bye, Game, Seeding, Settings, Table, Tournament
from printables.classroom.names import Person
from printables.errors import InputError
from printables.jobs.class_sets import published
from printables.jobs.printing import PrintOptions
from printables.paper.model.options import STANDARD_BOARDS, PageOptions, Selection
from printables.strategy.generate import easy_puzzles
from printables.strategy.solver import Solver
from printables.strategy.themes import as_puzzle, with_temptation
from tests.pdf import Pdf

NAMES = {"6A": ["Ann", "Ben", "Cal", "Dee", "Eve"], "6B": ["Fay", "Gus", "Hal", "Ida", "Jo"]}


def second_round(*groups, large=(), per_page=1, duplex=False):
    """A tournament in which each of these groups has two tables and a bye."""
    tournament = Tournament.empty(Settings([*STANDARD_BOARDS], per_page=per_page, duplex=duplex))
    round = tournament.new_round(2)
    tournament.rounds.append(round)
    for group in groups:
        pupils = tournament.enrol((Person(name, "", group) for name in NAMES[group]), listed=True)
        for table, pair in enumerate((pupils[:2], pupils[2:4]), 1):
            pair[0].large_print = table in large
            games = [
                Game(f"R2-{group}-T{table}-{chr(65 + n)}", board, pair[n % 2].id, pair[~n % 2].id)
                for n, board in enumerate(round.boards)
            ]
            round.tables.append(Table(table, games, group))
        round.byes.append(Bye(pupils[4].id, group))
    return tournament


def printed(tournament, printing=PrintOptions(), options=PageOptions(), **more):
    sections = tournament.rounds[-1].sections()
    plan = published(printing.style(options), tournament, sections, tournament.names(), **more)
    pdf = Pdf(printing.pdf(plan))
    pages = {id: placed.page for id, placed in plan.games.items()}
    for id, page in pages.items():
        assert id in pdf.text(page - 1)
    return pdf, pages


@pytest.mark.parametrize(("duplex", "teacher", "game"), [(False, 7, 9), (True, 10, 13)])
def test_a_groups_pages_stay_together(duplex, teacher, game):
    puzzles = easy_puzzles(1)
    tournament = second_round("6A", "6B", duplex=duplex)
    tournament.rounds[0].knockout, tournament.seedings = True, [Seeding([1, 2, 3, 4, 5], "6A")]
    pdf, pages = printed(tournament, PrintOptions(duplex=duplex), by_group=True, puzzles=puzzles)
    assert pages["R2-6B-T1-A"] == game
    assert "Champion" in pdf.text(1 + duplex)
    assert "You have a bye, Eve!" in pdf.text(teacher - 1 - duplex)
    assert "You are A." in pdf.text(teacher - 1 - duplex)
    text = pdf.text(teacher)
    assert "next round: Jo." in text
    assert "recorder" not in text
    assert all(str(puzzle.answers[0]) in text for puzzle in puzzles)


def test_only_the_chosen_tables_are_printed():
    tournament = second_round("6A", "6B")
    chosen = Selection(tables=["R2-6B-T2"], byes=[])
    pdf, pages = printed(tournament, by_group=True, selection=chosen, puzzles=easy_puzzles(1))
    assert (len(pdf), pages) == (4, {"R2-6B-T2-A": 3, "R2-6B-T2-B": 4})
    assert "R2-6B-T1-A" in pdf.text(1)
    with pytest.raises(InputError, match="nothing to print"):
        printed(tournament, selection=Selection(False, [], []))


@pytest.mark.parametrize(
    ("stage", "name"), [(2, "Final"), (4, "Semi-final"), (8, "Quarter-final"), (16, "Last 16")]
)
def test_a_knockout_round_has_its_name(stage, name):
    tournament = Tournament.empty(Settings([*STANDARD_BOARDS]))
    size = stage - (stage > 2)  # One short, so that the best seed has a bye.
    tournament.enrol((Person(f"Pupil{n}", "") for n in range(size)), listed=True)
    draw_round(tournament, set(), size)
    pdf, pages = printed(tournament)
    for page in 1, *pages.values():
        assert name in pdf.text(page - 1) and "Round" not in pdf.text(page - 1)
    assert "higher seed" in pdf.text(0)
    for bye in tournament.rounds[0].byes:
        assert f"next round: {tournament.names()[bye.pupil]}." in pdf.text(0)
    assert len(tournament.rounds[0].byes) == stage - size


@pytest.mark.parametrize(("per_page", "one_page"), [(1, False), (6, False), (1, True)])
def test_one_table_in_large_print_keeps_its_games(per_page, one_page):
    pdf, pages = printed(
        second_round("6A", large=[1], per_page=per_page),
        options=PageOptions(per_page=per_page, one_page=one_page),
    )
    assert len(pages) == 4 * per_page
    for id, page in pages.items():
        smallest = min(size for _, size, _ in pdf.letters(page - 1))
        assert (smallest >= 18) == ("T1" in id)


@pytest.mark.parametrize("language", ["en", "es", "fr", "de"])
@pytest.mark.parametrize(("paper", "large"), [("a5", False), ("letter", True)])
def test_a_bye_has_one_page(language, paper, large):
    pdf, _ = printed(
        second_round("6A"),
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
