"""A tournament as the app's screens show it, so that they need know none of its rules."""

from typing import TypedDict

from printables.classroom import knockout
from printables.classroom.model import Labels, Pairing, Round, Settings, Tournament
from printables.classroom.standings import half_points, rank
from printables.jobs.tournament.state import State

_STAGES = {2: "final", 4: "semi-finals", 8: "quarter-finals"}


class ClassSettings(TypedDict, total=False):
    """Any that is left out keeps its value, or has the usual one in a new class."""

    pairing: Pairing
    sizes: list[str]
    paper: str
    language: str
    one_page: bool
    short_names: bool
    record: bool
    number_lines: bool
    scannable: bool
    junior: bool
    no_rules: bool
    duplex: bool


class TitledSettings(ClassSettings):
    title: str


class ClassPupil(TypedDict):
    id: int
    name: str
    group: str
    left: bool
    large_print: bool
    due: bool  # Has a game that counts in the next round.


class ClassGame(TypedDict):
    id: str
    board: str
    players: list[str]
    result: tuple[str, str] | None


class ClassTable(TypedDict):
    number: int
    group: str
    friendly: bool
    begun: bool
    forfeited: bool  # Nobody plays there.
    names: list[str]
    labels: list[str]  # The names as they are printed.
    games: list[ClassGame]


class ClassBye(TypedDict):
    name: str
    label: str
    friendly: bool


class ClassRound(TypedDict):
    number: int
    name: str
    knockout: bool
    friendlies: bool
    games: int  # Those that count,
    open: int  # and how many of them have no result.
    tables: list[ClassTable]
    byes: list[ClassBye]
    absent: list[str]


class ClassStanding(TypedDict):
    group: str
    cells: list[str]


class ClassView(TypedDict):
    settings: TitledSettings
    last_step: str | None
    steps: int
    lesson: str  # The last choices for one, as JSON.
    pupils: list[ClassPupil]
    apart: list[list[str]]
    rounds: list[ClassRound]
    next: str | None  # What the next round is called, if there can be one.
    knockout: bool
    champions: list[str]
    standings: list[ClassStanding]


class SeenPicture(TypedDict):
    source: str
    page: int
    pages: int
    readings: list[object]  # As ``photos.read`` gave them.
    fault: str


class PileSheet(TypedDict):
    game: str | None
    verdict: str
    title: str
    place: str
    problem: str
    picture: int
    index: int


def class_view(state: State) -> ClassView:
    tournament = state.tournament
    names, labels, due = tournament.names(), tournament.labels(), _due(tournament)
    return {
        "settings": _settings(tournament.settings),
        "last_step": state.last_step,
        "steps": state.steps,
        "lesson": tournament.lesson,
        "pupils": [
            {
                "id": pupil.id,
                "name": pupil.name,
                "group": pupil.group,
                "left": pupil.left,
                "large_print": pupil.large_print,
                "due": pupil.id in due and not pupil.left,
            }
            for pupil in tournament.pupils
        ],
        "apart": [[names[one], names[other]] for one, other in tournament.apart],
        "rounds": [_round(tournament, round, names, labels) for round in tournament.rounds],
        "next": _next_name(tournament),
        "knockout": bool(tournament.seedings) or tournament.settings.pairing == "knockout",
        "champions": state.champions,
        "standings": [
            {
                "group": row.group,
                "cells": [str(row.rank), row.pupil, half_points(row.points)]
                + [str(each) for each in (row.wins, row.ties, row.losses, row.byes)],
            }
            for row in rank(tournament)
        ],
    }


def _settings(settings: Settings) -> TitledSettings:
    return {
        "title": settings.title,
        "pairing": settings.pairing,
        "sizes": list(map(str, settings.sizes)),
        "paper": settings.paper,
        "language": settings.language,
        "one_page": settings.one_page,
        "short_names": settings.short_names,
        "record": settings.record,
        "number_lines": settings.number_lines,
        "duplex": settings.duplex,
        "scannable": settings.scannable,
        "junior": settings.junior,
        "no_rules": settings.no_rules,
    }


def _name(number: int, places: int) -> str:
    return f"the {_STAGES[places]}" if places in _STAGES else f"round {number}"


def _next_name(tournament: Tournament) -> str | None:
    places = max((len(knockout.columns(tournament, s)[-1]) for s in tournament.seedings), default=0)
    return None if places == 1 else _name(tournament.round_number + 1, places)


def _due(tournament: Tournament) -> set[int | None]:
    if not tournament.seedings:
        return {pupil.id for pupil in tournament.pupils}
    lasts = (knockout.columns(tournament, s, lapse=True)[-1] for s in tournament.seedings)
    return {pupil for last in lasts if len(last) > 1 for pupil in last}


def _round(tournament: Tournament, round: Round, names: Labels, labels: Labels) -> ClassRound:
    places = max(
        (knockout.stage(tournament, round, s.group) for s in tournament.seedings), default=0
    )
    return {
        "number": round.number,
        "name": _name(round.number, places),
        "knockout": round.knockout,
        "friendlies": round.has_friendlies,
        "games": len(list(round.games)),
        "open": len(round.open_games),
        "tables": [
            {
                "number": table.number,
                "group": table.group,
                "friendly": table.friendly,
                "begun": table.begun,
                "forfeited": all(game.forfeit for game in table.games),
                "names": [names[pupil] for pupil in table.seated],
                "labels": [labels[pupil] for pupil in table.seated],
                "games": [
                    {
                        "id": game.id,
                        "board": f"{game.size.rows}×{game.size.columns}",
                        "players": [names[game.first], names[game.second]],
                        "result": game.result,
                    }
                    for game in table.games
                ],
            }
            for table in round.tables
        ],
        "byes": [
            {"name": names[bye.pupil], "label": labels[bye.pupil], "friendly": bye.friendly}
            for bye in round.byes
        ],
        "absent": [names[pupil] for pupil in round.absent],
    }
