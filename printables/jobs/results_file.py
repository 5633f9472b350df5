"""The results file that goes beside a PDF: written, kept, or set aside, so that the two agree."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import count, groupby

from printables.classroom.model import Round, Tournament
from printables.classroom.results import results_csv
from printables.errors import OutputError
from printables.jobs.overwrite_checks import Existing, is_empty
from printables.jobs.written_csv import Listing, listing
from printables.notes import Advice, Note, Option, report, warning
from printables.records.result_row import GAME_ID

_Place = tuple[int, int]  # A round and a table, or 0 for the round's byes.


def results_name(pdf: str) -> str:
    return f"{pdf[:-4] if pdf.lower().endswith('.pdf') else pdf}-results.csv"


def results_file(
    output: str | None,
    default: str,
    tournament: Tournament,
    rounds: Sequence[Round],
    existing: Existing,
    only: Collection[str] | None = None,
) -> tuple[dict[str, bytes], list[Note]]:
    """The results file for a PDF unless the old one will do, then any that is set aside.

    A file with anything typed in it is never replaced. ``only`` limits it to some games.
    """
    name = results_name(output if output and output != "-" else default)
    old, new = existing(name) or b"", results_csv(tournament, rounds, only=only)
    if is_empty(old):
        return {name: new}, []
    kept = [report(f"Kept {name}, which has these games already.")]
    if old == new:
        return {}, kept
    before, now = listing(old), listing(new)
    if not before.blank:
        if _seats_agree(before, now) and before.marks <= now.marks:
            return {}, kept
        raise OutputError(
            f"{name} has been filled in or edited, and does not list this run's games with the "
            "same seats. Nothing was written. For a reprint, use the same options as before.",
            Advice(" Otherwise choose another name with ", Option("output"), "."),
        )
    changes = _changes(before, now) or "It is another tournament's." * (before.marks != now.marks)
    if not changes:
        return {}, kept
    aside = _unused_name(name, existing)
    told = warning(
        f"this draw differs from the one in {name}. {changes} Sheets that were printed before "
        f"go with the old results file, which is kept as {aside}."
    )
    return {name: new, aside: old}, [told]


def _seats_agree(before: Listing, now: Listing) -> bool:
    """Other games may be there too, such as later rounds, but none under one of our IDs."""
    ids = {game.game for game, _ in now.games}
    return {game for game, _ in before.games if game.game in ids} == {game for game, _ in now.games}


def _changes(before: Listing, now: Listing) -> str:
    old, new = _by_place(before), _by_place(now)
    kinds = {
        "Changed": [place for place in old if place in new and old[place] != new[place]],
        "Added": [place for place in new if place not in old],
        "Dropped": [place for place in old if place not in new],
    }
    return " ".join(f"{kind}: {_named(places)}." for kind, places in kinds.items() if places)


def _by_place(listed: Listing) -> dict[_Place, set[object]]:
    places: dict[_Place, set[object]] = defaultdict(set)
    for game, group in listed.games:
        if id := GAME_ID.fullmatch(game.game):
            places[int(id["round"]), int(id["table"] or 0)].add((game, group))
    return places


def _named(places: Iterable[_Place]) -> str:
    """
    >>> _named([(1, 0), (1, 1), (1, 2), (1, 3), (1, 5), (2, 4)])
    'round 1, tables 1 to 3, 5 and the bye; round 2, table 4'
    """
    rounds = []
    for number, group in groupby(sorted(places), key=lambda place: place[0]):
        found = [table for _, table in group]
        tables = list(filter(None, found))
        parts = [f"table{'s' * (len(tables) > 1)} {_spans(tables)}"] if tables else []
        rounds.append(f"round {number}, {' and '.join(parts + ['the bye'] * (0 in found))}")
    return "; ".join(rounds)


def _spans(numbers: Sequence[int]) -> str:
    spans = []
    for _, group in groupby(enumerate(numbers), key=lambda each: each[1] - each[0]):
        span = [str(number) for _, number in group]
        spans += [f"{span[0]} to {span[-1]}"] if len(span) > 2 else span
    return ", ".join(spans)


def _unused_name(name: str, existing: Existing) -> str:
    """It does not end as a results file's does, so ``*-results.csv`` leaves it out."""
    names = (f"{name.removesuffix('.csv')}-old-{number}.csv" for number in count(1))
    return next(each for each in names if existing(each) is None)
