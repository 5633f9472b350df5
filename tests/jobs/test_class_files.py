"""Two classes, or two terms, in one folder."""

from pathlib import Path

import pytest

from tests.cli.club import Club, written
from tests.jobs.test_overwrite_checks import edit, folder

CLASSES = {"5a": "Ann Lee\nBen Fox\nCy Holt\nDi Park", "5b": "Ed Li\nFlo Ng\nGus Ek\nHal Oz"}


@pytest.fixture
def command(run):
    for name, pupils in CLASSES.items():
        written(f"{name}.txt", pupils)

    def command(*args):
        result = run(*args)
        assert result.exit_code == 0, result.stderr
        return result.stderr

    return command


def fill_in(name):
    edit(Path(name), lambda rows: [rows[0], *([*r[:5], "5", "4", *r[7:]] for r in rows[1:])])


def test_two_tournaments_keep_their_own_files_all_term(command):
    def term(name):
        def step(verb, *args):
            return command("tournament", verb, f"{name}.json", *args)

        step("new", f"{name}.txt", "--size", 3)
        said = step("next")
        step("print")
        step("print", "--table", 1)
        step("change", "--join", "Ida Uys", "--join", "Jo Vu", "--now")
        step("enter", "--game=1=5", "--game=2=5", "--game=3=5")
        step("awards")
        return said

    assert "named after" not in term("5a")
    first = folder()
    assert "named after 5b.json, as in 5b-round-1.pdf" in term("5b")
    assert first.items() <= folder().items()
    usual = {name for name in first if not name.startswith("5")}
    assert len(usual) == 6 and set(folder()) - set(first) == {
        "5b.json",
        *(f"5b-{n}" for n in usual),
    }
    assert "Wrote 5b-round-2.pdf" in command("tournament", "next", "5b.json")
    assert "Wrote round-2.pdf" in command("tournament", "next", "5a.json")


def test_a_pdf_says_whose_it_is_without_its_results_file(command):
    for name in CLASSES:
        command("tournament", "new", f"{name}.json", f"{name}.txt", "--size", 3)
    command("tournament", "next", "5a.json")
    Path("round-1-results.csv").unlink()
    assert "Wrote 5b-round-1.pdf" in command("tournament", "next", "5b.json")
    assert "Wrote 5a-round-1.pdf" in command("batch", "5a.txt")


@pytest.mark.parametrize("naming", [[], ["--short-names"]])
def test_two_class_sets_keep_their_own_files(command, naming):
    def batch(name, *args):
        return command("batch", f"{name}.txt", "--size", 3, *naming, *args)

    batch("5a")
    assert "named after 5b.txt" in batch("5b")
    fill_in("round-1-results.csv")
    fill_in("5b-round-1-results.csv")
    assert "Kept round-1-results.csv" in batch("5a")
    assert "Wrote 5b-round-2.pdf" in batch("5b", "--after", "5b-round-1-results.csv")
    assert "Wrote round-2.pdf" in batch("5a", "--after", "round-1-results.csv")


def test_a_tournament_that_is_begun_again_takes_no_old_scores(run):
    stem, files = ["", "t-", "t-2-"], []
    for term in range(3):
        club = Club(run, "four.txt", "--size", 3)
        club("next")
        for name in files:
            assert "another tournament" in club("enter", name, code=1) and not club.scores
        files.append(f"{stem[term]}round-1-results.csv")
        fill_in(files[-1])
        club("enter", files[-1])
        assert len(club.scores) == 2
        Path("t.json").unlink()


def test_only_a_round_that_was_undone_keeps_a_file_with_scores(run):
    Path("out").mkdir()
    club = Club(run, "four.txt", "--size", 3)
    club("next", "-o", "out/w.pdf")
    fill_in("out/w-results.csv")
    club("undo")
    assert "Kept" in club("next", "-o", "out/w.pdf")
    Path("t.json").unlink()
    assert "filled in" in Club(run, "four.txt", "--size", 3)("next", "-o", "out/w.pdf", code=2)


def test_a_clean_folder_gets_the_same_bytes(run):
    terms = []
    for _ in range(2):
        Club(run, "four.txt", "--size", 3)("next")
        terms.append(folder())
        for name in terms[-1]:
            Path(name).unlink()
    assert terms[0] == terms[1]
