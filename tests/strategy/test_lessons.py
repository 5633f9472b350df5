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
    assert seen.lead < 0  # "You are behind."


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


def test_the_first_example():
    given, taken, careless, safe = (Seen(step.position) for step in worked_example(1).steps)
    assert [each.offered for each in (given, taken, careless, safe)] == [1, 0, 1, 0]
    assert given.first == taken.first != safe.first and taken.lead == 1


@pytest.mark.parametrize(
    ("lesson", "facts"),
    [
        (2, [[2, 4], [], [2], [4, "4–2"]]),
        (3, [[4, "4–4"], [2, 2], [2], [4, "6–2"]]),
        (4, [[6, 6], [2, 4], [4], [6, "8–4"]]),
        (5, [[3], [1], [2], ["7–2"]]),
    ],
)
def test_the_other_examples_end_as_perfect_play_does(lesson, facts):
    hero, steps = worked_example(lesson)
    assert [list(step.facts.values()) for step in steps] == facts
    for number, step in enumerate(steps):
        seen = Seen(step.position)
        margin = (seen.lead + seen.oracle.value(seen.free)) * (
            1 if seen.first == (hero == "first") else -1
        )
        if (lesson, number) == (5, 1):  # The picture of what goes wrong.
            assert margin < 0 and seen.chains(seen.free) == [9]
        else:
            assert seen.score(margin) == facts[-1][-1]
    assert lesson != 5 or hero == "first"
