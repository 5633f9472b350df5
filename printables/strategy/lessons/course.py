"""A whole lesson, and the words that depend on its positions."""

from typing import NamedTuple

from printables.strategy.commentary import boxes, final_score
from printables.strategy.lessons.chains import lengths, long_chains, on_offer
from printables.strategy.lessons.examples import Example, worked_example
from printables.strategy.lessons.exercises import Exercise, exercises
from printables.wording import Wording


class Lesson(NamedTuple):
    number: int
    example: Example
    exercises: list[Exercise]

    def key(self, name: str) -> str:
        return f"lesson{self.number}.{name}"


def make_lesson(number: int, seed: int) -> Lesson:
    example = worked_example(number)
    return Lesson(number, example, exercises(number, seed, example.start))


def initials(say: Wording) -> dict[str, str]:
    return {"a": say("example.initial"), "b": say("puzzles.other_initial")}


def prompt(say: Wording, lesson: Lesson, number: int) -> str:
    exercise = lesson.exercises[number - 1]
    words = say(lesson.key(f"puzzle{number}"), **initials(say))
    if exercise.idea in ("cut", "join"):
        return f"{say(f'lessons.went_{exercise.puzzle.position.to_move}')} {words}"
    return words


def explanation(say: Wording, exercise: Exercise) -> str:
    idea, puzzle, tempting, tempting_margin = exercise
    position, board = puzzle.position, puzzle.position.board
    right, wrong = position.play(puzzle.answers[0]), position.play(tempting)
    if idea in ("cut", "join"):
        why = say(
            f"lessons.why_{position.to_move}",
            chains=long_chains(right),
            other=tempting,
            other_chains=long_chains(wrong),
        )
    else:
        why = say(
            f"lessons.why_{idea}",
            offered=boxes(say, on_offer(position)),
            given=boxes(say, on_offer(right)),
            other=tempting,
            other_given=boxes(say, on_offer(wrong)),
            safe=len(puzzle.answers),
            free=len(position.free_lines),
            lengths=" + ".join(map(str, lengths(position))),
        )
    result = say("why.win" if puzzle.margin else "why.tie", score=final_score(board, puzzle.margin))
    instead = say("why.instead", other=tempting, score=final_score(board, tempting_margin))
    return f"{why} {result} {instead}"
