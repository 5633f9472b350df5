"""Tells whether a saved class is one that the browser keeps already."""

from contextlib import suppress
from typing import TypedDict

from printables.app.request import NamedBytes, Reply, Request, as_file
from printables.classroom.model import Tournament
from printables.errors import PrintablesError
from printables.jobs.tournament.printing import show_tournament
from printables.text import caseless


class CopyArgs(TypedDict):
    file: NamedBytes
    kept: list[NamedBytes]


class ClassProgress(TypedDict):
    rounds: int
    results: int


class KeptCopy(TypedDict):
    place: int  # In `kept`.
    here: ClassProgress
    in_file: ClassProgress


def kept_copies(request: Request[CopyArgs]) -> Reply[list[KeptCopy]]:
    """The kept classes that are the file's class at some other time.

    The mark is not enough, as older classes have none, or one made from their title.
    """
    opened = _tournament(request.args["file"])
    copies = []
    for place, each in enumerate(request.args["kept"]):
        with suppress(PrintablesError):  # One that cannot be read is never replaced.
            kept = _tournament(each)
            if kept.mark == opened.mark and _same_pupils(kept, opened):
                copies.append(
                    KeptCopy(place=place, here=_progress(kept), in_file=_progress(opened))
                )
    return Reply(copies)


def _tournament(file: NamedBytes) -> Tournament:
    return show_tournament(as_file(file)).result.tournament


def _same_pupils(one: Tournament, other: Tournament) -> bool:
    """Whether most pupils have the same ID in both, and a name in common."""
    these, those = (
        {(p.id, caseless(name)) for p in each.pupils for name in (p.name, *p.aliases)}
        for each in (one, other)
    )
    return 2 * len({id for id, _ in these & those}) > min(len(one.pupils), len(other.pupils))


def _progress(tournament: Tournament) -> ClassProgress:
    results = sum(game.has_result for round in tournament.rounds for game in round.games)
    return {"rounds": len(tournament.rounds), "results": results}
