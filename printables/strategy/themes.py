"""What makes a position a puzzle, and of which level."""

from functools import cache
from typing import Literal, NamedTuple

from printables.game import Line, Position
from printables.strategy.coins import Coins
from printables.strategy.solver import Solver, drawn_lines

Theme = Literal["take", "safe", "fewest", "double_deal", "chain", "sacrifice", "quiet", "other"]
THEMES: dict[str, tuple[Theme, ...]] = {
    "easy": ("take", "safe", "fewest"),
    "medium": ("double_deal", "chain"),
    "hard": ("sacrifice", "quiet"),
}
_MOST_ANSWERS = 4  # Any line of a loop of four, or of a chain of three, opens it.


class Temptation(NamedTuple):
    """The wrong line that a beginner would most likely draw."""

    line: Line
    margin: int
    gift: int


class Puzzle(NamedTuple):
    position: Position
    answers: list[Line]
    margin: int  # The final one, for the player to move.
    theme: Theme
    gift: int  # The boxes that the first answer leaves on offer.
    instead: Temptation | None = None

    @property
    def level(self) -> str | None:
        return next((level for level, themes in THEMES.items() if self.theme in themes), None)


def as_puzzle(position: Position, solver: Solver) -> Puzzle | None:
    """The puzzle, if a few best lines win or tie here and every other line loses."""
    coins, drawn = solver.coins, drawn_lines(position)
    lead = (position.score[0] - position.score[1]) * (1 if position.to_move == "first" else -1)
    if not solver.reaches(drawn, -lead):
        return None
    free, answers = coins.free(drawn), []
    for line in free:
        if solver.line_reaches(drawn, line, -lead):
            answers.append(line)
            if len(answers) > min(_MOST_ANSWERS, len(free) // 2):
                return None
    value = solver.value(drawn, -lead)
    if not all(solver.line_reaches(drawn, line, value) for line in answers):
        return None
    gift = coins.offer(drawn | 1 << answers[0]).boxes
    lines = [coins.grid.lines[line] for line in answers]
    return Puzzle(position, lines, lead + value, _theme(solver, drawn, answers, lead), gift)


def with_temptation(puzzle: Puzzle, solver: Solver) -> Puzzle:
    """The puzzle with its tempting wrong line. That costs a search, so only printed ones get it."""
    position, coins = puzzle.position, solver.coins
    drawn, lines = drawn_lines(position), coins.grid.lines
    gifts = {line: coins.offer(drawn | 1 << line).boxes for line in coins.free(drawn)}
    greedy = greedy_lines(coins, drawn)
    wrong = (line for line in gifts if lines[line] not in puzzle.answers)
    line = min(wrong, key=lambda each: (each not in greedy, gifts[each]))
    lead = (position.score[0] - position.score[1]) * (1 if position.to_move == "first" else -1)
    tempting = Temptation(lines[line], lead + solver.line_value(drawn, line), gifts[line])
    return puzzle._replace(instead=tempting)


def difficulty(puzzle: Puzzle) -> tuple[int, int]:
    """A key that sorts puzzles by level, and then by how many lines there are to choose from."""
    return [*THEMES, None].index(puzzle.level), len(puzzle.position.free_lines)


def greedy_lines(coins: Coins, drawn: int) -> list[int]:
    """A beginner's choices: take a box if there is one, and otherwise give the fewest."""
    free = coins.free(drawn)
    if taking := [line for line in free if coins.closes(drawn, line)]:
        return taking
    if safe := [line for line in free if coins.is_safe(drawn, line)]:
        return safe
    gifts = [coins.offer(drawn | 1 << line).boxes for line in free]
    fewest = min(gifts, default=0)
    return [line for line, gift in zip(free, gifts, strict=True) if gift == fewest]


def _theme(solver: Solver, drawn: int, answers: list[int], lead: int) -> Theme:
    coins = solver.coins
    greedy = greedy_lines(coins, drawn)
    can_take, can_wait = coins.closes(drawn, greedy[0]), coins.is_safe(drawn, greedy[0])
    if answers == greedy:
        return "take" if can_take else "safe" if can_wait else "fewest"
    if len({coins.offer(drawn | 1 << line).boxes for line in answers}) > 1:
        return "other"  # No one sentence would explain them all.
    unlike_greedy = set(answers).isdisjoint(greedy)
    if unlike_greedy and (can_take or not can_wait):
        return "double_deal" if can_take else "chain"
    if not can_wait or not all(_wins_control(solver, drawn | 1 << line) for line in answers):
        return "other"
    if unlike_greedy:
        return "sacrifice"
    well_hidden = 3 * len(answers) <= len(greedy)
    return "quiet" if well_hidden and lead + _greedy_margin(solver, drawn) < 0 else "other"


def _wins_control(solver: Solver, drawn: int) -> bool:
    """Whether, with best play, the player to move is the first to open a long chain or loop."""
    coins, same_player = solver.coins, True
    while coins.free(drawn):
        line = solver.best_line(drawn, solver.value(drawn))
        won = coins.closes(drawn, line)
        drawn |= 1 << line
        if not won:
            if coins.offer(drawn).boxes > 2:
                return same_player
            same_player = not same_player
    return False


def _greedy_margin(solver: Solver, start: int) -> int:
    """The most that the player to move can get by greedy lines alone, against perfect play."""
    coins = solver.coins

    @cache
    def margin(drawn: int, greedy: bool) -> int:
        if not coins.free(drawn):
            return 0
        lines = (
            greedy_lines(coins, drawn) if greedy else [solver.best_line(drawn, solver.value(drawn))]
        )
        return max(
            won + margin(drawn | 1 << line, greedy)
            if (won := coins.closes(drawn, line))
            else -margin(drawn | 1 << line, not greedy)
            for line in lines
        )

    return margin(start, True)
