"""Each kind of roster that is easy to misread."""

import hashlib

import pytest

from printables.classroom.roster.reading import UnclearColumnError, read_roster
from printables.formats.file import File
from tests.classroom.roster.test_reading import names, workbook
from tests.support import FAULTS

FOUR = ["Ida Fennick", "Omar Ruskell", "Wren Talby", "Juno Askew"]


def read(text, **options):
    return read_roster(File("x", text.encode() if isinstance(text, str) else text), **options)


def fault(name):
    return read((FAULTS / name).read_bytes())


@pytest.mark.parametrize(
    ("file", "pupils", "skipped"),
    [
        (
            "login-surname.csv",
            ["Ilka Quastner", "Joris Dornbeck", "Malte Weidling", "Runa Osterloh"],
            [],
        ),
        ("repeat.csv", FOUR, [3]),
        ("second-table.csv", FOUR[:2], [1, 2, 4, 9, 10, 11, 12]),
        ("leavers.csv", FOUR[::2], [3, 5]),
        ("job-role.csv", FOUR, []),
        ("adult-role.csv", FOUR[:2], [4, 5]),
        ("placeholder.csv", ["SURIA BINTE ADNAN", "KOH YI XUAN", "Marlo Pell", "DEVAN"], []),
        ("preferred.csv", ["Barty Fennick", "Billie Ruskell", *FOUR[2:]], []),
        ("asks.csv", ["Maëlle VERLAC", "Noam DUBRISSE", "Soizic KERHOUAN", "Ilan PELTRAND"], []),
        ("header-pupil.csv", ["森川葵", "石原蓮"], []),
        ("pl.csv", ["Jan Kowalski", "Anna Nowak", "Ola Lis"], []),
    ],
)
def test_the_faults(file, pupils, skipped):
    roster = fault(file)
    assert [pupil.name for pupil in roster.pupils] == pupils
    assert [row for row, _ in roster.skipped] == skipped


@pytest.mark.parametrize(
    "text",
    [
        "Cognome;Nome\nLee;Ann\nCho;Ben",
        "Фамилия;Имя\nLee;Ann\nCho;Ben",
        "ADI SOYADI\nAnn Lee\nBen Cho",
        "Họ và tên,Lớp\nAnn Lee,5A\nBen Cho,5A",
        "Nome do aluno\nAnn Lee\nBen Cho",
        "Name,Preferred name\nAnnabel Lee,Ann\nBen Cho,-",
        "First,Last,Known as\nAnnabel,Lee,Ann Lee\nBen,Cho,",
        "Name,First name,Surname\nLeeAnn,Ann,Lee\nChoBen,Ben,Cho",
        "Name,Email\nAnn Lee,a@x.example\nBen Cho,a@x.example\nAnn Lee,A@x.example",
        "Name,Active\nAnn Lee,yes\nCy Eck,no\nBen Cho,",
        "Name,Leaving date\nAnn Lee,\nCy Eck,03/04/2020\nBen Cho,2999-01-01",
        "Name,Role\nAnn Lee,Student\nBen Cho,Student\nCy Eck,Manager",
        "Name,Role\nAnn Lee,Teacher's helper\nBen Cho,Designer\nCy Eck,Teacher",
        "Name,Age\nAnn Lee,8\nBen Cho,9\n\nDate,Topic\nMonday,Chains",
        "Name,Age\nAnn Lee,8\nBen Cho,9\n\nStaff\nName,Age\nCy Eck,40",
        "Name,5A\nAnn Lee,8\n\nOtters\nName,5B\nBen Cho,9",
        "Hill Primary\nName\nAnn Lee\n#REF!\nBen Cho",
        "Ann Lee\nBen Cho\nName",
        "Name,Age\nAnn Lee,8\nBen Cho,9\n\nName,Email,Role\nCy Eck,c@x.example,Teacher",
        "Ann;Lee\nBen;Cho\nFirst name;Last name",
    ],
)
def test_others_of_those_kinds(text):
    assert names(text) == ["Ann Lee", "Ben Cho"]


def test_a_name_that_is_a_title_elsewhere_plays():
    assert names("Name\nAnn\nNimi\nAdi") == names("Ann\nNimi\nAdi") == ["Ann", "Nimi", "Adi"]
    assert names("Adi\nAnn\nIme") == ["Adi", "Ann", "Ime"]


def test_notes_and_aliases():
    assert 'an adult, "Mrs Hall"' in dict(fault("typed-list.txt").skipped).values()
    assert '"Mrs Hall" may be an adult' in read("Ann Lee\nMrs Hall").notes[0]
    assert [p.aliases for p in fault("preferred.csv").pupils][::2] == [("Bartholomew Fennick",), ()]


def test_a_column_of_groups_is_a_question_that_carries_the_choices():
    with pytest.raises(UnclearColumnError) as question:
        fault("group-as-name.csv")
    assert question.value.columns == ["Column 1", "Column 2"]
    roster = read("Nazwisko;Imię\nLis;Ola")
    assert (roster.columns, roster.name_columns) == (["Nazwisko", "Imię"], [1, 0])


def test_an_address_is_hashed_and_does_not_order_namesakes():
    pupils = read("Name,Email\nSam,b@x.example\nSam,a@x.example\nSam,c@x.example").pupils
    assert [pupil.name for pupil in pupils] == ["Sam", "Sam (2)", "Sam (3)"]
    assert pupils[0].school_id == hashlib.sha256(b"b@x.example").hexdigest()[:12]


def test_numbers_that_start_again_in_each_class_join_nobody():
    text = "ID,Name\n1,Ann\n2,Bo\n3,Sam\n1,Cy\n2,Di\n3,Sam"
    assert names(text) == ["Ann", "Bo", "Sam", "Cy", "Di", "Sam (2)"]


def test_each_sheet_is_a_group():
    tabs = {"5A": "Ann", "5B": "Ben", "5C": "Cy"}
    data = workbook(
        **{t: {"A1": "Name", "B1": "Team", "A2": n, "B2": "Red"} for t, n in tabs.items()}
    )
    roster = read(data, sheet=["5b", "5A"])
    assert [(p.name, p.group) for p in roster.pupils] == [("Ann", "5A"), ("Ben", "5B")]
    assert 'left out "5C"' in roster.notes[0]
    roster = read(data, sheet=["5A", "5B"], group_by="Team")
    assert [pupil.group for pupil in roster.pupils] == ["5A Red", "5B Red"]


@pytest.mark.parametrize(
    "title",
    [
        "Owls",
        "Mrs Hall",
        "Autumn games",
        "Dots and Boxes",
        "Oak Primary\nOwls\nMrs Hall\nAutumn games",
    ],
)
def test_a_title_that_sorts_into_place_is_no_pupil(title):
    assert names(f"{title}\nPupil\nSam Lee\nWren Hall") == ["Sam Lee", "Wren Hall"]


@pytest.mark.parametrize(
    ("dates", "stay"),
    [
        ("2080-07-20,,,", "Bo Cy Di"),
        ("9999-12-31,1900-01-01,,", "Ann Bo Cy Di"),
        ("06/15/2020,06/15/2020,06/15/2020,01/13/2020", "Ann Bo Cy"),
        ("2020-07-20,2021-07-20,2022-07-20,2022-07-20", "Ann Bo Cy Di"),
    ],
)
def test_leaving_dates_need_no_clock(dates, stay):
    rows = map(",".join, zip(["Ann", "Bo", "Cy", "Di"], dates.split(","), strict=True))
    assert names("\n".join(["Name,Exit date", *rows])) == stay.split()


def test_an_address_that_the_class_shares_joins_no_namesakes():
    rows = [f"{name},class@x.example" for name in ("Sam", "Bo", "Cy", "Di", "Sam")]
    assert names("\n".join(["Name,Email", *rows])) == ["Sam", "Bo", "Cy", "Di", "Sam (2)"]


def test_a_preferred_name_that_could_mean_another_pupil_is_not_printed():
    head = "First name,Last name,Known as\nSamuel,Lee,Sam\n"
    assert names(head + "Samuel,Lee,") == ["Samuel Lee", "Samuel Lee (2)"]
    assert names(head + "Sam,Lee,") == ["Samuel Lee", "Sam Lee"]
    assert names(head + "Sam,Tan,") == ["Sam Lee", "Sam Tan"]


def test_a_newcomer_does_not_take_the_record_of_a_preferred_name(run, tmp_path):
    (tmp_path / "r.csv").write_text("first,second,first_score,second_score\nSam Lee,Bo Ek,5,4")
    roster = "First name,Last name,Known as\nSamuel,Lee,Sam\nSam,Lee,\nBo,Ek,"
    result = run("batch", "-", "--after", "r.csv", "--dry-run", input=roster)
    assert result.exit_code == 2 and 'could be "Sam Lee" or "Samuel Lee"' in result.stderr


def test_a_title_above_a_sorted_list_is_no_pupil():
    pupils = [f"{letter}o Lee" for letter in "BCDFGHJKLMPRSTVWZ"]
    assert names("\n".join(["Hill Primary", "Name", *pupils])) == pupils


def test_surnames_beside_everybodys_usual_name_are_not_dropped(run):
    rows = "Verlac,Léna\nDupont,Marie\nMartin,Hugo\n"
    asked = run("batch", "-", "--dry-run", input=f"Nom,Prénom usuel\n{rows}")
    assert asked.exit_code == 2 and "--name-column" in asked.stderr
    chosen = "--name-column", 2, "--name-column", 1
    result = run("batch", "-", "--dry-run", *chosen, input=f"Nom,Prénom usuel\n{rows}")
    assert "Léna Verlac" in result.stdout
