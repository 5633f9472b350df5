"""Begin a tournament, and change its pupils, its round in hand or its settings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count, takewhile
from pathlib import PureWindowsPath
from typing import Any

from printables.classroom import changes as change
from printables.classroom.matching import find, find_present, look_alikes
from printables.classroom.model import (
    Labels,
    Pupil,
    Round,
    Settings,
    Table,
    Tournament,
    name_digest,
)
from printables.classroom.names import Person, split_name
from printables.classroom.results import Results
from printables.classroom.roster.reading import Roster, check_pupil_count
from printables.classroom.storage import TournamentFile, first_saved, load
from printables.errors import InputError, OutputError
from printables.formats.file import File
from printables.jobs.outcome import Outcome, gathering_notes
from printables.jobs.results import given_results, results_notes, take_results
from printables.jobs.results_file import results_file, results_name
from printables.jobs.roster import RosterOptions, given_roster, roster_notes
from printables.jobs.tournament.printing import deal_round, round_pdf, settle_boards
from printables.jobs.tournament.state import Services, State, outcome_of
from printables.notes import Advice, Note, Option, first_few, note, report
from printables.paper.model.options import Selection
from printables.paper.pdf.trailer import mark_of
from printables.text import quote, tidy_name

_LISTED = 100
_OF_THE_ROSTER = ("name_columns", "group_by", "sheets")

Pairs = Sequence[Sequence[str]]


def start_tournament(
    name: str,
    roster_file: File,
    settings: Settings,
    *,
    after: Sequence[File] = (),
    extra: Sequence[str] = (),
    corrections: Mapping[int, str] = {},
    salt: str = "",
    services: Services = Services(),
) -> Outcome[State]:
    """Make the file. ``corrections`` are names by place in the roster; an empty one is left out.

    A front with no folder to look in gives a random ``salt``, so that the mark is a new one.
    """
    if services.existing(name) is not None:
        raise OutputError(f"{name} is there already, and is never replaced. Choose another name.")
    with gathering_notes() as notes:
        roster = _roster(roster_file, settings)
        notes += roster_notes(roster, roster_file.name)
        tournament = Tournament.empty(replace(settings, title=tidy_name(settings.title, "title")))
        tournament.enrol(corrected(roster.pupils, corrections), listed=True)
        crossed = (roster.pupils[n] for n, name in corrections.items() if not tidy_name(name))
        tournament.crossed_out = list(map(name_digest, crossed))
        notes += change.add_guests(tournament, extra)
        tournament.mark = _unused_mark(name, tournament, salt, services.nearby())
        if len(tournament.pupils) < 2:
            raise InputError("A tournament needs two pupils. Add somebody to the list.")
        results = given_results(after)
        notes += results_notes(results)
        check_pupil_count(len(tournament.pupils))
        notes += settle_boards(tournament, services)
        names = tournament.names()
        found, told = take_results(tournament, results, names)
        notes += told + _remember_names(tournament, results, names, found)
        check_pupil_count(len(tournament.pupils))
        state, files = State(tournament), {name: first_saved(tournament)}
        return Outcome(state, files, state.json(), notes, int(bool(results.faulty)))


def _unused_mark(path: str, tournament: Tournament, salt: str, nearby: Iterable[bytes]) -> str:
    """A mark that no file nearby has. Its letter keeps a spreadsheet from reading a number."""
    settings, names = tournament.settings, tournament.names().values()
    text = "\n".join((PureWindowsPath(path).name, settings.title, str(settings.seed), salt, *names))
    # Without its zero bytes, a mark in UTF-16 is found too.
    used = b"\n".join(mark_of(each).encode() or each.replace(b"\0", b"") for each in nearby)
    digests = (sha256(f"{text}\n{n}".encode(errors="replace")).hexdigest() for n in count())
    marks = (f"T{digest[:7].upper()}" for digest in digests)
    return next(mark for mark in marks if mark.encode() not in used)


def _roster(file: File, settings: Settings) -> Roster:
    options = RosterOptions(settings.name_columns, settings.group_by or None, settings.sheets)
    return given_roster(file, options)


def corrected(people: Sequence[Person], corrections: Mapping[int, str]) -> list[Person]:
    """The roster with its corrections. Old spellings are kept, to match a newer export."""
    kept = []
    for place, person in enumerate(people):
        if place not in corrections:
            kept.append(person)
        elif name := tidy_name(corrections[place]):
            given, family = split_name(name)
            aliases = (*person.aliases, person.whole)
            kept.append(replace(person, given=given, family=family, number=1, aliases=aliases))
    return kept


def _remember_names(
    tournament: Tournament, results: Results, names: Labels, found: Mapping[str, Pupil]
) -> list[Note]:
    """Keep the results' spellings of the list's ``names``, and refuse one that looks mistyped."""
    rounds, notes = results.appearances(), list[Note]()
    for written, pupil in found.items():
        pupil.aliases += [written] * (written not in (pupil.name, *pupil.aliases))
        rounds[pupil.name] |= rounds[written]
    strangers = [pupil.name for pupil in tournament.pupils if pupil.id not in names]
    only_there = set(strangers)
    for one, other in look_alikes([*names.values(), *sorted(strangers)] if strangers else []):
        if other in only_there and one not in only_there and rounds[one].isdisjoint(rounds[other]):
            raise InputError(
                f"{quote(other)} is in the results but not in the roster. If that is {quote(one)}, "
                "spell both alike.",
                Advice(" If not, add ", Option("extra", quote(other)), "."),
            )
    for name in strangers:
        kept = f"{name} is in the results but not in the roster, and is kept as a leaver."
        notes.append(note(kept, Advice(" To play on, use ", Option("join"), ".")))
    if waiting := [str(each.number) for each in tournament.rounds[:-1] if each.open_games]:
        notes.append(
            note(
                f"Round {tournament.round_number} is now the round in hand, and only it can be "
                f"mended. Games of round {', '.join(waiting)} can still be entered, from a file or "
                "by their whole IDs."
            )
        )
    return notes


@dataclass(frozen=True)
class Changes:
    """What to change, in the order that it is done. Each may use a name that an earlier gave."""

    settings: Mapping[str, Any] = field(default_factory=dict)  # New values, by field.
    rename: Pairs = ()
    leave: Sequence[str] = ()
    join: Sequence[str] = ()
    roster: File | None = None
    now: bool = False  # Whether joining and leaving mend the round in hand too.
    large_print_for: Sequence[str] = ()
    usual_print_for: Sequence[str] = ()
    not_apart: Pairs = ()
    apart: Pairs = ()
    absent: Sequence[str] = ()
    present: Sequence[str] = ()
    swap: Pairs = ()


def change_tournament(
    file: File, changes: Changes, *, output: str | None = None, services: Services = Services()
) -> Outcome[State]:
    """Make the changes. If any sheets change, the files start with a PDF of just those."""
    if changes.now and not (changes.join or changes.leave or changes.roster):
        raise InputError(Option("now"), " goes with ", Option("join"), " or ", Option("leave"), ".")
    if changes == Changes():
        advice = Advice(" Say what, such as ", Option("swap", "NAME NAME"), ".")
        raise InputError("There is nothing to change.", advice)
    if not changes.roster and any(changes.settings.get(each) for each in _OF_THE_ROSTER):
        advice = Advice(" Give it again with ", Option("roster"), ".")
        raise InputError("Columns and sheets are chosen when a list is read.", advice)
    opened = load(file)
    tournament = opened.tournament
    round = tournament.rounds[-1] if tournament.rounds else Round(0, [])
    sheets, resting = _sheets(tournament, round), {bye.pupil for bye in round.byes}
    active = tournament.active
    # Until the last change has succeeded, none has happened, so an error takes no notes along.
    notes = _change_settings(tournament, changes.settings, services) if changes.settings else []
    notes += _change_pupils(tournament, changes)
    notes += _mend(tournament, changes, active)
    deal_round(tournament, round)
    files, reprints = _reprint(opened, round, sheets, resting, output, services)
    done = [text.rstrip(".") for kind, text in notes if kind == "report" and not changes.roster]
    step = "; ".join(done[:3]) or ("Read a newer list" if changes.roster else "Change the settings")
    return outcome_of(opened, notes + reprints, files, step=step)


def _change_settings(
    tournament: Tournament, values: Mapping[str, Any], services: Services
) -> list[Note]:
    old, tournament.settings = tournament.settings, replace(tournament.settings, **values)
    tournament.settings.title = tidy_name(tournament.settings.title, "title")
    notes = settle_boards(tournament, services)
    if tournament.rounds and old.boards != tournament.settings.boards:
        notes.append(note("The new boards are used from the next round."))
    elif tournament.round_in_hand and values.keys() - _OF_THE_ROSTER:
        notes.append(note(f"To use that in round {tournament.round_number} too, print it again."))
    return notes


def _change_pupils(tournament: Tournament, changes: Changes) -> list[Note]:
    notes: list[Note] = []
    for old, new in changes.rename:
        notes += change.rename(tournament, find(tournament, old, Option("rename")), new)
    for pupil in dict.fromkeys(_present(tournament, changes.leave, "leave")):
        now = changes.now or pupil in _absent(tournament, changes)
        notes += change.leave(tournament, pupil, now=now)
    for name in changes.join:
        notes += change.join(tournament, name, now=changes.now or bool(changes.present))
    if changes.roster:
        roster = _roster(changes.roster, tournament.settings)
        # Namesakes keep the numbers that they have here, whatever the list's order would give.
        notes += roster_notes(roster, changes.roster.name, namesakes=False)
        notes += first_few(change.refresh(tournament, roster.pupils), _LISTED)
    check_pupil_count(len(tournament.pupils))
    for names, option in ((changes.large_print_for, "large"), (changes.usual_print_for, "usual")):
        for pupil in _present(tournament, names, f"{option}-print-for"):
            pupil.large_print = option == "large"
            notes.append(report(f"{pupil.name} gets {option} print."))
    if changes.join and not (changes.now or changes.present) and _seats_latecomers(tournament):
        advice = Advice(" To seat them in it, use ", Option("present", "NAME"), ".")
        notes.append(note(f"Round {tournament.round_number} is left as it is.", advice))
    return notes


def _seats_latecomers(tournament: Tournament) -> bool:
    round = tournament.round_in_hand
    return bool(round and (round.has_friendlies or not round.knockout))


def _mend(tournament: Tournament, changes: Changes, before: Sequence[Pupil]) -> list[Note]:
    """Mend the round in hand. ``before`` are the pupils who had not left before these changes."""
    notes: list[Note] = []
    for names in changes.not_apart:
        notes += change.let_meet(tournament, *_two(tournament, names, "not-apart"))
    for names in changes.apart:
        notes += change.keep_apart(tournament, *_two(tournament, names, "apart"))
    away, come = _absent(tournament, changes), _present(tournament, changes.present, "present")
    if changes.now and (round := tournament.round_in_hand):
        seated = {pupil for table in round.tables if not table.finished for pupil in table.pair}
        away += (p for p in before if p.left and (p.id in seated or round.bye_of(p.id)))
        old = set(before) if _seats_latecomers(tournament) else set(tournament.pupils)
        come += (pupil for pupil in tournament.active if pupil not in old and pupil not in come)
    if away or come:
        notes += change.mend_attendance(tournament, away, come)
    for names in changes.swap:
        notes += change.swap(tournament, *_two(tournament, names, "swap"))
    return notes


def _absent(tournament: Tournament, changes: Changes) -> list[Pupil]:
    """Those who are away. They may be leavers, who still have a seat in the round in hand."""
    return [find(tournament, name, Option("absent")) for name in changes.absent]


def _present(tournament: Tournament, names: Sequence[str], option: str) -> list[Pupil]:
    return [find_present(tournament, name, Option(option)) for name in names]


def _two(tournament: Tournament, names: Sequence[str], option: str) -> tuple[Pupil, Pupil]:
    one, other = _present(tournament, names, option)
    if one is other:
        raise InputError(Option(option), f" names {one.name} twice. Give two pupils.")
    return one, other


def _sheets(tournament: Tournament, round: Round) -> dict[str, tuple[Table, object]]:
    """By stem: each table, and what its sheets show."""
    shown = {pupil.id: (pupil.name, pupil.large_print) for pupil in tournament.pupils}
    return {table.stem: (table, [shown[pupil] for pupil in table.seated]) for table in round.tables}


def _reprint(
    opened: TournamentFile,
    round: Round,
    before: Mapping[str, tuple[Table, object]],
    resting: set[int],
    output: str | None,
    services: Services,
) -> tuple[dict[str, bytes], list[Note]]:
    """The pages that the changes have outdated, and what to tell the teacher."""
    tournament = opened.tournament
    now, names = _sheets(tournament, round), tournament.names()
    gone = [table for stem, (table, _) in before.items() if stem not in now]
    new = [table for stem, (table, _) in now.items() if stem not in before]
    again = [
        t for stem, (t, shown) in now.items() if not t.begun and (t, shown) != before.get(stem)
    ]
    byes = [bye for bye in round.byes if bye.pupil not in resting]
    notes = [report(f"Take back the old sheets of {_named(gone)}.")] if gone else []
    notes += (report(f"Now {_named([t])} is {names[t.pair[0]]} v {names[t.pair[1]]}.") for t in new)
    for bye in byes:
        notes.append(report(f"{names[bye.pupil]} now has a bye."))
        if earlier := [each.number for each in tournament.rounds[:-1] if each.bye_of(bye.pupil)]:
            twice = f"{names[bye.pupil]} had a bye in round {earlier[-1]} too."
            notes.append(note(twice, Advice(" To give it to another, use ", Option("swap"), ".")))
    if not again and not byes:
        return {}, notes
    selection = Selection(True, {table.stem for table in again}, [bye.pupil for bye in byes])
    groups = {table.group for table in again} | {bye.group for bye in byes}
    printed = round_pdf(tournament, round, services, selection, groups)
    # A browser cannot see its earlier downloads, so the number goes by the steps too.
    since = takewhile(lambda step: not step.startswith("Draw round"), reversed(opened.steps))
    first = 1 + sum(not step.startswith(("Enter", "Clear")) for step in since) * services.downloads
    usual = (f"round-{round.number}-change-{number}.pdf" for number in count(first))
    name, renamed = output or "-", list[Note]()
    if name == "-":
        name, renamed = next(
            (each, why)
            for each, why in (services.pdf_name(None, each, opened) for each in usual)
            if not any(map(services.existing, (each, results_name(each))))
        )
    files, notes = services.output(output or name, printed.pdf, tournament), notes + renamed
    if ids := {game.id for table in new if not table.friendly for game in table.games}:
        beside, told = results_file(name, tournament, [round], services.existing, only=ids)
        files, notes = files | beside, notes + told
    pages = [
        "the teacher's page",
        *[_named(again)] * bool(again),
        *["the bye's puzzles"] * bool(byes),
    ]
    return files, [*notes, *printed.notes, report(f"Print these pages again: {'; '.join(pages)}.")]


def _named(tables: Sequence[Table]) -> str:
    numbers = [f"{t.number} of {t.group}" if t.group else str(t.number) for t in tables]
    return f"table{'s' * (len(tables) > 1)} {', '.join(numbers)}"
