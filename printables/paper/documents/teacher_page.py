"""The teacher's page: a round's games in the order of the results file, with room for scores."""

from collections.abc import Iterator, Mapping, Sequence

from printables.classroom.schedule import Game, Round
from printables.paper.model.marks import Page, SlotKey
from printables.paper.parts.table import Cell, Column, DeferredCell, table_pages
from printables.paper.style import Style

_STAGES = {2: "knockout.final", 4: "knockout.semi_final", 8: "knockout.quarter_final"}


def teacher_pages(
    style: Style,
    title: str,
    round: Round,
    printed: Mapping[str, str],
    absent: Sequence[str],
    answers: str = "",
    scannable: bool = False,
    record: bool = False,
) -> list[Page]:
    """Page numbers are slots, keyed by game ID: they depend on how long these pages run.

    ``answers`` are those of the puzzles that a pupil with a bye is given, if there are any.
    """
    say = style.wording
    notes = [round_name(style, round), *_round_notes(style, round, printed, answers, record)]
    if absent:
        notes.append(
            say("teacher.absent", names=", ".join(style.quoted(printed[name]) for name in absent))
        )
    if scannable:
        notes.append(say("scan.teacher"))
    games = list(round.games)
    longest = max((game.id for game in games), key=len, default="R")
    sizes = {board: f"{board.rows} × {board.columns}" for board in {game.board for game in games}}
    size = max(style.sizes.small, 10)
    # Where the type is large for the paper, names need the room. The ID tells the boards apart.
    wide = style.paper.area.width > 45 * size
    score = Column(
        say("sheet.score") if wide else "", "0000" if wide else "000", "centre", ruled=True
    )
    tables = len(str(max((match.table for match in round.matches), default=1)))
    columns = [
        Column(say("teacher.table"), "0" * tables, bold=True),
        Column(say("teacher.game"), longest + "0"),
        *[Column(say("teacher.board"), max(sizes.values(), key=len, default="") + " ")] * wide,
        # Each name ends at its own box, however short it is.
        Column(say("teacher.first"), align="right", bold=True),
        score,
        Column(say("teacher.second"), align="right"),
        score,
        Column(say("teacher.page"), "00000", "right"),
    ]

    def row(table: str, game: Game) -> list[Cell]:
        first, second = printed[game.first], printed[game.second]
        return [
            table,
            game.id,
            *[sizes[game.board]] * wide,
            first,
            None,
            second,
            None,
            DeferredCell(SlotKey("page number", game.id)),
        ]

    blocks = (
        [row("" if n else str(table), game) for n, game in enumerate(games)]
        for table, games, _ in round.matches
    )
    return table_pages(style, (title, say("teacher.heading")), notes, columns, blocks, size)


def _round_notes(
    style: Style, round: Round, printed: Mapping[str, str], answers: str, record: bool
) -> Iterator[str]:
    say = style.wording
    resting = [style.quoted(printed[name]) for name in round.resting]
    if round.stage:
        yield say("knockout.ties")
        if resting:
            yield say("knockout.byes", names=", ".join(resting))
    elif record and round.matches and not answers:
        table = round.matches[-1].table
        yield from (say("teacher.recorder", name=name, table=table) for name in resting)
    else:
        yield from (say("teacher.bye", name=name) for name in resting)
    if resting and answers:
        yield answers


def stage_name(style: Style, stage: int) -> str:
    """Of the knockout round that has this many places."""
    say = style.wording
    return say(_STAGES[stage]) if stage in _STAGES else say("knockout.last", pupils=stage)


def round_name(style: Style, round: Round) -> str:
    group = style.lettering.or_blank(round.group)
    name = style.wording("class.round", round=round.number)
    if round.stage:
        name = stage_name(style, round.stage)
    return f"{style.quoted(group)}  ·  {name}" if group else name
