"""Gives every sheet of a pile its verdict. The order of the pictures changes no score."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from printables.game import Score
from printables.jobs.scan.games import Games, Listed
from printables.notes import Note, first_few, report
from printables.paper.model.sheet_code import VERSION
from printables.photos import Reading
from printables.text import count

_LISTED = 50
_NOT_OURS = "no sheet that can be scored was found in it"


class Seen(NamedTuple):
    """One picture, or one page of a file."""

    source: str
    page: int = 1
    pages: int = 1
    readings: Sequence[Reading] = ()
    fault: str = ""  # Why it could not be looked at.

    @property
    def place(self) -> str:
        return f"{self.source}, page {self.page}" if self.pages > 1 else self.source


@dataclass
class Sheet:
    seen: Seen
    picture: int  # Its index in the pile,
    index: int = 0  # and among the picture's readings.
    verdict: Literal["read", "doubt", "repeat", "unknown"] = "unknown"
    problems: list[str] = field(default_factory=list)  # Clauses.
    game: Listed | None = None
    score: Score | None = None

    @property
    def reading(self) -> Reading:
        return self.seen.readings[self.index]

    @property
    def title(self) -> str:
        return self.game.title if self.game else self.seen.place

    def json(self) -> dict[str, Any]:
        return {
            "source": self.seen.source,
            "page": self.seen.page,
            "game": self.game and self.game.id,
            "verdict": self.verdict,
            "score": self.score,
            "problems": [{"message": f"{self.title}: {text}."} for text in self.problems],
        }

    def report(self) -> Note:
        see = f" See {self.seen.place}." if self.game else ""
        return report(f"{self.title}: {'; '.join(self.problems)}.{see}")


class Pile:
    def __init__(self, games: Games, pictures: Iterable[Seen]) -> None:
        self.sheets = [
            sheet for n, seen in enumerate(pictures) for sheet in _matched(games, seen, n)
        ]
        self.by_game: dict[Listed, list[Sheet]] = defaultdict(list)
        for sheet in self.sheets:
            if sheet.game:
                self.by_game[sheet.game].append(sheet)
        for game, sheets in self.by_game.items():
            _settle(games, game, sheets)
        self.missing = [
            game
            for game in games.expected(self.by_game)
            if game not in self.by_game and not game.record.filled_in
        ]

    def having(self, verdict: str) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.verdict == verdict]

    @property
    def scores(self) -> dict[Listed, Score]:
        """Of the games that had no result."""
        read = ((sheet.game, sheet.score) for sheet in self.sheets)
        return {g: score for g, score in read if g and score and not g.record.filled_in}

    @property
    def summary(self) -> str:
        doubts, repeats, others = (len(self.having(v)) for v in ("doubt", "repeat", "unknown"))
        parts = [
            f"{count(len(self.having('read')), 'game')} read",
            doubts and f"{count(doubts, 'sheet')} in doubt",
            repeats and count(repeats, "repeat"),
            others and f"{count(others, 'picture or file', 'pictures or files')} left out",
            self.missing and f"{count(len(self.missing), 'game')} missing",
        ]
        return ", ".join(part for part in parts if isinstance(part, str)) + "."

    def notes(self) -> list[Note]:
        repeats = [
            report(f"{sheet.title}: {sheet.seen.place} is a repeat.")
            for sheet in self.having("repeat")
        ]
        missing = [report(f"{g.title}: no picture of {g.players}.") for g in self.missing]
        return [
            *first_few(repeats, _LISTED),
            *(sheet.report() for sheet in (*self.having("unknown"), *self.having("doubt"))),
            *first_few(missing, _LISTED),
            report(self.summary),
        ]


def _matched(games: Games, seen: Seen, picture: int) -> Iterator[Sheet]:
    if not seen.readings:
        yield Sheet(seen, picture, problems=[seen.fault or _NOT_OURS])
    for index, reading in enumerate(seen.readings):
        code, problems = reading.code, list(reading.problems)
        if not code or code.version > VERSION:
            yield Sheet(seen, picture, index, "doubt", problems)
        elif found := games.find(code):
            yield Sheet(seen, picture, index, "doubt", problems, found[0])
        else:
            yield Sheet(seen, picture, index, "unknown", [games.why_unknown(code)])


def _settle(games: Games, game: Listed, sheets: list[Sheet]) -> None:
    """All of one game's sheets are doubts, unless one is good and nothing speaks against it."""
    good = next((sheet for sheet in sheets if sheet.reading.score), None)
    if not good or not (score := good.reading.score) or not (code := good.reading.code):
        return
    if games.is_turned(game, code):
        score = score[1], score[0]
    against = [sheet for sheet in sheets if _contradicts(sheet.reading, good.reading)]
    fault = game.conflict(score)
    if len(rows := games.find(code)) > 1:
        places = " and ".join(each.record.place for each in rows)
        fault = f"the game is listed more than once, in {places}: keep one"
    for sheet in sheets:
        if against:
            other = good if any(sheet is each for each in against) else against[0]
            sheet.problems.append(f"another picture of this game, {other.seen.place}, differs")
        elif fault:
            sheet.problems.append(fault)
        elif sheet is good:
            sheet.verdict, sheet.score = "read", score
        else:
            sheet.verdict, sheet.problems = "repeat", []


def _contradicts(reading: Reading, good: Reading) -> bool:
    pairs = [
        *zip(reading.owners, good.owners, strict=False),
        *zip(reading.totals, good.totals, strict=True),
    ]
    return any(clear is not None and clear != other for clear, other in pairs)
