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


class KeptCopy(TypedDict):
    place: int  # In `kept`.
    only_here: list[str]
    only_in_file: list[str]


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
                ours, theirs = _facts(kept), _facts(opened)
                here, there = _beyond(ours, theirs), _beyond(theirs, ours)
                copies.append(KeptCopy(place=place, only_here=here, only_in_file=there))
    return Reply(sorted(copies, key=lambda copy: len(copy["only_here"])))


def _tournament(file: NamedBytes) -> Tournament:
    return show_tournament(as_file(file)).result.tournament


def _same_pupils(one: Tournament, other: Tournament) -> bool:
    """Whether most pupils have the same ID in both, and a name in common."""
    these, those = (
        {(p.id, caseless(name)) for p in each.pupils for name in (p.name, *p.aliases)}
        for each in (one, other)
    )
    return 2 * len({id for id, _ in these & those}) > min(len(one.pupils), len(other.pupils))


def _beyond(one: dict[str, object], other: dict[str, object]) -> list[str]:
    """What one copy has that the other lacks."""
    return [text for text, value in one.items() if other.get(text) != value]


def _facts(tournament: Tournament) -> dict[str, object]:
    names = tournament.names()
    facts: dict[str, object] = {"its own settings": tournament.settings}
    if tournament.lesson:
        facts["its own choices for a lesson"] = tournament.lesson
    for round in tournament.rounds:
        pairs = [sorted(table.seated) for table in round.tables]
        facts[f"round {round.number}, as it was seated"] = pairs, round.absent, round.byes
        for game in (game for game in round.games if game.result):
            score = "–".join(game.result or ())
            facts[f"{names[game.first]} {score} {names[game.second]}, in {game.id}"] = True
    for pupil in tournament.pupils:
        facts[f"the pupil {pupil.name}"] = True
        facts |= {f"that {pupil.name} has left": True} if pupil.left else {}
        facts |= {f"large print for {pupil.name}": True} if pupil.large_print else {}
    return facts | {f"{names[a]} and {names[b]} kept apart": True for a, b in tournament.apart}
