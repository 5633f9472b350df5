"""No part of a name is lost, or taken from somebody else, without a word."""

import pytest

from printables.classroom.roster.reading import UnclearColumnError
from printables.jobs.roster import roster_notes
from printables.notes import without_advice
from tests.classroom.roster.test_kinds import fault, read
from tests.classroom.roster.test_reading import names
from tests.support import FAULTS


@pytest.mark.parametrize(
    ("file", "pupils"),
    [
        ("numbered.txt", ["Freya Abbott", "Sam Baker", "Mei Chen", "Tunde Evans"]),
        ("first-given.csv", ["Léna Verlac", "Noé Tissier", "Iris Dumas"]),
        ("suffix.csv", ["Ada Quill", "Bram Oster Jr.", "Cleo Varn"]),
    ],
)
def test_faults_that_are_read(file, pupils):
    roster = fault(file)
    assert ([pupil.name for pupil in roster.pupils], roster.notes) == (pupils, [])


@pytest.mark.parametrize(
    ("file", "doubt", "answer", "first"),
    [
        ("slashed-title.csv", '"Voornaam/Roepnaam" may hold', ["3", "Naam"], "Daan Molenaar"),
        ("father-name.csv", 'repeat a word, such as "Mohan Rao Asha Rao"', ["name"], "Asha Rao"),
    ],
)
def test_faults_that_are_questions(file, doubt, answer, first):
    with pytest.raises(UnclearColumnError, match=doubt) as question:
        fault(file)
    assert len(question.value.columns) == 4
    assert "--" not in without_advice(question.value.message, "name-column")
    assert names((FAULTS / file).read_bytes(), name_columns=answer)[0] == first


@pytest.mark.parametrize(
    "text",
    [
        "1) Lee, Ann\n2) Cho, Ben Jr.",
        "1 Lee, Ann\n2 Cho, Ben Jr.",
        "Name\n1. Lee, Ann\n2. Cho, Ben Jr.",
        "First,Last\nAnn,Lee\nBen Jr.,Cho",
    ],
)
def test_numbering_and_suffixes(text):
    assert names(text) == ["Ann Lee", "Ben Cho Jr."]


@pytest.mark.parametrize(
    "text",
    [
        "Student,Surname\nAnn,Lee\nBen,Cho",
        "First name,Surname of entrant\nAnn,Lee\nBen,van Dam",
        "Navn,Døbenavn\nHolm,Ida\nBach,Emil",
        "Name,Family/Clan\nMin,Kim\nJun,Kim\nSeo,Kim",
        "Nom,Prénom d'usage\nVerlac,Léna\nLe Gall,Yann\nDumas,Iris",
        "Name,\nAnn,Lee\nBen,Cho",
        "First name,Last name\nAnn Lee,Ann Lee\nBen Cho,Ben Cho",
        "name,fname\nAsha Rao,Mohan Rao\nDev Nair,Kiran Nair\nIsha Devi,Arun Sen",
    ],
)
def test_half_a_name_or_two_names_are_a_question_that_can_be_answered(text):
    with pytest.raises(UnclearColumnError):
        read(text)
    assert names(text, name_columns=["1"]) == [row.split(",")[0] for row in text.split("\n")[1:]]


@pytest.mark.parametrize(
    ("text", "pupils"),
    [
        ("Name,Parent name,Teacher\nAnn,Jo Lee,Mr Ash\nBen,Al Cho,Ms Oak", ["Ann", "Ben"]),
        ("First name,Guardian surname,Team name\nAnn,Lee,Owls\nBen,Cho,Foxes", ["Ann", "Ben"]),
        ("Prénom,Nom du père\nAnn,Lee\nBen,Cho", ["Ann", "Ben"]),
        ("Name,Lunch\nAnn,Hot\nBen,Hot\nCy,Hot", ["Ann", "Ben", "Cy"]),
        ("First,Last\nAli,Ali", ["Ali Ali"]),
        ("First,Last\nAli,Ali\nLi,Li\nBo,Ek", ["Ali Ali", "Li Li", "Bo Ek"]),
        ("Nombre,Apellido 1,Apellido 2\nAna,Gil,Gil\nLuz,Paz,Paz", ["Ana Gil Gil", "Luz Paz Paz"]),
        ("Ann Lee, 12 High Street\nBen Cho, 3 Mill Lane", ["Ann Lee", "Ben Cho"]),
    ],
)
def test_no_false_alarms(text, pupils):
    roster = read(text)
    assert ([pupil.name for pupil in roster.pupils], roster.notes) == (pupils, [])


@pytest.mark.parametrize("title", ["First choice", "Tournament", "Instrument", "Student's snack"])
def test_a_list_of_first_names_is_not_stopped_by_a_column_of_other_words(title):
    assert names(f"Name,{title}\nAnn,Chess\nBen,Violin") == ["Ann", "Ben"]


def test_names_that_are_written_without_a_space_are_whole():
    assert names("姓名,English name\n陆小舟,Lucy\n孟雨桐,Tina") == ["陆小舟", "孟雨桐"]


def test_the_first_names_are_shown_and_an_unused_column_is_named():
    roster = read("Name,Sippe\nAnn,Lee\nBen,Cho\nCy,Eck\nDi,Orr")
    assert [note.text for note in roster_notes(roster, "x")] == [
        'Found 4 pupils in x, from "Name".',
        'The list starts with "Ann", "Ben", "Cy".',
        '"Sippe" is not printed, though it may hold names. Choose it with --name-column.',
    ]
