"""The screen that checks and reviews games."""

import re
from itertools import islice
from typing import Literal, TypedDict

from printables.app.request import NamedBytes, Reply, Request, as_file, reply
from printables.app.verdicts import ShownGame, described, listed, summary
from printables.errors import InputError
from printables.formats.code_pages import decode
from printables.formats.tables import is_workbook
from printables.formats.tournament_mark import is_tournament
from printables.game import Board, Line
from printables.jobs.games import given_games
from printables.jobs.outcome import Outcome
from printables.jobs.printing import PrintOptions
from printables.jobs.review import ReviewedGame, review_games
from printables.jobs.score import score_games
from printables.notes import first_few, note
from printables.records.board_rows import Rows, looks_like
from printables.records.editing import open_moves, with_move, without_last_move
from printables.records.reading import looks_like_results, read_games
from printables.records.record import Record
from printables.records.verdict import Verdict, judge
from printables.shapes import SHAPES

MOST_TO_EDIT = 100_000  # Bytes. A longer record is slow to check at every key.
MOST_LISTED = 1_000
_MOST_NOTES = 20
_MOST_PLACES = 120  # That are tried, to label each with its score.


class GameFiles(TypedDict):
    files: list[NamedBytes]


class BoardSize(TypedDict):
    size: str  # Or a picture's name. Empty, to have it worked out.


class PlayedOn(BoardSize):
    players: int


class GivenTotals(BoardSize):
    totals: list[str]


class GivenGames(GameFiles, PlayedOn):
    chosen: int | None  # None for the first that is at fault.


class GameToReview(GameFiles, BoardSize):
    chosen: int
    effort: int


class TypedRecord(TypedDict):
    text: str


class TappedLine(TypedRecord, PlayedOn):
    line: str
    move: int | None  # Its place, if that has been said.
    in_order: bool  # Whether the lines before it were tapped as they were drawn.


class AddedMove(TypedDict):
    text: str | None
    places: list[list[str]]  # With no text: each move that it may have been, and a label.


class WrittenBoard(TypedRecord, PlayedOn):
    header: Literal["Boxes", "Lines"]


class RecordText(TypedDict):
    text: str | None


class CheckedGames(TypedDict):
    game: ShownGame
    chosen: int
    games: list[list[str]]  # Where there are several: each one's index and label.
    summary: str


class GameStory(TypedDict):
    story: list[str]
    turning: str | None  # The line that decided the game.
    goes_further: bool


def as_text(request: Request[GameFiles]) -> Reply[RecordText]:
    """A lone record's text, to be corrected on the screen. Anything else stays a file."""
    file, *others = map(as_file, request.args["files"])
    if others or len(file.data) > MOST_TO_EDIT or is_workbook(file.data):
        return Reply({"text": None})
    text, doubts = decode(file)
    stays = doubts or not text.strip() or is_tournament(file.data) or looks_like_results(text)
    return Reply({"text": None if stays else text})


def add_move(request: Request[TappedLine]) -> Reply[AddedMove]:
    """The record with a tapped line in it, unless its place matters and has not been said."""
    args = request.args
    text, line = args["text"], Line.parse(args["line"])

    def judged(text: str) -> Verdict:
        return judge(next(read_games(text, seats=args["players"])), _board(args))

    added, before = with_move(text, line, args["move"]), judged(text)
    asks = not (args["move"] or args["in_order"])
    places = open_moves(text, before.size) if asks and before.size else []
    if len(places) < 2:
        return Reply({"text": added, "places": []})
    ways = {move: judged(with_move(text, line, move)) for move in places[:_MOST_PLACES]}
    if (
        all(way.winner for way in ways.values())
        and len({tuple(w.owners) for w in ways.values()}) == 1
        and len(ways) == len(places)
    ):
        return Reply({"text": added, "places": []})

    def label(move: int) -> str:
        way = ways.get(move, before)
        earlier = way.moves[: way.moves.index(line)] if line in way.moves else []
        after = f", after {earlier[-1]}" if earlier and earlier[-1] in (way.size or ()) else ""
        score = f" ({'–'.join(map(str, way.score))})" if way.winner and way.score else ""
        return f"Move {move}{after}{score}"

    return Reply({"text": None, "places": [[str(move), label(move)] for move in places]})


def take_back(request: Request[TypedRecord]) -> Reply[RecordText]:
    """The record without its last move, or no text if it has none."""
    return Reply({"text": without_last_move(request.args["text"])})


def size(request: Request[BoardSize]) -> Reply[BoardSize]:
    return Reply({"size": str(Board.parse(request.args["size"]))})


def totals(request: Request[GivenTotals]) -> Reply[CheckedGames]:
    typed = request.args["totals"]
    if not all(re.fullmatch(r"\d{1,4}", total.strip()) for total in typed):
        raise InputError("Write each player's boxes as a whole number, like 5.")
    [verdict] = score_games(size=_board(request.args), claim=tuple(map(int, typed))).result
    game = described(verdict)
    if better := verdict.better_size:  # There is no record to add a size to.
        game["problems"][-1] = (
            f"These totals would fit a {better} board. "
            f"If that was played, choose {better} under “Board size”."
        )
    return Reply({"game": game, "chosen": 0, "games": [], "summary": ""})


def written(request: Request[WrittenBoard]) -> Reply[CheckedGames]:
    """Check a board from the initials in its boxes, or from the numbers beside its lines."""
    args = request.args
    rows = Rows("/".join(args["text"].splitlines()), "")
    if not looks_like("lines", rows.text) and args["header"] == "Lines":
        raise InputError("Type only the numbers, with a ? for one that cannot be read.")
    record = Record("", stated_seats=args["players"])
    record.box_rows, record.line_rows = (rows, None) if args["header"] == "Boxes" else (None, rows)
    game = described(judge(record, _board(args)))
    return Reply({"game": game, "chosen": 0, "games": [], "summary": ""})


def check(request: Request[GivenGames]) -> Reply[CheckedGames]:
    """Check the games: all in brief, and in full the chosen one, or else the first at fault."""
    files, board = list(map(as_file, request.args["files"])), _board(request.args)
    players = request.args["players"]
    stated = players if players > 2 else None  # Two is only what the menu starts with.
    outcome = score_games(files, size=board, players=stated, on_progress=request.on_progress)
    verdicts, notes = outcome.result, first_few(outcome.notes, _MOST_NOTES)
    order = sorted(range(len(verdicts)), key=lambda index: verdicts[index].ok)
    if len(order) > MOST_LISTED:
        notes.append(note(f"All were checked. The list shows {MOST_LISTED:,}, with faults first."))
    wanted = request.args["chosen"]
    chosen = order[0] if wanted is None else min(wanted, len(verdicts) - 1)
    # Read again, as the job keeps no position when there are many, and never the faulty line.
    record = next(islice(given_games(files, seats=players), chosen, None))
    games = [[str(n), listed(n + 1, verdicts[n])] for n in order[:MOST_LISTED]]
    data: CheckedGames = {
        "game": described(judge(record, board), record),
        "chosen": chosen,
        "games": games if len(games) > 1 else [],
        "summary": summary(verdicts),
    }
    return Reply(data, notes=notes, status=outcome.status)


def review(request: Request[GameToReview]) -> Reply[GameStory]:
    [game] = _reviewed(request, PrintOptions()).result
    found, story = game.review, list(game.commentary)
    turning = found.turning_point if found else None
    if found and turning:
        # Its sentence ends the story, but for any advice on the next move. Here it leads.
        story.insert(0, story.pop(-2 if found.next else -1))
    further = bool(found and len(found.moves) < len(found.position.moves))
    line = str(turning.line) if turning else None
    return Reply({"story": story, "turning": line, "goes_further": further})


def review_pdf(request: Request[GameToReview]) -> Reply[None]:
    return reply(_reviewed(request, request.printing(), "review.pdf"), None)


def _reviewed(
    request: Request[GameToReview], printing: PrintOptions, output: str | None = None
) -> Outcome[list[ReviewedGame]]:
    return review_games(
        map(as_file, request.args["files"]),
        size=_board(request.args),
        only=request.args["chosen"],
        effort=request.args["effort"],
        printing=printing,
        output=output,
        on_progress=request.on_progress,
    )


def _board(args: BoardSize) -> Board | None:
    size = args["size"]
    return Board.shaped(size) if size in SHAPES else Board.parse(size) if size else None
