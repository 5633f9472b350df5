"""The screens that run a class. Each request brings the tournament file, and may get a new one."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from printables.app.class_view import class_view
from printables.app.messages import in_plain_words
from printables.app.request import Reply, Request
from printables.classroom.model import Settings
from printables.formats.file import File
from printables.game import Board
from printables.jobs.outcome import Outcome
from printables.jobs.tournament.changing import Changes, change_tournament, start_tournament
from printables.jobs.tournament.entering import enter_results, undo_step
from printables.jobs.tournament.printing import (
    next_round,
    print_awards,
    print_round,
    show_tournament,
)
from printables.jobs.tournament.state import Services, State
from printables.notes import report


def _services(request: Request) -> Services:
    """Added fonts stand in for installed ones, and for any of the same name that the file gives."""
    fonts = {font.name: font for font in request.files("fonts")}

    def added() -> Iterator[Any]:
        import uharfbuzz

        return (uharfbuzz.Blob(font.data) for font in fonts.values())

    def font(path: str) -> File | None:
        return fonts.get(PureWindowsPath(path).name)  # It takes either kind of slash.

    return Services(font=font, installed_fonts=added, on_progress=request.on_progress)


def _reply(request: Request, outcome: Outcome[State]) -> Reply:
    files = dict(outcome.files)
    saved = files.pop(request.args["class"]["name"], None)
    refused = [in_plain_words(each.reason) for each in outcome.result.refused]
    data = {"view": class_view(outcome.result), "saved": saved, "refused": refused}
    return Reply(data, files, outcome.notes, outcome.status)


def _settings(request: Request) -> dict[str, Any]:
    values = dict(request.get("settings", {}))
    if "sizes" in values:
        values["sizes"] = list(map(Board.parse, values["sizes"]))
    return values


def start(request: Request) -> Reply:
    outcome = start_tournament(
        request.args["class"]["name"],
        request.file("roster"),
        Settings(**_settings(request)),
        extra=request.get("extra", []),
        corrections={int(place): name for place, name in request.get("corrections", [])},
        services=_services(request),
    )
    return _reply(request, outcome)


def show(request: Request) -> Reply:
    outcome = show_tournament(
        request.file("class"),
        output=request.get("output"),
        top=request.get("top"),
        teacher=request.get("teacher", False),
        services=_services(request),
    )
    return _reply(request, outcome)


def draw(request: Request) -> Reply:
    outcome = next_round(
        request.file("class"),
        absent=request.get("absent", []),
        knockout=request.get("knockout"),
        unplayed=request.get("unplayed", False),
        services=_services(request),
    )
    return _reply(request, outcome)


def reprint(request: Request) -> Reply:
    outcome = print_round(
        request.file("class"),
        tables=request.get("tables", []),
        group=request.get("group"),
        services=_services(request),
    )
    return _reply(request, outcome)


def enter(request: Request) -> Reply:
    outcome = enter_results(
        request.file("class"),
        request.files("results"),
        typed=request.get("typed", []),
        replace=request.get("replace", False),
    )
    return _reply(request, outcome)


def enter_photos(request: Request) -> Reply:
    """What was sure in a pile of photos, as one step."""
    from printables.app.photos import pile_of, shown

    pile = pile_of(request)
    scores = {game.id: score for game, score in pile.scores.items()}
    outcome = enter_results(request.file("class"), scores=scores)
    reply = _reply(request, outcome)
    below = " What was left out is listed below the scores." * bool(pile.having("unknown"))
    notes = [report(pile.summary + below), *reply.notes]
    return replace(reply, data={**reply.data, "sheets": shown(pile)}, notes=notes)


def change(request: Request) -> Reply:
    roster = request.file("roster") if request.get("roster") else None
    changes = Changes(_settings(request), roster=roster, **request.get("changes", {}))
    return _reply(
        request, change_tournament(request.file("class"), changes, services=_services(request))
    )


def undo(request: Request) -> Reply:
    return _reply(request, undo_step(request.file("class")))


def awards(request: Request) -> Reply:
    return _reply(request, print_awards(request.file("class"), services=_services(request)))
