"""A class set: the teacher's pages, then each pair's sheet, then the spares."""

from collections import Counter

from printables.paper.board_page.pages import seat_texts, title_of
from printables.paper.board_page.scannable import code_texts
from printables.paper.documents.class_plan import (
    TOO_MANY,
    Bye,
    ClassSet,
    Front,
    Part,
    Selection,
    Table,
    greeting,
    plan_class_set,
)
from printables.paper.documents.printed import Printed
from printables.paper.documents.table_sheets import stamp
from printables.paper.documents.teacher_page import round_name
from printables.paper.model.marks import SlotKey
from printables.paper.pdf.document import Document, Template
from printables.progress import OnProgress, tracked

__all__ = ["TOO_MANY", "ClassSet", "Selection", "class_set_pdf", "plan_class_set"]


def class_set_pdf(plan: ClassSet, on_progress: OnProgress) -> Printed:
    style = plan.style
    document = Document(style, title_of(style, plan.options), duplex=plan.duplex)
    placed = plan.page_map()
    numbers = {SlotKey("page number", id): str(each.page) for id, each in placed.items()}
    templates = {
        kind: [[document.template(page) for page in pages] for pages in layout.boards]
        for kind, layout in plan.layouts.items()
    }
    puzzles = document.template(plan.puzzles) if plan.puzzles else None
    fronts = Counter(
        _section(plan, part) for part in plan.parts if isinstance(part, Front) and not part.follows
    )
    before: Part | None = None
    for part in tracked(plan.parts, len(plan.parts), "Printing", on_progress):
        if isinstance(part, Front):
            section = _section(plan, part)
            if not isinstance(before, Front) or _section(plan, before) != section:
                heading = style.wording("teacher.heading")
                document.bookmark(f"{section}  ·  {heading}" if section else heading)
            if (fronts[section] > 1 or part.round.stage) and not part.follows:
                document.bookmark(round_name(style, part.round), 1)
            for page in part.pages:
                document.add(page, numbers)
        else:
            if not isinstance(before, Table | Bye) or before.round is not part.round:
                document.bookmark(round_name(style, part.round))
            if isinstance(part, Table):
                _add_table(document, plan, part, templates[part.kind])
            elif puzzles:
                _add_bye(document, plan, part, puzzles)
        document.end_leaf()
        before = part
    if plan.spares:
        document.bookmark(style.wording("class.spares"))
    for kind in plan.spares:
        for board in templates[kind]:
            for template in board:
                document.add_copy(template, {})
        document.end_leaf()
    return Printed(document.finish(), plan.notes, list(placed.values()), placed)


def _section(plan: ClassSet, part: Part) -> str:
    return part.round.group if plan.by_group else ""


def _add_table(
    document: Document, plan: ClassSet, table: Table, boards: list[list[Template]]
) -> None:
    style, say, printed = plan.style, plan.style.wording, plan.printed
    round, match, kind = table
    _, _, first, second = match.games[0]
    pair = say("class.pair", first=printed[first] or first, second=printed[second] or second)
    document.bookmark(f"{say('class.table', table=match.table)}: {pair}", 1)
    step = plan.layouts[kind].games
    seats = seat_texts(printed[first], printed[second], step, kind.scannable)
    for index, board in enumerate(boards):
        games = match.games[index * step : (index + 1) * step]
        stamps = {
            SlotKey("stamp", n): stamp(style, round, match, game) for n, game in enumerate(games)
        }
        texts = seats[games[0].first != first] | stamps
        if kind.scannable:
            texts |= code_texts(style, games[0])
        for template in board:
            document.add_copy(template, texts)


def _add_bye(document: Document, plan: ClassSet, bye: Bye, puzzles: Template) -> None:
    style, label = plan.style, plan.printed[bye.name]
    document.bookmark(style.wording("teacher.bye", name=label or bye.name), 1)
    texts = {
        SlotKey("stamp", 0): round_name(style, bye.round),
        SlotKey("name", 0): greeting(style, label),
    }
    document.add_copy(puzzles, texts)
