"""The game record that people type: puts its headers and moves together as games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from printables.errors import InputError
from printables.game import SEATS, Board
from printables.records.board_rows import Rows
from printables.records.moves import add_moves
from printables.records.notation import parse_totals
from printables.records.players import NUMBERED, count_in, list_player, names_in, seat_listed
from printables.records.record import Record
from printables.records.typed_lines import Header, Words, parse_shape, sorted_lines
from printables.text import quote, tidy_name

_RESULTS = "score", "boxes"  # Headers that may stand under the moves that they are about.


def read_typed(text: str, source: str, seats: int = 2) -> Iterator[Record]:
    """Read every game in the text. What cannot be read is kept in its game as a problem."""
    return map(seat_listed, _games(text, source, seats))


@dataclass(slots=True)
class _Draft:
    """The game being read."""

    record: Record
    keys: set[str] = field(default_factory=set)  # Of its headers so far.
    above: Record | None = None  # A game that may yet own the Score: which began this one,
    close_under: bool = False  # and whether that Score: stands right under its moves.

    @property
    def only_a_score(self) -> bool:
        """Whether it follows a game with no score, and has nothing to make it one of its own."""
        return (
            bool(self.above) and not self.record.moves and self.keys <= {*_RESULTS, "date", "event"}
        )

    def ends_before(self, header: Header) -> bool:
        """Whether the header is the next game's."""
        if self.record.places or header.key in self.keys:
            return True
        if self.above and header.key == "boxes" and self.above.box_rows:
            return True
        # A game with a score and no moves ends at a gap, if what follows can start a game.
        if self.above or not header.after_gap or self.keys.isdisjoint((*_RESULTS, "lines")):
            return False
        starts = header.key in ("shape", "players", "names", "player 1")
        return starts or (header.key == "size" and "shape" in self.keys)


def _games(text: str, source: str, seats: int) -> Iterator[Record]:
    draft = _Draft(Record(source, usual_seats=seats))

    def being_read() -> Record:
        return draft.record

    for line in sorted_lines(text, being_read):
        if isinstance(line, Words):
            _add_words(draft.record, line)
        elif isinstance(line, Header):
            if line.title and not draft.record.place:
                draft.record.place = line.title[0].place
            ended, draft = _at_header(draft, line)
            yield from ended
            draft.keys.add(line.key)
            _set_title(draft.record, line.title)
            _set_header(draft.record, line.key, line.value, line.place)
        else:
            draft.record.notes.append(line.text)
    if draft.above and draft.only_a_score:
        yield _with_score(draft.above, draft.record)
    elif draft.record.place:
        yield from (*_game_above(draft), draft.record)


def _at_header(draft: _Draft, header: Header) -> tuple[list[Record], _Draft]:
    """The games that a header ends, and the one that it belongs to."""
    record, set_apart = draft.record, header.after_gap or header.title
    if draft.above and draft.close_under and set_apart and draft.only_a_score:
        return [_with_score(draft.above, record)], _Draft(_next(record))
    if not draft.ends_before(header):
        return [], draft
    if header.key in _RESULTS and record.moves and header.key not in draft.keys:
        return _game_above(draft), _Draft(_next(record), set(), record, not header.after_gap)
    return [*_game_above(draft), record], _Draft(_next(record))


def _next(record: Record) -> Record:
    return Record(record.source, usual_seats=record.usual_seats)


def _with_score(game: Record, below: Record) -> Record:
    game.claims += below.claims
    game.box_rows = game.box_rows or below.box_rows
    game.unreadable += below.unreadable
    game.notes += below.notes
    game.labels = below.labels | game.labels
    return game


def _game_above(draft: _Draft) -> list[Record]:
    """Any game that was waiting for the draft's score, with a note that it did not get it."""
    if not draft.above:
        return []
    header = "Score:" if draft.record.claims or not draft.record.box_rows else "Boxes:"
    draft.above.notes.append(
        f"The {header} on {draft.record.place} comes after these moves, so it starts the next "
        "game. Move it above the moves to check it against them."
    )
    return [draft.above]


def _add_words(record: Record, words: Words) -> None:
    record.place = record.place or words.place
    if words.misfit and not record.given_up:  # No header came next, so it was no title.
        record.places.append((len(record.moves), words.place))
        record.cannot_read(words.place, words.misfit)
    else:
        add_moves(record, words.text, words.place)


def _set_title(record: Record, title: Sequence[Words]) -> None:
    if title:
        record.labels["title"] = " ".join(words.text for words in title)
    for words in title:
        why = words.misfit and f" It is no {words.meant_as.capitalize()}: header. {words.misfit}"
        if why or words is title[0]:
            record.notes.append(f"Took {quote(words.text)} on {words.place} as a title.{why}")


def _set_header(record: Record, key: str, value: str, place: str) -> None:
    record.place = record.place or place
    if not value:
        return
    try:
        if key == "size":
            record.board = Board.parse(value)
        elif key == "score":
            record.claims.append(parse_totals(value))
        elif key == "boxes":
            record.box_rows = Rows(value, place)
        elif key == "lines":
            record.line_rows = Rows(value, place)
        elif key == "shape":
            record.shape = parse_shape(value)
        elif key == "players":
            record.stated_seats = count_in(value)
        elif key == "names":
            for index, name in enumerate(names_in(value)):
                list_player(record, index, name)
        elif key in NUMBERED:
            list_player(record, NUMBERED.index(key), value)
        elif key in SEATS:
            record.seat(key, tidy_name(value) or None)
        else:
            record.labels[key] = tidy_name(value, key)
    except InputError as error:
        record.cannot_read(place, str(error))
