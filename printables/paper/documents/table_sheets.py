"""The sheets of a class set's tables: one layout for each kind of table, shared by them all."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printables.classroom.schedule import Game, Match, Round
from printables.errors import LayoutError
from printables.game import Board
from printables.notes import Option, note
from printables.paper.board_page.pages import PairPages, pair_pages
from printables.paper.documents.teacher_page import round_name
from printables.paper.model.options import PER_PAGE, PageOptions
from printables.paper.style import Style


class Kind(NamedTuple):
    """Tables of one kind differ only in their names and stamps."""

    boards: tuple[Board, ...]  # One for each game.
    large_print: bool
    scannable: bool = False
    named: bool = False  # Whether both names are printed. One that no font has is left blank.


def kind_of(match: Match, scannable: bool, printed: Mapping[str, str]) -> Kind:
    boards = tuple([game.board for game in match.games])
    named = bool(printed[match.games[0].first] and printed[match.games[0].second])
    return Kind(boards, match.large_print, scannable and not match.large_print, named)


def stamp(style: Style, round: Round, match: Match, game: Game) -> str:
    table = style.wording("class.table", table=match.table)
    return f"{round_name(style, round)}  ·  {table}  ·  {style.wording('class.game', game=game.id)}"


def lay_out_kind(
    style: Style,
    options: PageOptions,
    kind: Kind,
    rounds: Sequence[Round],
    printed: Mapping[str, str],
) -> PairPages:
    """With room for every table of these rounds, so that one printed again looks as it did."""
    names: set[str] = set()
    stamps = set()
    for each in rounds:
        matches = [match for match in each.matches if match.large_print == kind.large_print]
        names.update(name for match in matches for name in match.games[0][2:])
        if not kind.large_print:
            names.update(each.resting)
        if matches:
            longest = max(reversed(matches), key=lambda match: len(match.games[-1].id))
            stamps.add(stamp(style, each, longest, longest.games[-1]))
    labels = [printed[name] for name in sorted(names)]
    options = replace(options, scannable=kind.scannable)
    if kind.large_print and not style.large_print:
        return _enlarged(replace(style, large_print=True), options, kind, labels, stamps)
    return pair_pages(*next(_ways(style, options, kind)), labels, stamps, named=kind.named)


def _ways(style: Style, options: PageOptions, kind: Kind) -> Iterator[tuple[Style, PageOptions]]:
    """The ways to print the same games, from the one asked for to a page for each."""
    for per_page in reversed(PER_PAGE):
        boards = kind.boards[::per_page]
        games = tuple(board for board in boards for _ in range(per_page))
        if per_page <= style.per_page and games == kind.boards:
            for one_page in dict.fromkeys((options.one_page, False)):
                yield (
                    replace(style, per_page=per_page),
                    replace(options, boards=boards, one_page=one_page),
                )


def _enlarged(
    style: Style, options: PageOptions, kind: Kind, names: Collection[str], stamps: Collection[str]
) -> PairPages:
    """Somebody needs the large print, so saving paper gives way to it."""
    failure = LayoutError()
    for tried, way in enumerate(_ways(style, options, kind)):
        try:
            pages = pair_pages(*way, names, stamps, named=kind.named)
        except LayoutError as error:
            failure = error
            continue
        if tried:
            option = Option("one-page" if options.one_page else "per-page")
            pages.notes.append(
                note("A table in large print has no room for ", option, ", so it has more pages.")
            )
        return pages
    raise LayoutError(f"at a table in large print, {failure}")
