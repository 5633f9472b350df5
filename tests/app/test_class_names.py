"""Checking a new class's names, and knowing a class again, with no browser."""

import io
import json
import zipfile

import pytest

from printables.app import handle

EXPORT = (
    "First name,Last name,Role\nAnn,Teach,teacher\nZoe,Ek,student\nAnn,Wu,student\nAnn,Fox,student"
)


def ask(name, **args):
    return handle(name, args, lambda step: None)


def named(text, name="list.csv"):
    return {"name": name, "bytes": text.encode() if isinstance(text, str) else text}


def read(text, name="list.csv", **choices):
    usual = {"name_columns": [], "group_by": "", "sheets": [], "typed": {}, "added": []}
    switches = {"surname_first": False, "short_names": False}
    return ask("roster.read", roster=named(text, name), **usual | switches | choices)


def printed(reply):
    return [pupil["printed"] for pupil in reply["data"]["pupils"]] + reply["data"]["added"]


def started(names, title="", **args):
    settings = {"sizes": ["3x3"], "title": title}
    file = {"name": "class.json", "bytes": b""}
    reply = ask("classes.start", roster=named(names), settings=settings, **{"class": file}, **args)
    return named(reply["data"]["saved"], "class.json")


def test_each_new_class_has_its_own_mark():
    one, other = (json.loads(started("Ann\nBen", "Club")["bytes"])["mark"] for _ in range(2))
    assert one != other


def test_a_pupil_keeps_their_row_whichever_columns_are_read():
    for columns in (["1"], ["2"], ["1", "2"]):
        pupils = read(EXPORT, name_columns=columns)["data"]["pupils"]
        assert [pupil["row"] for pupil in pupils] == [":3", ":4", ":5"]


def test_a_correction_that_has_lost_its_row_is_reported():
    reply = read(EXPORT, typed={":2": "Miss Teach", ":3": "Zoë Ek", ":4": ""})
    assert printed(reply) == ["Zoë Ek", "", "Ann Fox"]
    assert any("Miss Teach" in note["text"] for note in reply["notes"])


def test_surname_first_is_previewed_as_the_class_then_has_it():
    names = "Abbott Freya\nBell Freya\nvan der Hoolt Bo\nLE GALL Yann\nPeña, Tiago\nCher"
    choices = {"surname_first": True, "added": [{"name": "Ng Flo", "group": ""}]}
    short = read(names, "list.txt", short_names=True, **choices)
    assert printed(short) == ["Freya A.", "Freya B.", "Bo", "Yann", "Tiago", "Cher", "Flo"]
    whole = read(names, "list.txt", **choices)
    file = started(names, **{key: whole["data"][key] for key in ("corrections", "extra")})
    pupils = ask("classes.show", **{"class": file})["data"]["view"]["pupils"]
    assert [pupil["name"] for pupil in pupils] == printed(whole)
    assert printed(whole)[:3] == ["Freya Abbott", "Freya Bell", "Bo van der Hoolt"]


def test_a_class_is_known_again_by_its_mark_and_its_pupils():
    names = "Ann Wu\nBen Fox\nCy Jo\nDi Po"
    first = started(names)
    later = named(ask("classes.draw", **{"class": first})["data"]["saved"], "class (1).json")
    kept = [started("Ed Li\nFlo Ng\nAnn Wu"), started(names, "Spring"), named("{"), first]
    assert ask("copies.kept_copies", file=later, kept=kept)["data"] == [
        {"place": 3, "only_here": [], "only_in_file": ["round 1, as it was seated"]}
    ]


@pytest.mark.parametrize(
    ("name", "part", "kind"),
    [
        ("list.docx", "word/document.xml", "a Word document"),
        ("list.pptx", "ppt/presentation.xml", "a PowerPoint presentation"),
        ("list.numbers", "Index/Document.iwa", "a Numbers or Pages file"),
    ],
)
def test_a_document_is_not_called_a_workbook(name, part, kind):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr(part, "<document/>")
    [note] = read(data.getvalue(), name)["notes"]
    assert note["text"].startswith(f"{name} is {kind}")
    assert "workbook" not in note["text"]
