"""The teacher's page: a round's games in the order of the results file, with room for scores."""

from collections.abc import Iterator, Mapping, Sequence

from printables.classroom.schedule import Round
from printables.paper.marks import Page
from printables.paper.style import Style
from printables.paper.table import Block, Column, Later, table_pages


def teacher_pages(
    style: Style, title: str, round: Round, printed: Mapping[str, str], absent: Sequence[str]
) -> list[Page]:
    """Page numbers are slots, keyed by game ID: they depend on how long these pages run."""
    say = style.wording
    notes = [round_name(style, round)]
    if round.bye:
        name = style.quoted(printed[round.bye[0].first])
        table = round.matches[-1].table if round.matches else None
        notes.append(
            say("teacher.recorder", name=name, table=table)
            if table
            else say("teacher.bye", name=name)
        )
    if absent:
        notes.append(
            say("teacher.absent", names=", ".join(style.quoted(printed[name]) for name in absent))
        )
    games = list(round.games)
    longest = max((game.id for game in games), key=len, default="R")
    sizes = {board: f"{board.rows} × {board.columns}" for board in {game.board for game in games}}
    columns = [
        Column(
            say("teacher.table"),
            "0" * len(str(round.matches[-1].table)) if games else "0",
            bold=True,
        ),
        Column(say("teacher.game"), longest + "0"),
        Column(say("teacher.board"), max(sizes.values(), key=len, default="") + " "),
        Column(say("sheet.score"), "0000", "centre"),
        Column(say("teacher.first"), bold=True),
        Column(say("sheet.score"), "0000", "centre"),
        Column(say("teacher.second")),
        Column(say("teacher.page"), "00000", "right"),
    ]

    def blocks() -> Iterator[Block]:
        for table, games in round.matches:
            yield [
                (
                    "" if n else str(table),
                    id,
                    sizes[board],
                    None,
                    printed[first],
                    None,
                    printed[second],
                    Later(id),
                )
                for n, (id, board, first, second) in enumerate(games)
            ]

    size = max(style.sizes.small, 10)
    return table_pages(style, (title, say("teacher.heading")), notes, columns, blocks(), size)


def round_name(style: Style, round: Round) -> str:
    group = style.lettering.or_blank(round.group)
    name = style.wording("class.round", round=round.number)
    return f"{style.quoted(group)}  ·  {name}" if group else name
