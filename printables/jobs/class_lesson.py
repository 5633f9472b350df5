"""Print a lesson for a class: a named board for every table, filled from its group's topic."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from printables.classroom.changes import add_guests
from printables.classroom.draw import by_group
from printables.classroom.matching import find
from printables.classroom.model import Labels, Pupil, Settings, Tournament
from printables.classroom.roster.reading import check_pupil_count
from printables.classroom.seating import deal_boxes, lesson_round, with_company
from printables.errors import InputError, LayoutError
from printables.formats.file import File
from printables.game import Board
from printables.jobs.batch import Drawn, short_labels, table_json
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.jobs.roster import RosterOptions, given_roster, roster_notes
from printables.jobs.topics import Subject, make_topic
from printables.notes import Advice, Note, Option, note
from printables.paper.board_page.pages import Players, board_pages, last_resort, resolved
from printables.paper.board_page.topics import SQUARES, TopicPages, most_boxes, on_one_square
from printables.paper.documents.class_lesson import class_lesson
from printables.paper.documents.class_set import TOO_MANY
from printables.paper.documents.table_sheets import lesson_stamps
from printables.paper.layout.publication import Handout, check_page_count, publish
from printables.paper.model.options import BoardChoice, PageOptions
from printables.paper.style import Style
from printables.practice import Topic
from printables.practice.list_options import ListOptions
from printables.progress import OnProgress, unwatched
from printables.text import caseless, listed, located, quote


class Lesson(NamedTuple):
    """What a class is to play, and how its pages look."""

    subject: Subject = Subject()
    for_groups: Sequence[tuple[str, Subject]] = ()
    boards: Sequence[BoardChoice] = ()  # With none, each group has the largest that holds its text.
    rounds: int = 1
    spares: int = 0
    seed: int = 0
    page: PageOptions = PageOptions()


def print_lesson(
    roster_file: File,
    lesson: Lesson,
    *,
    reading: RosterOptions = RosterOptions(),
    absent: Sequence[str] = (),
    extra: Sequence[str] = (),
    short_names: bool = False,
    printing: PrintOptions = PrintOptions(),
    output: str | None = "lesson.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[Drawn]:
    """A lesson for a class list. With no ``output``, it only seats them."""
    everybody = Tournament.empty(Settings([]))
    with gathering_notes() as notes:
        roster = given_roster(roster_file, reading)
        notes += roster_notes(roster, roster_file.name)
        everybody.enrol(roster.pupils, listed=True)
        notes += add_guests(everybody, extra)
        check_pupil_count(len(everybody.pupils))
        labels = short_labels(everybody.pupils) if short_names else everybody.names()
        away = {find(everybody, name, Option("absent"), labels).id for name in absent}
        done = lesson_for(everybody.pupils, labels, away, lesson, printing, output, on_progress)
        data = {**done.data, "skipped": [row._asdict() for row in roster.skipped]}
        return Outcome(
            done.result, safe_to_write(done.files, existing), data, [*notes, *done.notes]
        )


def lesson_for(
    pupils: Sequence[Pupil],
    labels: Labels,
    away: set[int],
    lesson: Lesson,
    printing: PrintOptions,
    output: str | None,
    on_progress: OnProgress = unwatched,
) -> Outcome[Drawn]:
    present = [pupil for pupil in pupils if pupil.id not in away]
    if len(present) < 2:
        raise InputError(
            "A game needs two pupils. Add somebody to the list.",
            Advice(" Or use ", Option("extra"), "."),
        )
    tables = lesson.rounds * (len(present) // 2)
    check_page_count(tables * (1 if lesson.page.one_page else len(lesson.boards) or 1), TOO_MANY)
    with gathering_notes() as notes:
        most = most_boxes(lesson.boards) * tables * lesson.page.per_page
        topics = _topics(pupils, lesson, printing, most, notes)
        style = printing.style(lesson.page, school_letters=any(topics.values()))
        groups, told = with_company(by_group(present), topics, labels)
        notes += (*told, *printing.notes)
        settings = Settings([], seed=lesson.seed, per_page=lesson.page.per_page)
        tournament = replace(Tournament.empty(settings), pupils=list(pupils))

        def document(
            style: Style, choices: Sequence[BoardChoice] = lesson.boards
        ) -> Iterator[Handout | Note]:
            names = [style.lettering.or_blank(labels[pupil.id]) for pupil in present]
            boards: dict[Topic | None, list[Board]] = {}
            for topic in dict.fromkeys(topics[group] for group in groups):
                odd = any(len(own) % 2 for group, own in groups.items() if topics[group] is topic)
                boards[topic], why = _boards(
                    style, topic, choices, names, odd, lesson.rounds, tables
                )
                yield from [note(f"Some boards are {why}.")] * bool(why)
            games = {
                g: [b for b in boards[topics[g]] for _ in range(style.page.per_page)]
                for g in groups
            }
            tournament.rounds = [
                lesson_round(n + 1, groups, games, lesson.seed, away, style.page.per_page)
                for n in range(lesson.rounds)
            ]
            for topic in filter(None, boards):
                own = (t for r in tournament.rounds for t in r.tables if topics[t.group] is topic)
                yield from deal_boxes(topic, own, Random(lesson.seed))
            yield from class_lesson(style, tournament, labels, topics, lesson.spares)

        others = on_one_square(document, lesson.boards)
        title, otherwise = style.wording("lesson_plan.title"), last_resort(style.page)
        printed = publish(
            style, document, title, otherwise=otherwise, too_many=TOO_MANY, instead=others
        )
        data = versioned(
            pupils=[labels[pupil.id] for pupil in present],
            absent=[labels[pupil.id] for pupil in pupils if pupil.id in away],
            tables=[
                table_json(round, table, game, labels, printed.games, topics[table.group])
                for round in tournament.rounds
                for table in round.tables
                for game in table.games
            ],
        )
        files = {output: printing.pdf(printed, on_progress)} if output else {}
        return Outcome(
            Drawn(tournament, tournament.rounds, labels), files, data, [*notes, *printed.notes]
        )


def _topics(
    pupils: Sequence[Pupil], lesson: Lesson, printing: PrintOptions, most: int, notes: list[Note]
) -> Mapping[str, Topic | None]:
    """Each group's topic. Groups with the same subject share one, and so one key."""
    groups, run = {caseless(group): group for group in by_group(pupils)}, lesson.subject
    subjects = dict.fromkeys(
        groups.values(), run if run.kinds or not lesson.for_groups else Subject()
    )
    for name, subject in lesson.for_groups:
        unknown = f"There is no group {quote(name)}."
        if not any(groups):
            fix = Advice(" Name the column of groups with ", Option("group-by"), ".")
            raise InputError(unknown, fix)
        if caseless(name.strip()) not in groups:
            there = listed([quote(each) for each in groups.values() if each][:50])
            raise InputError(unknown, f" The groups are {there}.")
        subjects[groups[caseless(name.strip())]] = subject.under(run)
    lists = any(subject.words for subject in subjects.values())
    made: list[tuple[Subject, Topic | None]] = [(Subject(), None)]
    for group, subject in subjects.items():
        if lists and not subject.words:  # How to read a list is for the groups that have one.
            subjects[group] = subject = replace(subject, reading=ListOptions())
        if all(subject != other for other, _ in made):
            try:
                topic, _ = make_topic(subject, printing.wording, most, Random(lesson.seed), notes)
            except InputError as error:
                raise (
                    located(f"For {quote(group)}", error) if group and lesson.for_groups else error
                ) from None
            made.append((subject, topic))
    return {g: next(topic for other, topic in made if other == s) for g, s in subjects.items()}


def _boards(
    style: Style,
    topic: Topic | None,
    choices: Sequence[BoardChoice],
    names: Sequence[str],
    odd: bool,
    rounds: int,
    tables: int,
) -> tuple[list[Board], str]:
    """A topic's boards, which must fit a table of three too if there is one, and any remark."""
    pages, stamps = (
        TopicPages(style, topic) if topic else None,
        lesson_stamps(style, rounds, tables),
    )
    players = Players(2 + odd, names, all(names))
    if choices or not pages:
        return resolved(
            style, choices or SQUARES[:1], players, stamps, pages.needs if pages else None
        ), ""
    try:
        board, why = pages.largest(lambda b: board_pages(style, [b], players, stamps, pages.needs))
    except LayoutError as error:
        raise pages.blamed(error) from None
    return [board], why
