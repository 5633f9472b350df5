"""What the tournament's jobs share: what a front lends them, and the state that they return."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, NamedTuple

from printables.classroom import knockout
from printables.classroom.model import Game, Round, Settings, Tournament
from printables.classroom.storage import TournamentFile
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.class_files import default_name
from printables.jobs.outcome import Outcome, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.standings import byes_json, game_json, standings_json
from printables.notes import Advice, Note, Option, warning
from printables.paper.model.page_map import Placed
from printables.paper.pdf.trailer import with_mark
from printables.progress import OnProgress, unwatched


@dataclass(frozen=True)
class Services:
    """What the command line or the app lends to a job."""

    existing: Existing = nothing_there
    font: Callable[[str], File | None] = nothing_there  # By the name that the settings keep.
    installed_fonts: Callable[[], Iterable[Any]] = tuple
    on_progress: OnProgress = unwatched
    nearby: Callable[[], Iterable[bytes]] = tuple  # The ends of results files and rounds' PDFs.
    downloads: bool = False  # Whether files go where ``existing`` cannot see them.
    # Fields of PrintOptions, in place of the settings for this printing only. Fonts are added.
    just_now: Mapping[str, Any] = field(default_factory=dict)

    def pdf_name(
        self, output: str | None, usual: str, opened: TournamentFile
    ) -> tuple[str, list[Note]]:
        """The name to go by where ``output`` gives none, which is never another class's."""
        if output and output != "-":
            return output, []
        return default_name(usual, opened.name, opened.tournament, self.existing)

    def output(self, name: str, data: bytes, tournament: Tournament) -> dict[str, bytes]:
        if tournament.mark and data.startswith(b"%PDF-"):
            data = with_mark(data, tournament.mark)
        return dict(safe_to_write({name: data}, self.existing))

    def print_options(self, settings: Settings) -> tuple[PrintOptions, list[Note]]:
        """The settings about paper and type, with a warning for each font that is missing."""
        fonts = {name: self.font(name) for name in settings.fonts}
        wording = File("the tournament's wording", settings.wording.encode())
        printing = PrintOptions(
            paper=settings.paper,
            language=settings.language or None,
            wording_file=wording if settings.wording else None,
            installed_fonts=self.installed_fonts,
            large_print=settings.large_print,
            duplex=settings.duplex,
        )
        printing = replace(printing, **self.just_now)
        printing = replace(printing, fonts=[*printing.fonts, *filter(None, fonts.values())])
        again = Advice(" Give it again with ", Option("font"), ".")
        lost = (name for name, font in fonts.items() if not font)
        return printing, [
            warning(f"The font {name} is not on this computer.", again) for name in lost
        ]


class Refusal(NamedTuple):
    """A result that was left out."""

    place: str
    reason: str


@dataclass
class State:
    """A tournament as a job has left it."""

    tournament: Tournament
    last_step: str | None = None  # What undoing would take back.
    steps: int = 0  # That can be undone.
    entered: Sequence[Game] = ()
    refused: Sequence[Refusal] = ()
    placed: Mapping[str, Placed] = field(default_factory=dict)  # The games just printed.

    @property
    def champions(self) -> list[str]:
        names = self.tournament.names()
        return [names[pupil] for pupil in knockout.champions(self.tournament)]

    def json(self) -> dict[str, Any]:
        tournament, names = self.tournament, self.tournament.names()
        scannable = {id: each.json() for id, each in self.placed.items() if each.map.bubble}
        return versioned(
            round=tournament.round_number,
            pupils=[
                {"id": p.id, "name": names[p.id], "group": p.group or None, "left": p.left}
                for p in tournament.pupils
            ],
            games=[
                game_json(round, table, game, names)
                | {"score": game.score, "forfeit": game.forfeit, **scannable.get(game.id, {})}
                for round in tournament.rounds
                for table in round.tables
                for game in table.games
            ],
            byes=byes_json(tournament.rounds, names),
            standings=standings_json(tournament),
            champions=self.champions,
        )


class _Json(Mapping[str, Any]):
    """A state's JSON, made only if it is asked for, as that is slow for a big tournament."""

    def __init__(self, state: State) -> None:
        self._data = cache(state.json)

    def __getitem__(self, key: str) -> Any:
        return self._data()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._data())

    def __len__(self) -> int:
        return len(self._data())


def outcome_of(
    opened: TournamentFile,
    notes: Sequence[Note],
    files: Mapping[str, bytes] = {},
    *,
    step: str = "",
    status: int = 0,
    **state: Any,
) -> Outcome[State]:
    """A job's outcome. If its ``step`` changed anything, the tournament's file comes last."""
    saved = opened.saved(step) if step else None
    result = State(
        opened.tournament,
        step if saved else opened.last_step,
        steps=len(opened.steps) + bool(saved),
        **state,
    )
    files = {**files, opened.name: saved} if saved else files
    return Outcome(result, files, _Json(result), notes, status)


def round_numbered(tournament: Tournament, number: int | None) -> Round:
    """That round, or the latest."""
    if not tournament.rounds:
        raise InputError("No round has been drawn yet. Draw one first.")
    for round in reversed(tournament.rounds):
        if number in (None, round.number):
            return round
    numbers = ", ".join(str(round.number) for round in tournament.rounds)
    raise InputError(f"There is no round {number}. Choose one of {numbers}.")
