"""Print named sheets for a class, with a results file: a tournament that is never saved."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from printables.classroom.changes import add_guests
from printables.classroom.draw import add_round, by_group, number_across_groups
from printables.classroom.matching import find, stranger_notes
from printables.classroom.model import (
    Game,
    Labels,
    Pairing,
    Pupil,
    Round,
    Settings,
    Table,
    Tournament,
)
from printables.classroom.names import shorten, without_clashes
from printables.classroom.pairing import History
from printables.classroom.roster.reading import check_pupil_count
from printables.classroom.seating import seat_byes_as_thirds
from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.class_files import default_name
from printables.jobs.class_sets import fitted_boards, published
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.results import given_results, results_notes, take_results
from printables.jobs.results_file import results_file
from printables.jobs.roster import RosterOptions, given_roster, roster_notes
from printables.jobs.standings import byes_json, game_json
from printables.notes import Advice, Note, Option, note
from printables.paper.documents.class_set import TOO_MANY
from printables.paper.layout.publication import check_page_count
from printables.paper.model.options import STANDARD_BOARDS, BoardChoice, PageOptions
from printables.paper.model.page_map import Placed
from printables.practice import Topic
from printables.progress import OnProgress, unwatched
from printables.text import count


class Drawn(NamedTuple):
    tournament: Tournament
    rounds: list[Round]  # Those that were printed.
    labels: Labels


def print_class_set(
    roster_file: File,
    *,
    reading: RosterOptions = RosterOptions(),
    rounds: int | None = None,
    after: Sequence[File] = (),
    absent: Sequence[str] = (),
    extra: Sequence[str] = (),
    short_names: bool = False,
    spares: int = 0,
    trios: bool = False,
    seed: int = 0,
    dry_run: bool = False,
    boards: Sequence[BoardChoice] = STANDARD_BOARDS,
    page: PageOptions = PageOptions(),
    printing: PrintOptions = PrintOptions(),
    output: str | None = None,
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Drawn]:
    """Draw and print. The files are the PDF, its results file, and any old one set aside."""
    if rounds and after:
        both = Option("rounds"), " for a round robin or ", Option("after"), " for Swiss"
        raise InputError("Use ", *both, ", not both.")
    pairing: Pairing = "swiss" if after else "round-robin"
    tournament = Tournament.empty(Settings([], pairing, seed, per_page=page.per_page))
    with gathering_notes() as notes:
        roster = given_roster(roster_file, reading)
        notes += roster_notes(roster, roster_file.name)
        results = given_results(after)
        notes += results_notes(results)
        tournament.enrol(roster.pupils, listed=True)
        notes += add_guests(tournament, extra)
        check_pupil_count(len(tournament.pupils))
        labels = short_labels(tournament.pupils) if short_names else tournament.names()
        away = {find(tournament, name, Option("absent"), labels) for name in absent}
        present = [pupil for pupil in tournament.pupils if pupil not in away]
        style, pupils = printing.style(page), list(tournament.pupils)
        tournament.settings.sizes = fitted_boards(style, boards, labels)
        found, told = take_results(tournament, results, labels)
        notes += (*told, *map(note, stranger_notes(pupils, found, results.appearances())))
        _spell_as_before(pupils, found, labels)
        if len(present) < 2:
            advice = Advice(" Or use ", Option("extra"), ".")
            raise InputError("A game needs two pupils. Add somebody to the list.", advice)
        # The fewest pages that this can take, checked before a huge job is paired.
        rounds, each = rounds or 1, 1 if page.one_page else len(boards)
        check_page_count(rounds * (1 + len(present) // 2 * each), TOO_MANY)
        for pupil in away:
            pupil.left = True  # So that a round robin keeps no seat for them.
        history, groups = History.of(tournament), by_group(present)
        for _ in range(rounds):
            notes += add_round(tournament, history, [pupil.id for pupil in away])
            number_across_groups(tournament.rounds[-1], groups)
            history.add(tournament.rounds[-1])
            if trios:
                seat_byes_as_thirds(tournament.rounds[-1], labels)
        notes += (*_rematches(groups, rounds), *printing.notes)
        drawn = Drawn(tournament, tournament.rounds[-rounds:], labels)
        sections = [section for round in drawn.rounds for section in round.sections()]
        printed = published(style, tournament, sections, labels, spares=spares)
        files: dict[str, bytes] = {}
        if not dry_run:
            name = output or "-"
            if name == "-":
                usual = f"round-{drawn.rounds[0].number}.pdf"
                name, renamed = default_name(usual, roster_file.name, tournament, existing)
                notes += renamed
            beside, told = results_file(name, tournament, drawn.rounds, existing)
            pdf = {output or name: printing.pdf(printed, on_progress)}
            files = {**safe_to_write(pdf, existing), **beside}
            notes += told
        missing = by_group(pupil for pupil in tournament.pupils if pupil in away)
        data = versioned(
            pupils=[pupil.name for pupil in present],
            absent=[pupil.name for group in missing.values() for pupil in group],
            skipped=[row._asdict() for row in roster.skipped],
            **_rounds_json(drawn, printed.games),
        )
        return Outcome(drawn, files, data, [*notes, *printed.notes], int(bool(results.faulty)))


def short_labels(pupils: Sequence[Pupil]) -> Labels:
    """Short names that a guest does not change, as next week's results must match them."""
    short = shorten(pupils) | shorten(pupil for pupil in pupils if pupil.listed)
    return {pupil.id: label for pupil, label in without_clashes(short).items()}


def _spell_as_before(pupils: Sequence[Pupil], found: Mapping[str, Pupil], labels: Labels) -> None:
    """Name each pupil as earlier results files do, so that all the files agree."""
    written = {pupil: name for name, pupil in reversed([*found.items()])}
    for pupil in pupils:
        pupil.given, pupil.family, pupil.number = written.get(pupil, labels[pupil.id]), "", 1


def _rematches(groups: Mapping[str, Sequence[Pupil]], rounds: int) -> list[Note]:
    most = min(len(pupils) - 1 + len(pupils) % 2 for pupils in groups.values())
    who = "Everybody" if len(groups) == 1 else "The smallest group"
    text = f"{who} has met after {count(most, 'round')}, so later rounds have rematches."
    return [note(text)] * (rounds > most)


def _rounds_json(drawn: Drawn, placed: Mapping[str, Placed]) -> dict[str, Any]:
    names = drawn.tournament.names()
    return {
        "games": [
            game_json(round, table, game, names) | placed[game.id].json()
            for round in drawn.rounds
            for table in round.tables
            for game in table.games
            if not table.third
        ],
        "byes": byes_json(drawn.rounds, names),
        "tables": [
            table_json(round, table, game, names, placed)
            for round in drawn.rounds
            for table in round.tables
            for game in table.games
            if table.third
        ],
    }


def table_json(
    round: Round,
    table: Table,
    game: Game,
    names: Labels,
    placed: Mapping[str, Placed],
    topic: Topic | None = None,
) -> dict[str, Any]:
    """One board of a table whose games are not counted."""
    return {
        "round": round.number,
        "table": table.number,
        "group": table.group or None,
        "pupils": [names[pupil] for pupil in table.seated],
        "page": placed[game.id].page,
        "size": [game.size.rows, game.size.columns],
        "boxes": [topic.deck[place].json() for place in game.boxes] if topic else [],
    }
