import re
from functools import partial
from itertools import combinations

import pytest

from printables.classroom.awards import Award, Feat
from printables.classroom.model import Seeding
from printables.classroom.standings import rank
from printables.jobs.printing import PrintOptions
from printables.jobs.standings import leaders, standings_file
from printables.paper.documents.bracket import bracket_pages
from printables.paper.documents.certificates import certificates
from printables.paper.layout.publication import publish
from printables.paper.model.marks import Text, leaves
from printables.paper.model.options import PAPERS, PageOptions
from printables.wording import LANGUAGES
from tests.classroom.terms import ARABIC, LONG, game, imported, knockout, term
from tests.pdf import Pdf
from tests.support import sampled

NAMES = [LONG, ARABIC, *(f"Pupil{n}" for n in range(2000))]
NO_FONT = "\U00013000"


def texts(page):
    return [mark for mark in leaves(page) if isinstance(mark, Text)]


def bracket(style, tree):
    return [each.page for each in bracket_pages(style, tree)]


def awarded(printing, given, names, title=""):
    document = partial(certificates, awards=given, printed=names)
    printed = publish(printing.style(PageOptions(title)), document, "Certificate")
    return Pdf(printing.pdf(printed)), str(printed.notes)


def words(page):
    return [" ".join(mark.lines) for mark in texts(page)]


def written(tournament, output, top=None, **options):
    table, names = leaders(rank(tournament), top), tournament.names()
    return standings_file(tournament, table, names, output, PrintOptions(), **options)[0]


def chart(tournament, **options):
    return Pdf(written(tournament, "a.pdf", **options))


def test_the_wall_chart_shames_nobody():
    rows = [game(1, "Al", "Bo", (9, 0)), game(2, "Al", "Bo", None, "unplayed")]
    wall, own = (chart(imported(rows), title="Cup", teacher=t).text(0) for t in (False, True))
    assert wall.startswith("Cup") and "After round 1" in wall and "a tie is ½" in wall
    assert not re.search(r"-\d|Lost|Rivals", wall)
    assert "2 Bo 0 0 0 1 0 1 -9" in own and "Rivals' points: the points of" in own


def test_the_poster_ranks_ten_and_lists_the_rest_by_name():
    winners = [f"Winner{letter}" for letter in "NMLKJIHGFEDCBA"]  # The best first.
    rows = [game(1, name, f"Émile{name[-1]}", (36 - n, n)) for n, name in enumerate(winners)]
    pdf = chart(imported(rows))
    ranked, others = pdf.text(0).split("Also playing, from A to Z")
    assert len(pdf) == 1
    assert re.findall(r"(\w+) Points: 1 (\d)", ranked) == [
        ("WinnerM", "2"),
        ("WinnerN", "1"),
        ("WinnerL", "3"),
    ]
    listed = re.findall(r"(\d+) (\w+) \.+ 1", ranked)
    assert listed == [(str(n), name) for n, name in enumerate(winners, 1)][3:10]
    rest = [f"Émile{letter}" for letter in "ABCDEFGHIJKLMN"] + sorted(winners[10:])
    assert re.findall(r"• (\w+)", others) == rest


@pytest.mark.parametrize(
    ("pupils", "ranked"), [(2, 1), (3, 1), (4, 2), (5, 3), (7, 3), (10, 5), (11, 5), (21, 10)]
)
def test_the_poster_does_not_show_who_is_last(pupils, ranked):
    names = [f"Child{letter}" for letter in "ZYXWVUTSRQPONMLKJIHGF"[:pupils]]  # The best first.
    rows = [game(1, a, b, (5, 4)) for a, b in combinations(names, 2)]
    rows += [game(2, names[-1], names[0], (18, 18))]  # Even the last has half a point.
    others = chart(imported(rows)).text(0).split("Also playing, from A to Z")[1]
    assert re.findall(r"• (\w+)", others) == sorted(names[ranked:])


@pytest.mark.parametrize(("paper", "large"), [("a4", False), ("a5", True)])
def test_the_teachers_copy_has_every_column_on_any_paper(paper, large):
    tournament = imported(term(NAMES[2:5], 14))
    printing, table = PrintOptions(paper, large_print=large), rank(tournament)
    data, _ = standings_file(tournament, table, tournament.names(), "a.pdf", printing, teacher=True)
    text = " ".join(map((pdf := Pdf(data)).text, range(len(pdf))))
    assert text.count("Round") == 14 and text.count("Pupil0") == text.count("Pupil2") > 2


def test_a_crowded_step_is_listed_under_the_podium():
    text = chart(imported([game(1, f"Won{n}", f"Lost{n}", (5, 4)) for n in range(13)])).text(0)
    assert "13 share this place" in text and len(re.findall(r"1 Won\d+ \.", text)) == 13


def test_nobody_is_ranked_without_a_point():
    text = chart(imported([], {"Bo": "", "Al": ""})).text(0)
    assert "Our players, from A to Z • Al • Bo" in text and "Points" not in text


@pytest.mark.parametrize("language", sampled(LANGUAGES, 1))
@pytest.mark.parametrize(("paper", "large"), [("letter", False), ("a5", False), ("a4", True)])
@pytest.mark.parametrize(("pupils", "rounds"), [(2, 1), (7, 1), (28, 4), (300, 1)])
def test_the_poster_names_everybody_once(language, paper, large, pupils, rounds):
    tournament = imported(term([LONG, *NAMES[2 : pupils + 1]], rounds))
    printing = PrintOptions(paper, language, large_print=large)
    pdf = Pdf(
        standings_file(tournament, rank(tournament), tournament.names(), "a.pdf", printing)[0]
    )
    found = re.findall(r"Pupil\d+", " ".join(map(pdf.text, range(len(pdf)))))
    assert sorted(found) == sorted(NAMES[2 : pupils + 1])
    assert pdf.margin(0) >= 12 and (len(pdf) == 1 or large or pupils > 28)


def test_a_missing_result_is_one_question_mark():
    rows = [game(1, "Al", "Bo", (9, 0)), game(1, "Al", "Bo", None, "unplayed")]
    assert "Al 9–0, ? Bo 0–9, ?" in chart(imported(rows), teacher=True).text(1)


def test_a_title_keeps_what_can_be_printed():
    title = f"Leo's cup {NO_FONT}"
    style = PrintOptions().style(PageOptions(title))
    tournament = imported([game(1, "Al", "Bo", (9, 0))])
    for teacher in False, True:
        assert chart(tournament, title=title, teacher=teacher).text(0).startswith("Leo's cup")
    assert "Leo's cup" in words(bracket(style, knockout(NAMES[:4], 0))[0])
    pdf, notes = awarded(PrintOptions(), [Award(1, "", 1, False, Feat("game"))], {1: "Al"}, title)
    assert "Leo's cup" in pdf.text(0) and "is printed as" in notes


@pytest.mark.parametrize(("pupils", "least"), [(4, 32), (8, 20)])
def test_a_bracket_has_large_names(pupils, least):
    (page,) = bracket(PrintOptions().style(), knockout(NAMES[2 : 2 + pupils], 3))
    assert min(t.type.size for t in texts(page) if t.lines[0].startswith("Pupil")) >= least


def test_namesakes_are_told_apart_off_the_certificate():
    given = [Award(n, "", None, False, Feat("game")) for n in (1, 2)]
    names = {1: "Sam Lee", 2: "Sam Lee (2)"}
    pdf, notes = awarded(PrintOptions(duplex=True), given, names)
    assert "Sam Lee" in pdf.text(2) and "(2)" not in pdf.text(2)
    assert "page 1 is for Sam Lee, and page 3 is for Sam Lee (2)" in notes


def test_leavers_go_and_ties_at_the_cut_stay():
    scores = {"Al": 9, "Bo": 8, "Cy": 7, "Di": 7, "Ed": 6}
    rows = [game(1, name, f"{name}2", (n, 9 - n)) for name, n in scores.items()]
    data = written(imported(rows, left={"Al"}), "a.csv", top=2)
    assert [line[:4] for line in data.decode().split()[1:]] == ["1,Bo", "2,Cy", "2,Di"]


def test_a_chart_of_nobody_still_opens():
    assert "Standings" in chart(imported([])).text(0)


def test_the_bracket_comes_first():
    rows = [game(1, "Pupil1", "Pupil2", score) for score in ((7, 2), (18, 18))]
    rows.append(game(1, "Pupil0", None, None, "unplayed", bye=True))
    tournament = imported(rows, dict.fromkeys(NAMES[2:5], ""))
    tournament.rounds[0].knockout, tournament.seedings = True, [Seeding([1, 2, 3])]
    pdf = chart(tournament)
    for part in "Semi-final", "Final", "Champion", "Bye", "1½ (25) 2 Pupil1", "the higher seed":
        assert part in pdf.text(0)
    assert "Standings" in pdf.text(1)


def test_a_class_has_a_bracket_of_one_page():
    assert len(bracket(PrintOptions().style(), knockout(NAMES[:29], 5))) == 1


@pytest.mark.parametrize("language", sampled(LANGUAGES, 1))
@pytest.mark.parametrize(("paper", "large"), [("a4", False), ("a5", False), ("a4", True)])
@pytest.mark.parametrize(("pupils", "played"), [(2, 1), (13, 4), (29, 1), (70, 7)])
def test_nothing_in_a_bracket_overlaps(language, paper, large, pupils, played):
    style = PrintOptions(paper, language, large_print=large).style()
    area = style.paper.area.inset(-0.1)
    pages = bracket(style, knockout(NAMES[:pupils], played, "6B"))
    assert sum(len(texts(page)) for page in pages) > pupils
    for page in pages:
        rects = [mark.rect.inset(0.3) for mark in texts(page)]
        for a, b in combinations(rects, 2):
            assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        assert all(m.rect.right <= area.right and m.rect.bottom <= area.bottom for m in page)


def test_the_parts_of_a_big_bracket_lead_to_each_other():
    names = NAMES[2:1102]
    pages = list(map(words, bracket(PrintOptions().style(), knockout(names, 0))))
    assert set(names) <= {word for page in pages for word in page}
    for number, page in enumerate(pages[:-1], 1):
        (onward,) = re.findall(r"On to part (\d+)", " ".join(page))
        assert f"From part {number}" in pages[int(onward) - 1]
    assert {"Semi-final", "Final", "Champion"} <= set(pages[-1])


def test_certificates():
    given = [
        Award(1, "6B", 1, True, Feat("best", 30, 6)),
        Award(2, "", 2, False, Feat("close_win", 5, 4)),
        Award(3, "", None, False, Feat("welcome")),
    ]
    pdf, notes = awarded(PrintOptions(), given, {1: "Al L.", 2: "Bo", 3: NO_FONT}, "Cup {1}")
    for part in "Cup {1}", "Champion", "Al L.", "6B", "30 of the 36 boxes", "Date", "Signature":
        assert part in pdf.text(0)
    assert "Second place" in pdf.text(1) and "5 boxes to 4" in pdf.text(1)
    assert "played" not in pdf.text(2) and "left blank" in notes


@pytest.mark.parametrize("language", sampled(LANGUAGES, 1))
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("large", [False, True])
def test_every_sentence_fits_a_certificate(language, paper, large):
    printing = PrintOptions(paper, language, large_print=large)
    kinds = [key[7:] for key in printing.wording.built_in if key.startswith("praise.")]
    given = [
        Award(n % 2, "6B", n if n < 4 else None, not n, Feat(kind, 100, 98))
        for n, kind in enumerate(kinds)
    ]
    pdf, _ = awarded(printing, given, {0: LONG, 1: ARABIC}, "Cup" if large else LONG)
    assert len(pdf) == len(kinds) and pdf.margin(0) >= 12
