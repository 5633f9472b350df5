"""The oracle proves the lessons' answers, and what their prompts and captions say."""

import re
from functools import cache
from itertools import combinations

import pytest

from printables.strategy.lessons.course import explanation, make_lesson, prompt
from printables.strategy.lessons.examples import worked_example
from printables.wording import load_wording
from tests.strategy.oracle import Oracle
from tests.support import case_of

oracle_for, lesson_for = cache(Oracle), cache(make_lesson)
seeds = pytest.mark.parametrize("seed", [case_of(n, usual=n == 0) for n in (0, 1, -7, 10**20)])


class Seen:
    """A position as the oracle sees it, from its moves alone."""

    def __init__(self, position):
        self.oracle = oracle = oracle_for(position.board.rows, position.board.columns)
        self.total = position.board.boxes
        self.free, self.lead, self.first, self.doubles = oracle.free([]), 0, True, 0
        for line in map(str, position.moves):
            assert line in self.free
            won = oracle.closes(self.free, line)
            self.lead = self.lead + won if won else -self.lead
            self.first ^= not won
            self.doubles += won == 2
            self.free -= {line}
        self.offered = oracle.gives(self.free)

    def margin(self, line):
        return self.lead + self.oracle.worth(self.free, str(line))

    def score(self, margin):
        return f"{(self.total + margin) // 2}–{(self.total - margin) // 2}"

    def gift(self, line):
        return self.oracle.gives(self.free - {str(line)})

    def safe(self, free):
        return {line for line in free if not self.oracle.gives(free - {line})}

    def chains(self, free):
        """Each is what one line gives away. A loop has as many lines as boxes."""
        sizes = []
        while free:
            rest = free - {min(free)}
            sizes.append(self.oracle.gives(rest))
            while taking := [line for line in rest if self.oracle.closes(rest, line)]:
                rest -= {taking[0]}
            free = rest
        return sorted(sizes)

    def ends(self, free, mine):
        """For each way to use up the safe lines: the long chains, and whether I get control."""
        if safe := self.safe(free):
            return set().union(*(self.ends(free - {line}, not mine) for line in safe))
        sizes = self.chains(free)
        short = sum(size < 3 for size in sizes)
        return {(len(sizes) - short, mine == bool(short % 2))}


def puzzles(lesson, seed):
    exercises = lesson_for(lesson, seed).exercises
    assert len(exercises) == 4
    for exercise in exercises:
        yield exercise, Seen(exercise.puzzle.position), set(map(str, exercise.puzzle.answers))


@seeds
@pytest.mark.parametrize("lesson", range(1, 6))
def test_the_answers_are_the_best_lines_and_all_others_lose(lesson, seed):
    for exercise, seen, answers in puzzles(lesson, seed):
        best = seen.lead + seen.oracle.value(seen.free)
        assert exercise.puzzle.margin == best >= 0
        assert answers == {line for line in seen.free if seen.margin(line) == best}
        assert all(seen.margin(line) < 0 for line in seen.free - answers)
        words = explanation(load_wording(), exercise)
        lost = seen.score(seen.margin(exercise.tempting))
        assert re.findall(r"\d+–\d+", words) == [seen.score(best), lost]
    frees = [set(each.puzzle.position.moves) for each in lesson_for(lesson, seed).exercises]
    assert all(len(one ^ other) >= 4 for one, other in combinations(frees, 2))


@seeds
def test_lesson_1_needs_only_taking_and_safe_lines(seed):
    found = list(puzzles(1, seed))
    assert [seen.offered for _, seen, _ in found] == [1, 2, 0, 0]
    for _, seen, answers in found[:2]:
        assert answers == {line for line in seen.free if seen.oracle.closes(seen.free, line)}
        assert seen.oracle.closes(seen.free, *answers) == seen.offered
    for exercise, seen, answers in found[2:]:
        assert answers == seen.safe(seen.free)
        words = explanation(load_wording(), exercise)
        assert f"{len(answers)} of the {len(seen.free)}" in words
        assert f"gives away {seen.gift(exercise.tempting)} box" in words


@seeds
def test_lesson_2_opens_the_shortest_chain(seed):
    for (exercise, seen, answers), count in zip(puzzles(2, seed), (2, 2, 3, 4), strict=True):
        sizes = seen.chains(seen.free)
        assert not seen.offered and not seen.safe(seen.free) and len(sizes) == count
        assert {seen.gift(line) for line in answers} == {sizes[0]}
        assert " + ".join(map(str, sizes)) in explanation(load_wording(), exercise)


@seeds
@pytest.mark.parametrize(
    ("lesson", "left", "deals", "waiting"),
    [
        (3, [2, 2, 2, 2], [True, True, True, False], [1, 1, 1, 2]),
        (4, [4, 2, 4, 4], [True, True, False, True], [1, 2, 1, 2]),
    ],
)
def test_double_deals_leave_two_of_a_chain_or_four_of_a_loop(lesson, left, deals, waiting, seed):
    for index, (exercise, seen, answers) in enumerate(puzzles(lesson, seed)):
        assert seen.offered == left[index]
        for line in answers:
            assert bool(seen.oracle.closes(seen.free, line)) != deals[index]
            assert not deals[index] or seen.gift(line) == left[index]
        rest = seen.free
        while taking := [line for line in rest if seen.oracle.closes(rest, line)]:
            rest -= {taking[0]}
        assert len(sizes := seen.chains(rest)) == waiting[index]
        assert " + ".join(map(str, sizes)) in explanation(load_wording(), exercise)


@seeds
def test_in_lesson_5_the_count_decides_who_has_control_and_who_wins(seed):
    say = load_wording()
    for number, (exercise, seen, answers) in enumerate(puzzles(5, seed), 1):
        board, safe = exercise.puzzle.position.board, seen.safe(seen.free)
        assert (board.rows + 1) * (board.columns + 1) % 2 == 0 and not seen.doubles
        assert answers < safe
        assert ("went first" in prompt(say, lesson_for(5, seed), number)) == seen.first
        counts = {}
        for line in safe:
            [(counts[line], control)] = seen.ends(seen.free - {line}, mine=False)
            assert control == (counts[line] % 2 != seen.first) == (line in answers)
        told = f" {counts[min(answers)]}, but {exercise.tempting} leads to "
        assert f"{told}{counts[str(exercise.tempting)]}." in explanation(say, exercise)


def outcome(step):
    """The score that perfect play reaches from a picture, with A's boxes first."""
    seen = Seen(step.position)
    margin = seen.lead + seen.oracle.value(seen.free)
    return seen.score(margin if seen.first == (step.hero == "first") else -margin)


def a_is_to_move(step):
    return Seen(step.position).first == (step.hero == "first")


def test_the_first_example():
    _, (given, taken), (careless, lost), (careful, choices) = worked_example(1)
    steps = given, taken, careless, lost, careful
    assert [Seen(step.position).offered for step in steps] == [1, 0, 1, 0, 0]
    assert list(map(a_is_to_move, steps)) == [True, True, False, False, False]
    seen = Seen(choices.position)
    assert set(map(str, [*choices.safe, *careful.new])) == seen.safe(seen.free)


@pytest.mark.parametrize(
    ("lesson", "wrong", "right", "taken"),
    [
        (2, "2–4", "4–2", {4: 4, 6: 2, 7: 4}),
        (3, "4–4", "6–2", {2: 2, 4: 4, 6: 2, 7: 4}),
        (4, "6–6", "8–4", {3: 2, 7: 4, 8: 6}),
        (5, "0–9", "7–2", {}),
    ],
)
def test_both_ways_end_as_perfect_play_does(lesson, wrong, right, taken):
    _, look, crossed, ticked = worked_example(lesson)
    assert outcome(look[-1]) == right and a_is_to_move(look[-1])
    for steps, score in (crossed, wrong), (ticked, right):
        assert {outcome(step) for step in steps} == {score} and steps[-1].position.is_over
        before = look[-1].position.moves
        assert all(step.position.moves[: len(before)] == before for step in steps)
    pictures = [*look, *crossed, *ticked]
    assert {number: pictures[number - 1].boxes for number in taken} == taken


@pytest.mark.parametrize(
    ("lesson", "snakes", "left"),
    [
        (2, [[3], [2, 4], [2, 4], [], [2, 4], [4], []], []),
        (3, [[4, 4], [4], [4], [], [4], [4], []], [2]),
        (4, [[4], [6, 6], [6], [6], [], [6], [6], []], [2, 4]),
        (5, [[3], [], [9], [], [3, 6], [6], []], [2]),
    ],
)
def test_snakes_are_the_chains_and_a_skipped_line_is_a_double_deal(lesson, snakes, left):
    steps = [step for strip in worked_example(lesson)[1:] for step in strip]
    assert [[len(chain.boxes) for chain in step.snakes] for step in steps] == snakes
    gifts = []
    for step, sizes in zip(steps, snakes, strict=True):
        seen = Seen(step.position)
        if step.skipped:
            assert seen.oracle.closes(seen.free, step.skipped) == 2 and not a_is_to_move(step)
            gifts.append(seen.offered)
        if step.safe:
            assert set(map(str, step.safe)) == seen.safe(seen.free)
        elif sizes:
            rest = seen.free
            while taking := [line for line in rest if seen.oracle.closes(rest, line)]:
                rest -= {taking[0]}
            waiting = seen.chains(rest)
            assert sizes in (waiting, sorted([*waiting, seen.offered]))
    assert gifts == left


@pytest.mark.parametrize(("rows", "first_wants"), [(3, 0), (6, 1)])
def test_lesson_5s_rule_reverses_on_6x6(rows, first_wants):
    """With a double-deal in each long chain but the last, who draws the game's last line?"""
    assert worked_example(5).right[0].hero == "first"
    lines, boxes = 2 * rows * (rows + 1), rows * rows
    for long_chains in range(1, 5):
        # A line ends a turn unless it closes a box, and a double-deal closes two with one line.
        turns = lines - (boxes - (long_chains - 1)) + 1
        assert (turns % 2 == 1) == (long_chains % 2 == first_wants)
