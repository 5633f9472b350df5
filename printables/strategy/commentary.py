"""Tells a review in a few plain lines, for the terminal and the page alike."""

from collections.abc import Mapping

from printables.game import Board, Player
from printables.strategy.highlights import GoodMove, Moment
from printables.strategy.review import JudgedMove, Review, favoured
from printables.strategy.themes import Puzzle
from printables.wording import Wording


def boxes(say: Wording, number: int) -> str:
    return say("boxes.one") if number == 1 else say("boxes.many", number=number)


def final_score(board: Board, margin: int) -> str:
    return f"{(board.boxes + margin) // 2}–{(board.boxes - margin) // 2}"


def tell(
    review: Review, names: Mapping[Player, str], say: Wording, most: int | None = None
) -> list[str]:
    """The review as plain lines.

    With ``most``, only that many of the costliest mistakes are told.
    """

    def outlook(value: int) -> str:
        winner, score = favoured(value), final_score(review.position.board, abs(value))
        if winner == "tie":
            return say("review.ties", score=score)
        return say("review.wins", name=names[winner], score=score)

    def mistake(move: JudgedMove) -> str:
        key = "review.double_deal" if move.missed_double_deal else "review.mistake"
        cost = boxes(say, move.loss // 2)  # Each box that changes hands moves the margin by two.
        return say(
            key,
            move=move.number,
            name=names[move.player],
            line=move.line,
            boxes=cost,
            best=move.best,
        )

    story = [say("review.gap", move=review.gap)] if review.gap else []
    if not story and review.value is None:
        return [say("review.beyond")]
    if review.moves:
        first = review.moves[0]
        story.append(say("review.exact", move=first.number, outlook=outlook(first.value)))
        turning = review.turning_point
        told = sorted(review.mistakes, key=lambda move: (move != turning, -move.loss))[:most]
        story += map(mistake, sorted(told))
        if untold := len(review.mistakes) - len(told):
            story.append(say("review.untold", number=untold))
        if turning:
            story.append(
                say(
                    "review.turning",
                    move=turning.number,
                    name=names[turning.player],
                    outlook=outlook(turning.after),
                )
            )
        else:
            story.append(say("review.no_turning" if review.mistakes else "review.perfect"))
    elif review.gap and review.position.moves:
        story.append(say("review.beyond"))
    if review.next and review.value is not None:
        mover = names[review.position.to_move]
        story.append(
            say("review.next", name=mover, best=review.next, outlook=outlook(review.value))
        )
    return story


def reason(puzzle: Puzzle, say: Wording) -> str:
    """Why the answer is right, in a sentence with no coordinates and no scores."""
    return say(f"why.{puzzle.theme}", boxes=boxes(say, puzzle.gift), line=puzzle.answers[0])


def explain(puzzle: Puzzle, say: Wording) -> str:
    """Why the answer is right, with this position's own lines and numbers."""
    position, instead = puzzle.position, puzzle.instead
    board, key = position.board, f"why.{puzzle.theme}"
    values: dict[str, object] = {"boxes": boxes(say, puzzle.gift), "line": puzzle.answers[0]}
    result = say("why.win" if puzzle.margin else "why.tie", score=final_score(board, puzzle.margin))
    if not instead:
        return f"{reason(puzzle, say)} {result}"
    values |= {
        "other": instead.line,
        "score": final_score(board, instead.margin),
        "fewer": boxes(say, instead.gift),
        "rest": boxes(say, position.owners.count(None) - puzzle.gift),
    }
    if puzzle.theme in ("double_deal", "chain") and (newer := say.newer(f"{key}_here", key)) != key:
        return f"{say(newer, **values)} {result}"
    return f"{say(key, **values)} {result} {say('why.instead', **values)}"


def praise(move: GoodMove, name: str, say: Wording) -> str:
    return say(
        f"good_move.{move.kind}",
        name=name,
        line=move.move.line,
        boxes=boxes(say, move.gift),
        gain=boxes(say, move.gain),
        good=move.good,
        free=move.free,
    )


def describe(moment: Moment, name: str, say: Wording) -> str:
    move = moment.move
    text = say(
        f"moment.{moment.kind}",
        name=name,
        line=move.line,
        best=move.best,
        boxes=boxes(say, move.loss // 2),
        gift=boxes(say, moment.gift),
    )
    return f"{text} {say('moment.turning')}" if move.changed_the_result else text
