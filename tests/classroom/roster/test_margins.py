"""Notes, headings and labels are not names, and no pupil is dropped on a guess."""

import json

import pytest
from pypdf import PdfReader

from printables import InputError
from tests.classroom.roster.test_kinds import read
from tests.classroom.roster.test_reading import names, workbook

FOUR = ["Ben Hall", "Ann Lee", "Cy Dunn", "Di Moss"]
NOTES = [
    " (ADHD)", "(ADHD)", " - nut allergy", " – Asthma", "—asthma", " -asthma", "- asthma", " *SEN",
    "*", "**", " [EAL]", " {EAL}", ", ADHD", ", nut allergy", ", Nut allergy, EAL", ": inhaler",
    " (ADHD, asthma)", " (ADHD) (EAL)", " (ADHD) needs inhaler", " (ADHD", " (Year 5 maths)",
    " - inhaler at 12:30", " (born 12/09/2016)", " / EAL", " #sen", " ⚠ nuts", "（哮喘）",
    " (sits (alone) in front)", " - nuts, eggs", ", 2 puffs",
]  # fmt: skip


@pytest.mark.parametrize("note", NOTES)
def test_a_note_is_left_out_and_counted(note):
    rest = "Ann,Lee\nCy,Dunn\nDi,Moss"
    for text in (
        "\n".join([f"Ben Hall{note}", *FOUR[1:]]),
        "\n".join(["Name", f"Ben Hall{note}", *FOUR[1:]]),
        f"Hall, Ben{note}\nLee, Ann\nDunn, Cy\nMoss, Di",
        f'First name,Surname\nBen,"Hall{note}"\n{rest}',
        f'First name,Surname\n"Ben{note}",Hall\n{rest}',
        f'First name,Surname,Known as\nBenjamin,Hall,"Ben{note}"\n{rest}',
    ):
        roster = read(text)
        assert [pupil.name for pupil in roster.pupils] == FOUR, text
        assert sum("Left out 1 note" in each for each in roster.notes) == 1, text
    assert names(f"Ann\nBen{note}\nCy") == ["Ann", "Ben", "Cy"]


@pytest.mark.parametrize(
    "text",
    [
        "Ben (ADHD) Hall|Ann Lee|Cy Dunn|Di Moss",
        "Hall (ADHD), Ben|Lee, Ann|Dunn, Cy|Moss, Di",
        "Ben Hall|Ann Lee|Cy Dunn|Di Moss; nuts",
        "Ben Hall|Ann Lee|Cy Dunn|Di Moss,ADHD",
        "First,Last|Ben Hall,*SEN|Ann,Lee|Cy,Dunn|Di Moss,(2 puffs)",
        "Ben Hall|Ann Lee|Green group|Cy Dunn|Di Moss",
        "*Ben Hall|(EAL) Ann Lee|Cy Dunn|Di Moss",
        "Ben Hall, Ann Lee (nuts, eggs), Cy Dunn (Y5), Di Moss",
        "1 - Ben Hall|2 - Ann Lee - EAL|3 - Cy Dunn|4 - Di Moss",
        "Red table|Ben Hall|Ann Lee|Blue table|Cy Dunn|Di Moss|Teacher: Mrs Jones",
        "Teacher: Mrs Jones|Red Table|Ben Hall|Ann Lee|Blue Table|Cy Dunn|Di Moss",
        "Table 1|Ben Hall|Ann Lee|Table 2|Cy Dunn|Di Moss|TA: Jo Smith|Room: 12",
        "Group A|Ben Hall|Ann Lee||Group B|Cy Dunn|Di Moss|Mrs Jones (teacher)",
        "Table rouge|Ben Hall|Ann Lee|Table bleue|Cy Dunn|Di Moss",
        "Owls:|Ben Hall|Ann Lee|Foxes:|Cy Dunn|Di Moss|Printed: 12/09/2026",
        "== Owls ==|Ben Hall|Ann Lee|--- Foxes ---|Cy Dunn|Di Moss",
        "Owls|1. Ben Hall|2. Ann Lee|Foxes|1. Cy Dunn|2. Di Moss",
        "Owls (Year 5)|Ben Hall|Ann Lee|Cy Dunn|Di Moss",
        "Red table|Hall, Ben|Lee, Ann|Blue table|Dunn, Cy|Moss, Di",
        "First,Last|Red table,|Ben,Hall|Ann,Lee|Blue table,|Cy,Dunn|Di,Moss",
    ],
)
def test_what_is_round_the_names_is_left_out(text):
    assert names(text.replace("|", "\n")) == FOUR


def test_the_headings_are_named():
    roster = read("Red table\nAnn\nBen\nBlue table\nCy\nDi")
    assert [pupil.name for pupil in roster.pupils] == ["Ann", "Ben", "Cy", "Di"]
    assert roster.skipped == [(1, 'a heading, "Red table"'), (4, 'a heading, "Blue table"')]


@pytest.mark.parametrize(
    "text",
    [
        "Ali|bell hooks|Jan de vries|李明|Mary-Jo van der Hoek|Kim Min-jun|Ravi s/o Kumar",
        "ann lee|ben|cy lee|di moss",
        "Mary Beth|Ann|Ben|Cy",
        "Ali|Ann Lee|Ben Hall|Cy Dunn",
        "Ann House|Ben Hall|Cy House|Di Moss",
        "Ann Lee|Ben Hall|Cy Lee|Di Moss",
        "Sam B|Ann|Sam TJ|AJ|Sam (2)",
        "Ann lee|Ben hall|Cy dunn",
        "Marie DUPONT|Ann Lee|Ben Hall III|Cy Dunn jr|D'Arcy O’Neil",
        "Team 1|Team 2|Team 3",
    ],
)
def test_every_pupil_stays_whole(text):
    assert names(text.replace("|", "\n")) == text.split("|")


@pytest.mark.parametrize(
    ("text", "question"),
    [
        ("Ann Lee|Cy Dunn|Ben Hall, Asthma", 'row 3.*"Ben Hall" with a note, or "Asthma Ben Hall"'),
        ("ann lee|cy dunn|ben hall, asthma", "row 3.*with a note"),
        ("Ann|Cy|Ben, Asthma", "row 3.*with a note"),
        ("Ann Lee, ADHD|Cy Dunn, EAL|Ben Hall, SEN", "row 1.*with a note"),
        ("Ann Lee|Cy Dunn|Ben Hall nut allergy", "row 3.*with a note"),
        ("Ann Lee|Cy Dunn|Ben Hall ADHD", "row 3.*with a note"),
        ('Ann Lee|Cy Dunn|"Ben Hall|Asthma"', "row 3.*two lines"),
        ("Ann Lee|- nut allergy|Cy Dunn|Ben Hall", 'row 2.*a note on "Ann Lee"'),
        ("Ann Lee|(nut allergy)|Cy Dunn", "row 2.*a note"),
        ("Ann Lee|Cy Dunn|Helper: Ben Hall", "row 3.*a label"),
        ("Red table: Ann, Ben|Blue table: Cy, Di, Ed", "row 1.*a label"),
        ("Chess Night - May 2026|Ann Lee|Cy Dunn", "row 1.*a label"),
        ("Ann, ADHD|Cy, EAL|Ben, SEN", "row 1.*with a note"),
        ("Ann Lee|Cy Dunn|Hall, ben", "row 3.*with a note"),
        ("Ann Lee|Cy Dunn|Ben Hall (ADHD) Asthma", "row 3.*more of a note"),
        ("First,Last|Ann,Lee|Ben, ADHD,Hall", "row 3.*more cells"),
        ("Ann: inhaler|Ben:|Cy: nuts", "row 2.*an empty note"),
        ("Owls|Ann Lee|Ben Hall|Foxes|Cy Dunn|Di Moss", "row 1.*a heading or a pupil"),
        ("Ann smith|Ben|Cy smith|Di", "row 1.*a heading or a pupil"),
        ("Owls|Ann Lee|Ben Hall||Foxes|Cy Dunn|Di Moss", "row 1.*a heading or a pupil"),
        ("OWLS|Ann|Ben|FOXES|Cy|Di", "row 1.*a heading or a pupil"),
        ("Mesa 1|Ann|Ben|Mesa 2|Cy|Di", "row 1.*a heading or a pupil"),
    ],
)
def test_two_readings_are_a_question(text, question):
    with pytest.raises(InputError, match=question):
        read(text.replace("|", "\n"))


def test_pupils_who_differ_only_by_their_notes_stay_two():
    assert names("Sam (tall)\nSam (EAL)\nBo (2) - EAL\nBo") == ["Sam", "Sam (2)", "Bo (2)", "Bo"]
    twins = read("Name,Email\nSam Lee (older),a@x.example\nSam Lee (younger),a@x.example").pupils
    assert [(p.name, p.school_id) for p in twins] == [("Sam Lee", ""), ("Sam Lee (2)", "")]


def test_a_stored_name_with_a_note_is_still_that_pupil(run, tmp_path):
    (tmp_path / "in.txt").write_text("Ben Hall (ADHD)\nAnn Lee")
    run("tournament", "new", "club.json", "in.txt")
    run("tournament", "change", "club.json", "--rename", "Ben Hall", "Benny Hall (tall)")
    (tmp_path / "in.txt").write_text("Benny Hall (tall)\nAnn Lee")
    result = run("tournament", "change", "club.json", "--roster", "in.txt")
    assert "Benny Hall (tall) is now Benny Hall." in result.output


def test_no_file_that_is_written_has_a_note(run, tmp_path):
    cells = ["Name", "Ben Hall (ADHD)", "Ann Lee - allergy", "Cy Dunn, ADHD", "Di Moss"]
    (tmp_path / "in.xlsx").write_bytes(workbook(A={f"A{n}": c for n, c in enumerate(cells, 1)}))
    (tmp_path / "in.txt").write_text("\n".join([*cells, "Ed Fox *allergy"]))
    said = ""
    for command in (
        ("batch", "in.xlsx", "--json"),
        ("tournament", "new", "club.json", "in.xlsx"),
        ("tournament", "change", "club.json", "--roster", "in.txt"),
        ("tournament", "next", "club.json", "--json"),
    ):
        result = run(*command)
        assert result.exit_code == 0, result.output
        said += result.output
    assert "Left out 3 notes" in said and "Left out 4 notes" in said
    assert "Ed" in json.dumps(json.loads((tmp_path / "club.json").read_bytes()))
    for path in tmp_path.iterdir():
        if path.suffix == ".pdf":
            said += "".join(page.extract_text() for page in PdfReader(path).pages)
        elif path.is_file() and path.stem != "in":
            said += path.read_text("utf-8")
    assert "Ben Hall" in said and "ADHD" not in said and "allergy" not in said
