"""Fills in each table's pages: its names, its number, and anything in its boxes."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

from printables.classroom.model import Labels, Section, Table, Tournament, board_letters
from printables.errors import LayoutError
from printables.game import Board
from printables.notes import Note, Option, note
from printables.paper.board_page.pages import BoardPages, Players, Stamps, board_pages, seat_texts
from printables.paper.board_page.scannable import code_texts
from printables.paper.board_page.topics import TopicPages, topic_name
from printables.paper.documents.teacher_page import round_name
from printables.paper.layout.flow import first_fit
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Filled, Mark, SlotKey
from printables.paper.model.options import PER_PAGE
from printables.paper.model.sheet_code import game_digest
from printables.paper.parts.answer_keys import Key
from printables.paper.style import Style
from printables.practice import Topic

_UNSCANNABLE = "cannot be scanned: type its scores."


class _Kind(NamedTuple):
    """Tables of one kind share a layout."""

    boards: tuple[Board, ...]
    topic: Topic | None
    players: int = 2
    large: bool = False
    scannable: bool = False
    named: bool = False


class TableSheets:
    """``topics`` are by group. In a ``lesson``, no page has a game's ID."""

    def __init__(
        self,
        style: Style,
        tournament: Tournament,
        sections: Sequence[Section],
        labels: Labels,
        topics: Mapping[str, Topic | None],
        lesson: bool = False,
    ) -> None:
        self._style, self._tournament, self._sections = style, tournament, sections
        here = {pupil for each in sections for table in each.tables for pupil in table.seated}
        here.update(bye.pupil for each in sections for bye in each.byes)
        here.update(*(each.round.absent for each in sections))
        or_blank = style.lettering.or_blank
        self.labels = {id: or_blank(label) if id in here else label for id, label in labels.items()}
        self.notes: list[Note] = []
        self._names, self._topics, self._lesson = tournament.names(), topics, lesson
        self._large = {pupil.id for pupil in tournament.pupils if pupil.large_print}
        self._layout = cache(self._lay_out)

    def called(self, pupil: int) -> str:
        """The name for a bookmark, which needs no font."""
        return self.labels[pupil] or self._names[pupil]

    def handout(self, section: Section, table: Table, round: str, bookmark: str) -> Handout:
        names, large = [self.labels[pupil] for pupil in table.seated], self._is_large(table)
        scannable = self._style.page.scannable
        if large and scannable:
            which = f"Table {table.number}" + f" of {table.group}" * bool(table.group)
            self.notes.append(note(f"{which} is in large print, which {_UNSCANNABLE}"))
        boards, topic = tuple([game.size for game in table.games]), self._topics.get(table.group)
        scannable = scannable and not (large or table.friendly)
        style, laid, _ = self._layout(
            kind := _Kind(boards, topic, len(names), large, scannable, all(names))
        )
        say, seats, filled = style.wording, seat_texts(style, names, laid.games), []
        number = say("class.table", table=table.number)
        for index in range(len(laid.boards)):
            games = table.games[index * laid.games : (index + 1) * laid.games]
            game, ids = games[0], [game.id for game in games]
            starter = index * laid.games % 3 if table.third else game.first != table.pair[0]
            texts = seats[starter] | {_TABLE: str(table.number)}
            for cell, id in enumerate(ids):
                texts[SlotKey("stamp", cell)] = (
                    round if self._lesson else _stamp(style, round, number, id)
                )
            if scannable:  # The code has the results file's names, whatever is printed.
                players = self._names[game.first], self._names[game.second]
                digest = game_digest(game.id, game.size, *players, section.round.mark)
                texts |= code_texts(style, game.size, digest)
            filled += laid.filled(
                index, texts, self._in_boxes(kind, table, index) if topic else (), ids
            )
        first, *others = map(self.called, table.seated)
        pair = say("class.pair", first=first, second=", ".join(others))
        return Handout(filled, [*[bookmark] * bool(bookmark), f"{number}: {pair}"])

    def spares(self, count: int) -> Iterator[Handout]:
        """Sheets with no names. Where there are topics, they take the groups' boards in turn."""
        if count and self._style.page.scannable:
            self.notes.append(note(f"A spare sheet belongs to no game, so it {_UNSCANNABLE}"))
        tables = [table for each in self._sections for table in each.tables[:1]]
        spare, title = cache(self._spare), [self._style.wording("class.spares")]
        for number, index in enumerate(islice(cycle(range(len(tables))), count)):
            yield Handout(spare(index if self._topics else 0), title * (not number))

    def keys(self, named_groups: bool) -> list[tuple[Topic, str, Sequence[Key]]]:
        """Each topic, with its heading and its boards."""
        say, found = self._style.wording, defaultdict[Topic, list[Key]](list)
        several = len({each.round.number for each in self._sections}) > 1
        for round, group, tables, _ in self._sections:
            if not (topic := self._topics.get(group)):
                continue
            for table in tables:
                for index, game in enumerate(table.games):
                    start = f"{say('class.round', round=round.number)}, " * several
                    letter = f" {board_letters(index)}" * (len(table.games) > 1)
                    title = start + say("class.table", table=table.number) + letter
                    hand = [topic.deck[n] for n in game.boxes]
                    found[topic].append(Key(title if self._lesson else game.id, game.size, hand))
        headed: list[tuple[Topic, str, Sequence[Key]]] = []
        for topic, keys in found.items():
            groups = [
                self._style.lettering.or_blank(g) for g, own in self._topics.items() if own is topic
            ]
            who = ", ".join(filter(None, groups)) * named_groups
            headed.append((topic, f"{who}: " * bool(who) + topic_name(self._style, topic), keys))
        return headed

    def _spare(self, index: int) -> list[Filled]:
        table = [table for each in self._sections for table in each.tables[:1]][index]
        kind = _Kind(tuple(game.size for game in table.games), self._topics.get(table.group))
        style, laid, _ = self._layout(kind)
        blank = seat_texts(style, ("", ""), laid.games)[0]
        pages = (
            laid.filled(n, blank, self._in_boxes(kind, table, n)) for n in range(len(laid.boards))
        )
        return [page for each in pages for page in each]

    def _in_boxes(self, kind: _Kind, table: Table, index: int) -> list[Mark]:
        _, laid, pages = self._layout(kind)
        if not (pages and kind.topic):
            return []
        games = zip(laid.diagrams[index], table.games[index * laid.games :], strict=False)
        return [
            pages.contents.marks(at, [kind.topic.deck[n] for n in game.boxes]) for at, game in games
        ]

    def _is_large(self, table: Table) -> bool:
        return not self._large.isdisjoint(table.pair)

    def _lay_out(self, kind: _Kind) -> tuple[Style, BoardPages, TopicPages | None]:
        """Each layout has room for every table, so that one printed again looks as it did."""
        style = replace(self._style, page=replace(self._style.page, scannable=kind.scannable))
        pupils, stamps = set[int](), set[str]()
        for each in self._sections:
            tables = [table for table in each.tables if self._is_large(table) == kind.large]
            pupils.update(
                *(table.seated for table in tables if kind.players in (2, len(table.seated)))
            )
            pupils.update(bye.pupil for bye in each.byes if not kind.large)
            for friendly in {table.friendly for table in tables}:
                longest = max(reversed(tables), key=lambda table: len(table.games[-1].id))
                number = style.wording("class.table", table=longest.number)
                name = round_name(style, self._tournament, each, friendly)
                stamps.add(_stamp(style, name, number, longest.games[-1].id))
        most = max((t.number for each in self._sections for t in each.tables), default=1)
        players = Players(kind.players, [self.labels[p] for p in sorted(pupils)], kind.named)
        round, room = self._sections[0].round, Stamps(stamps, [str(most)])
        if self._lesson:
            room = lesson_stamps(style, len(self._tournament.rounds), most)

        def lay_out(way: Style) -> tuple[Style, BoardPages, TopicPages | None]:
            # With fewer games to a page than the round was drawn with, a board has more pages.
            step = round.per_page if round.per_page % way.page.per_page else way.page.per_page
            pages = TopicPages(way, kind.topic) if kind.topic else None
            try:
                return (
                    way,
                    board_pages(
                        way, kind.boards[::step], players, room, pages.needs if pages else None
                    ),
                    pages,
                )
            except LayoutError as error:
                raise pages.blamed(error) if pages else error from None

        if kind.large and not style.large_print:
            try:
                chosen = first_fit(_enlarged(style), lay_out)
            except LayoutError as error:
                raise LayoutError(f"at a table in large print, {error}") from None
            if chosen[0].page != style.page:
                option = Option("one-page" if style.page.one_page else "per-page")
                more = "A table in large print has no room for ", option, ", so it has more pages."
                self.notes.append(note(*more))
        else:
            chosen = lay_out(style)
        self.notes += chosen[1].notes
        return chosen


_TABLE = SlotKey("table", 0)


def lesson_stamps(style: Style, rounds: int, tables: int) -> Stamps:
    """A lesson's page has its table's number, and its round if there are several."""
    return Stamps([style.wording("class.round", round=rounds)] * (rounds > 1), [str(tables)])


def contest_stamps(style: Style) -> Stamps:
    """Room for the stamps of any usual round."""
    say = style.wording
    return Stamps(
        [_stamp(style, say("class.round", round=10), say("class.table", table=10), "R10-T10-A")],
        ["100"],
    )


def _enlarged(style: Style) -> Iterator[Style]:
    """Somebody needs large print, so saving paper gives way to it."""
    page = style.page
    for per_page in (number for number in reversed(PER_PAGE) if page.per_page % number == 0):
        for one_page in dict.fromkeys((page.one_page, False)):
            looser = replace(page, per_page=per_page, one_page=one_page)
            yield replace(style, large_print=True, page=looser)


def _stamp(style: Style, round: str, table: str, game: str) -> str:
    return f"{round}  ·  {table}  ·  {style.wording('class.game', game=game)}"
