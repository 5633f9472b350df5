"""Show where a game was won or lost, by perfect play."""

from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from printables.formats.file import File, Unopened
from printables.game import PLAYERS, Board
from printables.jobs.games import given_games, not_plain, notes_on, status_of, verdict_json
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Advice, Note, Option, note
from printables.progress import OnProgress, Progress, unwatched
from printables.records.verdict import Verdict, judge
from printables.strategy.commentary import praise, tell
from printables.strategy.highlights import good_moves
from printables.strategy.review import Review, review_game
from printables.wording import Wording


class ReviewedGame(NamedTuple):
    verdict: Verdict
    review: Review | None  # None without legal moves, and with more players or a shape.
    commentary: list[str]


def review_games(
    files: Iterable[File | Unopened] = (),
    *,
    moves: str | None = None,
    size: Board | None = None,
    only: int | None = None,
    effort: int = 1,
    printing: PrintOptions = PrintOptions(),
    output: str | None = None,
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[list[ReviewedGame]]:
    """Review every game, or ``only`` the one with this index."""

    def on_move(game: int, move: int) -> None:
        on_progress(Progress(f"Game {game} of {len(verdicts)}: solving back to move", move))

    with gathering_notes() as notes:
        records = given_games(files, moves)
        if only is not None:
            records = islice(records, only, only + 1)
        verdicts = [judge(record, size) for record in records]
        notes += printing.notes
        games = []
        for number, verdict in enumerate(verdicts, 1):
            notes += notes_on(verdict)
            review = None
            if verdict.playable and not verdict.plain:
                notes.append(not_plain(verdict, "reviews are"))
            elif verdict.playable and verdict.position:
                watch = partial(on_move, number)
                review = review_game(verdict.position, effort, watch, verdict.gap)
            games.append(
                ReviewedGame(verdict, review, _commentary(verdict, review, printing.wording))
            )
        if any(g.review and g.review.value is None and not g.review.gap for g in games):
            notes.append(note(Advice("A higher ", Option("effort"), " reaches further.")))
        status, written = max(map(status_of, verdicts), default=0), {}
        reviewed = [(verdict, review) for verdict, review, _ in games if review]
        if output and reviewed:
            from printables.paper.documents.review import reviews
            from printables.paper.layout.publication import publish

            printed = publish(
                printing.style(),
                partial(reviews, games=reviewed),
                printing.wording("review.heading"),
                otherwise="Shorten the names.",
                too_many="Review fewer games at a time.",
            )
            written[output] = printing.pdf(printed)
            notes += printed.notes
        elif output:
            status = 2
            kind = "game" if all(v.plain for v in verdicts) else "game for two on a rectangle"
            fault = f"{output} was not written, as no {kind} has legal moves to review."
            notes.append(Note("error", fault))
        data = versioned(games=[verdict_json(game.verdict) | _json(game) for game in games])
        return Outcome(games, safe_to_write(written, existing), data, notes, status)


def _commentary(verdict: Verdict, review: Review | None, say: Wording) -> list[str]:
    if review:
        seats = zip(PLAYERS, verdict.players, strict=True)
        names = {player: name or say(f"sheet.{player}") for player, name in seats}
        praised = [praise(good, names[good.move.player], say) for good in good_moves(review)]
        return [*praised, *tell(review, names, say)]
    if verdict.verdict == "adds-up":
        what = "boxes" if verdict.by_initials else "totals"
        return [f"Only the {what} were recorded, so there are no moves to review."]
    return []


def _json(game: ReviewedGame) -> dict[str, Any]:
    found, position = game.review, game.verdict.position
    if not found or not position:
        return {"moves": [], "next": None}
    judged = {move.number: move for move in found.moves}
    moves = []
    for number, (line, player) in enumerate(zip(position.moves, position.movers, strict=True), 1):
        move = judged.get(number)
        moves.append(
            {
                "move": number,
                "line": str(line),
                "player": player,
                "exact": bool(move),
                "value": move and move.value,
                "loss": move and move.loss,
                "best": move and str(move.best),
            }
        )
    following = {
        "exact": bool(found.next),
        "value": found.value,
        "best": found.next and str(found.next),
    }
    return {"moves": moves, "next": None if position.is_over else following}
