import io
import json
import zipfile

import openpyxl
import pytest

from printables import InputError, LimitError
from printables.classroom.names import Person, number_namesakes, shorten
from printables.classroom.roster.reading import read_roster
from printables.formats.file import File
from tests.support import ROSTERS

EXPECTED = json.loads((ROSTERS / "expected.json").read_text("utf-8"))
TWO = ["Zoë Lee", "Sam van Dam"]


def names(text, **options):
    data = text.encode() if isinstance(text, str) else text
    return [pupil.name for pupil in read_roster(File("class", data), **options).pupils]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, cells in sheets.items():
        sheet = book.create_sheet(title)
        for address, value in cells.items():
            sheet[address] = value
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize("file", EXPECTED)
def test_the_samples(file):
    roster = read_roster(File(file, (ROSTERS / file).read_bytes()))
    assert [pupil.whole for pupil in roster.pupils] == EXPECTED[file]


@pytest.mark.parametrize("delimiter", [",", ";", "\t", ", "])
@pytest.mark.parametrize(
    "header",
    [
        "First Name|Last Name", "first_name|last_name", "givenName|familyName", "FORENAME|SURNAME",
        "Prénom|Nom", "Vorname|Name", "Nombre|Apellidos", "Name|Surname", "Vorname|Nachname",
        "Student First Name|Student Last Name", "Prénom de l'élève|Nom de l'élève",
        "Legal Forename|Legal Surname", "Nombre(s)|Apellido(s)",
    ],
)  # fmt: skip
def test_given_and_family_columns(header, delimiter):
    text = f"Year 6, autumn\n\nNo|{header}|Parent name\n1| Zoë |Lee|X Y\n|||\n2|Sam|van  Dam|X Y\n"
    assert names(text.replace("|", delimiter)) == TWO


@pytest.mark.parametrize(
    "text",
    [
        "Zoë Lee\rSam van Dam",
        "Class 6B\nZoë Lee\n\nSam van Dam\n",
        "1. Zoë Lee\n2) Sam van Dam",
        "- Zoë Lee\n# left: Bo\n- Sam van Dam",
        "Lee, Zoë\nvan Dam, Sam",
        "Zoë Lee\nvan Dam, Sam",
        "Name\nLee, Zoë\nvan Dam, Sam",
        "Students\nName\nZoë Lee\nSam van Dam\nTotal: 2",
        "Zoë Lee <z@school.example>\nSam van Dam s@school.example",
        "1,Zoë Lee,6B,z@school.example\n2,Sam van Dam,6B,s@school.example",
        "Zoë Lee, 6B\nSam van Dam, 6B",
        "sep=;\nStudent;Mark\nLee, Zoë;8,5\nvan Dam, Sam;7,0",
        "Student;Mark\nLee, Zoë;8,5\nvan Dam, Sam;7,0",
        "Name:,Mrs Low\nPupil,Age\nZoë Lee,8\nPupil,Age\nSam van Dam,9",
        "Legal Surname,Legal Forename,Preferred Forename\nLee,Zoey,Zoë\nvan Dam,Sam,",
        "Nom élève;Nom d'usage élève;Prénom élève\nLee;;Zoë\nvan Dam;;Sam",
        "Name,Last name,First name\nZoë Lee,Lee,Zoë\nSam van Dam,van Dam,Sam",
        "Name\nGirls\nZoë Lee\nClass 6B\nSam van Dam\nPrinted 12/09/2026\nPage 1 of 1",
        "Élève;Note\nZoë Lee;9\nSam van Dam;7\nMoyenne de la classe;8",
        "Name,First name\nZoë Lee,Zoë\nSam van Dam,Sam",
        "Student,Name\n101,Zoë Lee\n102,Sam van Dam",
        "Nombre;Apellido 1;Apellido 2\nZoë;Lee;\nSam;van;Dam",
        "Nom;Rôle\nZoë Lee;Élève\nX Y;Enseignante\nSam van Dam;\nX Z;Parent",
        "Name\nZoe\u0308\u00a0Lee\u200b\nTest Student\nSam van Dam\n2026-01-12",
    ],
)
def test_ordinary_lists(text):
    assert names(text) == TWO


def test_numbered_pupils_and_one_line_lists():
    assert names("Pupil 1\nPupil 2\nPupil 3") == ["Pupil 1", "Pupil 2", "Pupil 3"]
    assert names("Ann, Ben, Cy") == ["Ann", "Ben", "Cy"]
    assert names("Ann, Ben, Cy and Di") == names("Ann, Ben, Cy, & Di") == ["Ann", "Ben", "Cy", "Di"]


def test_every_row_left_out_has_its_number():
    roster = read_roster(File("x", (ROSTERS / "canvas_gradebook.csv").read_bytes()))
    assert [row for row, _ in roster.skipped] == [2, 3, 9]


@pytest.mark.parametrize(
    "text",
    [
        "Zoë,Lee,hunter2\nSam,van Dam,hunter3",
        "Wer,Wo,Passwort\nZoë Lee,Bonn,hunter2\nSam van Dam,Ulm,hunter3",
        "Student,First Name,Last Name\nZoë Lee,Joe,Lee\nSam van Dam,Sue,van Dam",
        "Name,,Class\nZoë,Lee,6B\nSam,Dam,6B",
        "Surname,Password\nLee,hunter2\nDam,hunter3",
    ],
)
def test_an_unclear_column_is_not_guessed_and_no_password_is_shown(text):
    with pytest.raises(InputError, match="--name-column") as refusal:
        names(text)
    assert "hunter" not in str(refusal.value)


def test_name_columns_by_title_or_number():
    assert names("Wer,Wo\nZoë Lee,Bonn\nSam van Dam,Ulm", name_columns=["wer"]) == TWO
    assert names("Lee,Zoë\nvan Dam,Sam", name_columns=["2", "1"]) == TWO


def test_an_open_quote_does_not_swallow_the_class():
    with pytest.raises(InputError, match="line 3"):
        names('Name\nAnn\n"Ben\nCy\nDi')


def test_workbooks_with_several_sheets():
    data = workbook(Notes={"A1": "Hello"}, Red={"B3": "Name", "B4": "Ann"}, Blue={"A1": "Ben"})
    assert names(data) == ["Ann"]
    assert "--sheet" in read_roster(File("x", data)).notes[0]
    assert names(data, sheet="blue") == ["Ben"]


def test_limits():
    with zipfile.ZipFile(huge := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("content.xml", bytes(200_000_001))
    for data, message in [
        (huge.getvalue(), "200 MB"),
        (workbook(Far={"A1": "Name", "XFD1048576": "x"}), "cells"),
        ("Name\n" + "Ann Lee\n" * 20_001, "20,000"),
        ("Name\n" + "x" * 201, "row 2.*200"),
    ]:
        with pytest.raises(LimitError, match=message):
            names(data)


def test_namesakes_keep_their_numbers_when_the_file_is_sorted():
    rows = ["9,Sam,Red", "10,Sam,Blue", "11,Sam (2),Green"]
    for order in (rows, rows[::-1]):
        roster = read_roster(
            File("x", "\n".join(["ID,Name,Team", *order]).encode()), group_by="Team"
        )
        assert {pupil.group: pupil.name for pupil in roster.pupils} == {
            "Red": "Sam", "Blue": "Sam (3)", "Green": "Sam (2)"
        }  # fmt: skip


def test_short_names():
    full = ["Sam Tarrow", "Sam Tindle", "Sam Li", "Sam Lin", "Noor Haddam", "Noor Haddam", "Bo Ek"]
    pupils = number_namesakes([Person(*name.split()) for name in full])
    short = shorten(pupils)
    assert [short[pupil] for pupil in pupils] == [
        "Sam Ta.", "Sam Ti.", "Sam Li", "Sam Lin", "Noor", "Noor (2)", "Bo"
    ]  # fmt: skip


def test_a_surname_in_capitals_is_not_taken_for_the_given_name():
    roster = read_roster(File("x", b"DUPONT Marie\nLE GALL Yann\nDJ Lee"))
    assert sorted(shorten(roster.pupils).values()) == ["DJ", "Marie", "Yann"]


def test_a_comma_that_may_part_two_pupils_is_pointed_out():
    assert (
        "taken as one pupil"
        in read_roster(File("x", b"Ann Lee, Ben Cho\nCy Dunn, Di Eck")).notes[0]
    )


def test_letters_lost_in_saving_are_noticed():
    assert "CSV UTF-8" in read_roster(File("x", "Łucja\nAnn".encode("cp1252", "replace"))).notes[0]
