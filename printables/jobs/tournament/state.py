"""What every tournament job returns: the state that it leaves."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import Any

from printables.classroom.results import Results
from printables.classroom.standings import Standing, rank
from printables.classroom.tournament import knockout, tally
from printables.classroom.tournament.model import Game, Tournament
from printables.classroom.tournament.stored import Stored
from printables.jobs.outcome import Outcome, versioned
from printables.jobs.standings import standings_json
from printables.notes import Note
from printables.paper.model.page_map import Placed


class State:
    def __init__(self, tournament: Tournament, last_step: str | None = None) -> None:
        self.tournament = tournament
        self.last_step = last_step  # What undoing would take back.
        self.entered: Sequence[Game] = ()
        self.placed: Mapping[str, Placed] = {}  # The games that have just been printed.

    @cached_property
    def names(self) -> dict[int, str]:
        return self.tournament.names()

    @cached_property
    def results(self) -> Results:
        return tally.as_results(self.tournament)

    @cached_property
    def standings(self) -> list[Standing]:
        return rank(self.results)

    @property
    def champions(self) -> list[str]:
        return [self.names[pupil] for pupil in knockout.champions(self.tournament)]

    def json(self) -> dict[str, Any]:
        tournament, names = self.tournament, self.names
        scannable = {id: each.json() for id, each in self.placed.items() if each.map.bubble}
        return versioned(
            round=tournament.round_number,
            pupils=[
                {"id": m.id, "name": names[m.id], "group": m.group or None, "left": m.left}
                for m in tournament.pupils
            ],
            games=[
                {
                    "game": game.id,
                    "round": round.number,
                    "group": table.group or None,
                    "table": table.number,
                    "size": [game.size.rows, game.size.columns],
                    "first": names[game.first],
                    "second": names[game.second],
                    "score": game.score,
                    "forfeit": game.forfeit,
                    **scannable.get(game.id, {}),
                }
                for round in tournament.rounds
                for table in round.tables
                for game in table.games
            ],
            byes=[
                {"round": round.number, "pupil": names[bye.pupil]}
                for round in tournament.rounds
                for bye in round.byes
            ],
            standings=standings_json(self.standings),
            champions=self.champions,
        )


class _Json(Mapping[str, Any]):
    """Worked out when it is asked for: ranking a big tournament is slow, and seldom wanted."""

    def __init__(self, state: State) -> None:
        self._data = cache(state.json)

    def __getitem__(self, key: str) -> Any:
        return self._data()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data())

    def __len__(self) -> int:
        return len(self._data())


def unchanged(
    stored: Stored, notes: Sequence[Note], files: Mapping[str, bytes] = {}
) -> Outcome[State]:
    state = State(stored.tournament, stored.last_step)
    return Outcome(state, files, _Json(state), notes)


def changed(
    stored: Stored,
    step: str,
    notes: Sequence[Note],
    files: Mapping[str, bytes] = {},
    status: int = 0,
) -> Outcome[State]:
    """The tournament's own file comes last, unless the step changed nothing."""
    saved = stored.saved(step)
    state = State(stored.tournament, step if saved else stored.last_step)
    return Outcome(
        state, {**files, stored.name: saved} if saved else files, _Json(state), notes, status
    )
