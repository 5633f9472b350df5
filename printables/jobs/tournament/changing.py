"""Change the pupils, the round in hand or the settings, and print what that outdates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from printables.classroom.tournament import members, mending
from printables.classroom.tournament.model import Member, Round, Table, Tournament
from printables.classroom.tournament.refresh import refresh
from printables.classroom.tournament.stored import load
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome
from printables.jobs.results_file import results_file, results_name
from printables.jobs.roster import given_roster, roster_notes
from printables.jobs.tournament.pages import check_fit, planned, round_pdf
from printables.jobs.tournament.settings import Front, roster_options
from printables.jobs.tournament.state import State, changed
from printables.notes import Note, Option, first_few, note, report
from printables.paper.documents.class_set import Selection
from printables.text import tidy_name

_LISTED = 100
_OF_THE_ROSTER = ("name_columns", "group_by", "sheets")

Pairs = Sequence[Sequence[str]]


@dataclass(frozen=True)
class Changes:
    """They are made in this order, so each may use a name that an earlier one gave."""

    settings: Mapping[str, Any] = field(default_factory=dict)  # New values, by field.
    rename: Pairs = ()
    leave: Sequence[str] = ()
    join: Sequence[str] = ()
    roster: File | None = None
    large_print_for: Sequence[str] = ()
    usual_print_for: Sequence[str] = ()
    not_apart: Pairs = ()
    apart: Pairs = ()
    absent: Sequence[str] = ()
    present: Sequence[str] = ()
    swap: Pairs = ()


def change_tournament(
    file: File, changes: Changes, *, output: str | None = None, front: Front = Front()
) -> Outcome[State]:
    """If sheets change, the files start with a PDF of just those."""
    if changes == Changes():
        raise InputError(
            "There is nothing to change. Say what, such as ", Option("absent", "NAME"), "."
        )
    if not changes.roster and any(changes.settings.get(each) for each in _OF_THE_ROSTER):
        raise InputError(
            "Columns and sheets are chosen when a list is read. Give it again with ",
            Option("roster"),
            ".",
        )
    stored = load(file)
    tournament = stored.tournament
    round = tournament.rounds[-1] if tournament.rounds else Round(0, [])
    before = _sheets(tournament, round)
    resting = {bye.pupil for bye in round.byes}
    # Until the last change has succeeded, none has happened, so an error takes no notes along.
    notes = _change_settings(tournament, changes.settings, front) if changes.settings else []
    notes += _change_pupils(tournament, changes)
    notes += _mend(tournament, changes)
    files, reprints = _reprint(tournament, round, before, resting, output, front)
    done = [text.rstrip(".") for kind, text in notes if kind == "report" and not changes.roster]
    step = "; ".join(done[:3]) or ("Read a newer list" if changes.roster else "Change the settings")
    return changed(stored, step, notes + reprints, files)


def _change_settings(tournament: Tournament, values: Mapping[str, Any], front: Front) -> list[Note]:
    old, tournament.settings = tournament.settings, replace(tournament.settings, **values)
    tournament.settings.title = tidy_name(tournament.settings.title, "title")
    notes = check_fit(tournament, front)
    if tournament.rounds and old.boards != tournament.settings.boards:
        notes.append(note("The new boards are used from the next round."))
    elif tournament.rounds and tournament.rounds[-1].open_games and values.keys() - _OF_THE_ROSTER:
        notes.append(note(f"To use that in round {tournament.round_number} too, print it again."))
    return notes


def _change_pupils(tournament: Tournament, changes: Changes) -> list[Note]:
    notes: list[Note] = []
    for old, new in changes.rename:
        notes += members.rename(tournament, members.find(tournament, old, Option("rename")), new)
    for member in {m.id: m for m in _find(tournament, changes.leave, "leave")}.values():
        notes += members.leave(tournament, member, away=member in _all(tournament, changes.absent))
    for name in changes.join:
        notes += members.join(tournament, name)
    if changes.roster:
        roster = given_roster(changes.roster, roster_options(tournament.settings))
        # Namesakes keep the numbers that they have here, whatever the list's order would give.
        read = roster_notes(roster, changes.roster.name, namesakes=False)
        notes += read + first_few(refresh(tournament, roster.pupils), _LISTED)
    for names, option in ((changes.large_print_for, "large"), (changes.usual_print_for, "usual")):
        for member in _find(tournament, names, f"{option}-print-for"):
            member.large_print = option == "large"
            notes.append(report(f"{member.name} gets {option} print."))
    if tournament.seedings and changes.join:
        notes.append(note("The knockout has begun, so nobody who joins now will play in it."))
    elif (
        changes.join
        and not changes.present
        and tournament.rounds
        and tournament.rounds[-1].open_games
    ):
        notes.append(note("To seat them in this round too, use ", Option("present", "NAME"), "."))
    return notes


def _mend(tournament: Tournament, changes: Changes) -> list[Note]:
    notes: list[Note] = []
    for names in changes.not_apart:
        notes += mending.let_meet(tournament, *_two(tournament, names, "not-apart"))
    for names in changes.apart:
        notes += mending.keep_apart(tournament, *_two(tournament, names, "apart"))
    if changes.absent or changes.present:
        come = _find(tournament, changes.present, "present")
        notes += mending.mend_attendance(tournament, _all(tournament, changes.absent), come)
    for names in changes.swap:
        notes += mending.swap(tournament, *_two(tournament, names, "swap"))
    return notes


def _all(tournament: Tournament, absent: Sequence[str]) -> list[Member]:
    """Leavers too, as one may still have a seat in the round in hand."""
    return [members.find(tournament, name, Option("absent")) for name in absent]


def _find(tournament: Tournament, names: Sequence[str], option: str) -> list[Member]:
    return [members.find_present(tournament, name, Option(option)) for name in names]


def _two(tournament: Tournament, names: Sequence[str], option: str) -> tuple[Member, Member]:
    one, other = _find(tournament, names, option)
    if one is other:
        raise InputError(Option(option), f" names {one.name} twice. Give two pupils.")
    return one, other


def _sheets(tournament: Tournament, round: Round) -> dict[str, tuple[Table, object]]:
    """By stem: each table, and what its sheets show."""
    shown = {member.id: (member.name, member.large_print) for member in tournament.pupils}
    return {table.stem: (table, [shown[pupil] for pupil in table.pair]) for table in round.tables}


def _reprint(
    tournament: Tournament,
    round: Round,
    before: Mapping[str, tuple[Table, object]],
    resting: set[int],
    output: str | None,
    front: Front,
) -> tuple[dict[str, bytes], list[Note]]:
    now, names = _sheets(tournament, round), tournament.names()
    gone = [table for stem, (table, _) in before.items() if stem not in now]
    new = [table for stem, (table, _) in now.items() if stem not in before]
    again = [
        t for stem, (t, shown) in now.items() if not t.begun and (t, shown) != before.get(stem)
    ]
    byes = [bye for bye in round.byes if bye.pupil not in resting]
    notes = [report(f"Take back the old sheets of {_named(gone)}.")] if gone else []
    notes += (report(f"Now {_named([t])} is {names[t.pair[0]]} v {names[t.pair[1]]}.") for t in new)
    notes += (report(f"{names[bye.pupil]} now has a bye.") for bye in byes)
    if not again and not byes:
        return {}, notes
    selection = Selection(
        True, {(t.group, t.number) for t in again}, [names[b.pupil] for b in byes]
    )
    groups = [*(table.group for table in again), *(bye.group for bye in byes)]
    printed = round_pdf(tournament, round, front, selection, groups=groups)
    unused = (f"round-{round.number}-change-{number}.pdf" for number in count(1))
    default = next(
        n for n in unused if not front.existing(n) and not front.existing(results_name(n))
    )
    files = front.output(output or default, printed.pdf)
    if new:
        name = results_name(output if output and output != "-" else default)
        beside = results_file(name, planned(tournament, round, new), front.existing)
        files, notes = files | beside.files, notes + beside.notes
    pages = [
        "the teacher's page",
        *[_named(again)] * bool(again),
        *["the bye's puzzles"] * bool(byes),
    ]
    return files, [*notes, *printed.notes, report(f"Print these pages again: {'; '.join(pages)}.")]


def _named(tables: Sequence[Table]) -> str:
    numbers = [f"{t.number} of {t.group}" if t.group else str(t.number) for t in tables]
    return f"table{'s' * (len(tables) > 1)} {', '.join(numbers)}"
