"""A tournament as the app's screens show it, so that they need know none of its rules."""

from typing import Any

from printables.classroom import knockout
from printables.classroom.model import Round, Tournament
from printables.classroom.standings import half_points, rank
from printables.jobs.tournament.state import State

_STAGES = {2: "final", 4: "semi-finals", 8: "quarter-finals"}
_SETTINGS = (
    "title",
    "pairing",
    "paper",
    "language",
    "one_page",
    "short_names",
    "record",
    "scannable",
)


def class_view(state: State) -> dict[str, Any]:
    tournament, names = state.tournament, state.tournament.names()
    round = tournament.rounds[-1] if tournament.rounds else None
    over = knockout.is_over(tournament)
    return {
        "settings": {name: getattr(tournament.settings, name) for name in _SETTINGS}
        | {"sizes": list(map(str, tournament.settings.sizes))},
        "last_step": state.last_step,
        "pupils": [
            {"name": m.name, "group": m.group, "left": m.left, "large_print": m.large_print}
            for m in tournament.pupils
        ],
        "apart": [[names[one], names[other]] for one, other in tournament.apart],
        "round": round and _round(tournament, round, names),
        "next": None if over else _next_name(tournament),
        "due": _due(tournament, names),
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


def _name(number: int, places: int) -> str:
    return f"the {_STAGES[places]}" if places in _STAGES else f"round {number}"


def _next_name(tournament: Tournament) -> str | None:
    places = max((len(knockout.columns(tournament, s)[-1]) for s in tournament.seedings), default=0)
    return None if places == 1 else _name(tournament.round_number + 1, places)


def _due(tournament: Tournament, names: dict[int, str]) -> list[str]:
    """Who would play in the next round."""
    if not tournament.seedings:
        return [pupil.name for pupil in tournament.active]
    lasts = (knockout.columns(tournament, s, lapse=True)[-1] for s in tournament.seedings)
    here = {pupil.id for pupil in tournament.active}
    return [names[pupil] for last in lasts if len(last) > 1 for pupil in last if pupil in here]


def _round(tournament: Tournament, round: Round, names: dict[int, str]) -> dict[str, Any]:
    printed = tournament.labels()
    places = max(
        (knockout.stage(tournament, round, s.group) for s in tournament.seedings), default=0
    )
    return {
        "name": _name(round.number, places),
        "knockout": round.knockout,
        "open": len(round.open_games),
        "tables": [
            {
                "number": table.number,
                "group": table.group,
                "begun": table.begun,
                "labels": [printed[pupil] for pupil in table.pair],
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
        "byes": [names[bye.pupil] for bye in round.byes],
        "bye_labels": [printed[bye.pupil] for bye in round.byes],
        "absent": [names[pupil] for pupil in round.absent],
    }
