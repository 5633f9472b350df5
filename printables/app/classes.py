"""The screens that run a class. Each request brings the tournament file, and may get a new one."""

import json
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any, TypedDict

from printables.app.class_view import ClassSettings, ClassView, PileSheet, SeenPicture, class_view
from printables.app.messages import in_plain_words
from printables.app.preview import Preview, preview_of
from printables.app.request import NamedBytes, Reply, Request, Shared, as_file
from printables.app.sheet import chosen_boards
from printables.app.topics import TopicChoices, entries_of, rows_of, subject_of
from printables.classroom.model import Settings
from printables.classroom.storage import load
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.topics import Subject
from printables.jobs.tournament.changing import Changes, change_tournament, start_tournament
from printables.jobs.tournament.entering import enter_results, undo_step
from printables.jobs.tournament.printing import (
    next_round,
    page_options,
    print_awards,
    print_round,
    show_tournament,
)
from printables.jobs.tournament.state import Services, State, outcome_of
from printables.notes import report
from printables.paper.layout.publication import Publication
from printables.paper.model.options import parse_size
from printables.text import located

_WithFile = TypedDict("_WithFile", {"class": NamedBytes})  # Its key is a keyword.


class ClassArgs(_WithFile, Shared):
    pass


class GivenSettings(ClassSettings, total=False):
    title: str
    name_columns: list[str]
    group_by: str
    sheets: list[str]


class _WithRoster(ClassArgs):
    roster: NamedBytes
    settings: GivenSettings


class StartArgs(_WithRoster, total=False):
    extra: list[str]
    corrections: list[tuple[int, str]]


class ShowArgs(ClassArgs, total=False):
    output: str
    top: int | None
    teacher: bool


class DrawArgs(ClassArgs, total=False):
    absent: list[str]
    knockout: int | None
    unplayed: bool
    friendlies: bool
    topic: TopicChoices


class ReprintArgs(ClassArgs, total=False):
    round: int
    tables: list[int]
    group: str | None


class EnterArgs(ClassArgs, total=False):
    results: list[NamedBytes]
    typed: list[tuple[str, str]]
    replace: bool


class PupilChanges(TypedDict, total=False):
    rename: list[list[str]]
    leave: list[str]
    join: list[str]
    now: bool
    large_print_for: list[str]
    usual_print_for: list[str]
    not_apart: list[list[str]]
    apart: list[list[str]]
    absent: list[str]
    present: list[str]
    swap: list[list[str]]


class ChangeArgs(ClassArgs, total=False):
    settings: GivenSettings
    roster: NamedBytes
    changes: PupilChanges


class PileArgs(ClassArgs):
    pictures: list[SeenPicture]


class LessonPlan(TypedDict):
    everybody: TopicChoices
    by_group: bool
    groups: dict[str, TopicChoices]  # Those whose topic is not everybody's.
    size: str


class _WithPlan(ClassArgs):
    plan: LessonPlan
    away: list[int]
    seed: int


class LessonArgs(_WithPlan, total=False):
    preview: bool


class RedoArgs(ClassArgs):
    later: bytes  # The file as it was before the last undoing.


class ClassReply(TypedDict):
    view: ClassView
    saved: bytes | None  # The class's file, if it has changed.
    refused: list[str]  # Why each result was left out.


class PileReply(ClassReply):
    sheets: list[PileSheet]


class LessonReply(ClassReply):
    preview: Preview | None


def _file(request: Request[ClassArgs]) -> File:
    return as_file(request.args["class"])


def _services(request: Request[ClassArgs]) -> Services:
    """Added fonts stand in for installed ones, and for any of the same name that the file gives."""
    fonts = {font["name"]: as_file(font) for font in request.args.get("fonts", [])}

    def added() -> Iterator[Any]:
        import uharfbuzz

        return (uharfbuzz.Blob(font.data) for font in fonts.values())

    def font(path: str) -> File | None:
        return fonts.get(PureWindowsPath(path).name)  # It takes either kind of slash.

    return Services(
        font=font, installed_fonts=added, on_progress=request.on_progress, downloads=True
    )


def _reply(request: Request[ClassArgs], outcome: Outcome[State]) -> Reply[ClassReply]:
    files = dict(outcome.files)
    data: ClassReply = {
        "view": class_view(outcome.result),
        "saved": files.pop(request.args["class"]["name"], None),
        "refused": [in_plain_words(each.reason) for each in outcome.result.refused],
    }
    return Reply(data, files, outcome.notes, outcome.status)


def _settings(given: Mapping[str, Any]) -> dict[str, Any]:
    values = dict(given)
    if "sizes" in values:
        values["sizes"] = list(map(parse_size, values["sizes"]))
    return values


def start(request: Request[StartArgs]) -> Reply[ClassReply]:
    args = request.args
    outcome = start_tournament(
        args["class"]["name"],
        as_file(args["roster"]),
        Settings(**_settings(args["settings"])),
        extra=args.get("extra", []),
        corrections=dict(args.get("corrections", [])),
        salt=os.urandom(8).hex(),
        services=_services(request),
    )
    return _reply(request, outcome)


def show(request: Request[ShowArgs]) -> Reply[ClassReply]:
    args = request.args
    outcome = show_tournament(
        _file(request),
        output=args.get("output"),
        top=args.get("top"),
        teacher=args.get("teacher", False),
        services=_services(request),
    )
    return _reply(request, outcome)


def draw(request: Request[DrawArgs]) -> Reply[ClassReply]:
    args = request.args
    outcome = next_round(
        _file(request),
        absent=args.get("absent", []),
        knockout=args.get("knockout"),
        unplayed=args.get("unplayed", False),
        friendlies=args.get("friendlies", False),
        subject=subject_of(args["topic"]) if "topic" in args else Subject(),
        services=_services(request),
    )
    return _reply(request, outcome)


def reprint(request: Request[ReprintArgs]) -> Reply[ClassReply]:
    args = request.args
    outcome = print_round(
        _file(request),
        round=args.get("round"),
        tables=args.get("tables", []),
        group=args.get("group"),
        services=_services(request),
    )
    return _reply(request, outcome)


def enter(request: Request[EnterArgs]) -> Reply[ClassReply]:
    """Scores that are typed get no summary, as the screen always shows how the round stands."""
    args = request.args
    outcome = enter_results(
        _file(request),
        list(map(as_file, args.get("results", []))),
        typed=args.get("typed", []),
        replace=args.get("replace", False),
        summary="results" in args,
    )
    return _reply(request, outcome)


def enter_photos(request: Request[PileArgs]) -> Reply[PileReply]:
    """What was sure in a pile of photos, as one step."""
    from printables.app.photos import pile_notes, pile_of, shown  # NumPy is slow to load.

    pile = pile_of(_file(request), request.args["pictures"])
    scores = {game.id: score for game, score in pile.scores.items()}
    reply = _reply(request, enter_results(_file(request), scores=scores, summary=False))
    data: PileReply = {**reply.data, "sheets": shown(pile)}
    return Reply(data, reply.files, [*pile_notes(pile), *reply.notes], reply.status)


def change(request: Request[ChangeArgs]) -> Reply[ClassReply]:
    args = request.args
    roster = as_file(args["roster"]) if "roster" in args else None
    changes = Changes(_settings(args.get("settings", {})), roster=roster)
    changes = replace(changes, **args.get("changes", {}))
    return _reply(request, change_tournament(_file(request), changes, services=_services(request)))


def undo(request: Request[ClassArgs]) -> Reply[ClassReply]:
    return _reply(request, undo_step(_file(request)))


def redo(request: Request[RedoArgs]) -> Reply[ClassReply]:
    later = _file(request)._replace(data=bytes(request.args["later"]))
    shown = show_tournament(later)
    notes = [report(f"Done again: {shown.result.last_step}.")]
    return _reply(request, replace(shown, files={later.name: later.data}, notes=notes))


def lesson(request: Request[LessonArgs]) -> Reply[LessonReply]:
    """A lesson with the class's own settings. Printing it keeps its choices for next time."""
    from printables.jobs.class_lesson import Lesson, lesson_for

    args, opened, laid = request.args, load(_file(request)), list[Publication]()
    plan, tournament = args["plan"], opened.tournament
    groups = {pupil.group for pupil in tournament.active}
    own = plan["groups"] if plan["by_group"] and len(groups) > 1 else {}
    subjects = []
    for group in sorted(groups) if own else ():
        try:
            subjects.append((group, subject_of(own.get(group, plan["everybody"]))))
        except InputError as error:
            raise located(group or "Those with no group", error) from None
    page = replace(page_options(tournament.settings), scannable=False, one_page=False)
    everybody = Subject() if own else subject_of(plan["everybody"])
    chosen = Lesson(everybody, subjects, chosen_boards(plan["size"]), seed=args["seed"], page=page)
    printing, notes = _services(request).print_options(tournament.settings)
    printing = replace(printing, preview=laid.append) if args.get("preview") else printing
    pupils, labels, away = tournament.active, tournament.labels(), set(args["away"])
    done = lesson_for(pupils, labels, away, chosen, printing, "lesson.pdf", request.on_progress)
    if not laid:
        kept = {group: _without_file(topic) for group, topic in plan["groups"].items()}
        tournament.lesson = json.dumps(
            {**plan, "everybody": _without_file(plan["everybody"]), "groups": kept}
        )
    step, files = ("", {}) if laid else ("Choose a lesson", done.files)
    reply = _reply(request, outcome_of(opened, [*notes, *done.notes], files, step=step))
    preview = preview_of(laid[0], 3) if laid else None
    return Reply({**reply.data, "preview": preview}, reply.files, reply.notes)


def _without_file(topic: TopicChoices) -> TopicChoices:
    """The choices, with a file's entries in its place, as the rest of it may be private."""
    edited = topic["edited"]
    with suppress(InputError):  # Then it is not in use.
        edited = rows_of(entries_of(topic)) if topic["word_file"] else edited
    return {**topic, "word_file": None, "edited": edited}


def awards(request: Request[ClassArgs]) -> Reply[ClassReply]:
    return _reply(request, print_awards(_file(request), services=_services(request)))
