"""Holds the JavaScript to the Python engine and solver."""

import random

import pytest

from printables import Board, replay
from printables.strategy.solver import Solver, drawn_lines
from tests.strategy.oracle import Oracle
from tests.support import OFF_THE_BOARD, RULE_CASES, random_game, sampled
from tests.web.node import node

SEATS = {"first": 0, "second": 1, None: -1}
POSITIONS = """
const positions = given.map(([size, text]) => {
  const board = $rules.parseSize(size);
  return $rules.replay(board, $rules.parseMoves(board, text));
});"""


def choices(cases, expression):
    body = f"return positions.map((p, n) => p.board.lines[{expression}].name);"
    return node("computer", POSITIONS + body, [(size, " ".join(moves)) for size, moves in cases])


def test_the_rules_agree_after_every_move():
    games = [(size, moves.split()) for size, moves, _, _ in RULE_CASES]
    sizes = [(1, 1), (1, 5), (3, 3), (6, 2), (4, 7), (10, 10)]
    games += [(f"{r}x{c}", random_game(r, c, seed)) for r, c in sizes for seed in range(4)]
    steps = [
        (size, " ".join(moves[:done])) for size, moves in games for done in range(len(moves) + 1)
    ]
    steps.append(("25x25", " ".join(random_game(25, 25, 0))))
    body = "return positions.map((p) => [p.score, p.turn, [...p.owners], p.over]);"
    for step, theirs in zip(steps, node("rules", POSITIONS + body, steps), strict=True):
        ours = replay(*step)
        owners = [SEATS[owner] for owner in ours.owners]
        assert theirs == [list(ours.score), SEATS[ours.to_move], owners, ours.is_over]


@pytest.mark.parametrize("moves", [*OFF_THE_BOARD, "a1-b2", "a1-c1", "a1b1b1a1", "a1b1b"])
def test_illegal_moves_are_refused(moves):
    body = f"""try {{ {POSITIONS} }} catch (error) {{ return error instanceof $rules.MoveError; }}
    return false;"""
    assert node("rules", body, [("3x3", moves)])


@pytest.mark.parametrize(
    ("size", "free"), sampled([((3, 3), 23), ((2, 6), 22), ((5, 5), 32), ((6, 7), 36)], 1)
)
def test_experts_endgames_are_best_by_the_python_solver(size, free):
    board, cases = Board(*size), []
    for seed in range(3):
        game = Oracle(*size).careful_game(random.Random(seed)) if seed else random_game(*size, seed)
        cases += [(str(board), game[:-left]) for left in range(1, free + 1)]
    solver = Solver(board, effort=10)
    lines = choices(cases, '$computer.chooseLine(p, "expert", seeded(n))')
    for (_, moves), line in zip(cases, lines, strict=True):
        drawn, number = drawn_lines(replay(board, moves)), list(map(str, board.lines)).index(line)
        assert solver.line_reaches(drawn, number, solver.value(drawn))


@pytest.mark.parametrize(
    ("size", "free"), sampled([((5, 5), 30), ((4, 7), 32), ((3, 3), 17), ((3, 4), 21)], 1)
)
def test_the_search_finds_the_python_solvers_margins(size, free):
    board = Board(*size)
    games = [Oracle(*size).careful_game(random.Random(seed)) for seed in range(8)]
    games += [random_game(*size, seed) for seed in range(8)]
    cases = [(str(board), " ".join(game[:-left])) for game in games for left in range(1, free, 2)]
    solver = Solver(board, effort=10)
    margins = [solver.value(drawn_lines(replay(*case))) for case in cases]
    body = f"""const search = new $search.Search();
    search.budget = Infinity;
    return positions.map((p, n) => [0, 2].map((more) =>
      search.reaches(p.board, p.drawn, {margins}[n] + more)));"""
    assert node("search", POSITIONS + body, cases) == [[True, False]] * len(cases)


def test_expert_stops_when_its_time_is_up():
    moves = Oracle(5, 5).careful_game(random.Random(0))[:17]
    body = """let readings = 0;
    const line = $computer.chooseLine(positions[0], "expert", seeded(1), () => 1000 * readings++);
    return [readings < 20, positions[0].drawn[line]];"""
    assert node("computer", POSITIONS + body, [("5x5", " ".join(moves))]) == [True, 0]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_medium_and_hard_take_boxes_and_give_the_fewest(level):
    oracle, game = Oracle(3, 4), random_game(3, 4, 2)
    cases = [
        ("3x4", each[:done])
        for each in (game, oracle.careful_game(random.Random(1)))
        for done in range(31)
    ]
    lines = choices(cases, f'$computer.chooseLine(p, "{level}", seeded(n))')
    assert all(
        line in oracle.greedy(oracle.free(moves))
        for (_, moves), line in zip(cases, lines, strict=True)
    )


def test_hard_prefers_the_centre_and_easy_does_not():
    centre, empty = {"b2-c2", "b3-c3", "b2-b3", "c2-c3"}, [("3x3", [])] * 30
    assert set(choices(empty, '$computer.chooseLine(p, "hard", seeded(n))')) <= centre
    assert len(set(choices(empty, '$computer.chooseLine(p, "easy", seeded(n))'))) > 8


def test_expert_double_deals_even_without_the_search():
    across = [f"{a}{row}-{b}{row}" for row in (1, 2, 3) for a, b in ("ab", "bc", "cd", "de")]
    opened = [*across, "a1-a2", "b1-b2"]
    cases = [("2x4", opened), ("2x4", [*opened, "c1-c2"])]
    assert choices(cases, "$computer.chainLine(p, $rules.freeLines(p.drawn))") == ["c1-c2", "e1-e2"]


ACCORDS = """
const match = $match.unpackMatch({ size: "2x2", moves: "" });
const [host, guest] = [0, 1].map((seat) => new $sync.Accord(match, seat, $sync.freshTerms()));
const wire = (message) => JSON.parse(JSON.stringify(message));
const swap = () => {
  for (const _ of [1, 2]) { guest.receive(wire(host.message)); host.receive(wire(guest.message)); }
};
swap(); host.play(0); swap(); guest.play(1); swap();
"""


@pytest.mark.parametrize(
    ("change", "why"),
    [
        ('state.match.moves += "a3b3"', "out of turn"),
        ('state.match.moves += "a1b1"', "already drawn"),
        ('state.match.moves += "a1b2"', "neighbouring"),
        ('state.match.moves = "a1b1a2b2"', "not this game"),
        ('state.epoch++; state.match.moves = ""', "unasked"),
        ("state.match = 7", "no board size"),
    ],
)
def test_each_side_checks_what_it_receives(change, why):
    body = f"""const state = wire(guest.message); {change};
    try {{ host.receive(state); }} catch (error) {{ return [error.message, host.match.moves]; }}"""
    message, moves = node("sync", ACCORDS + body)
    assert why in message and moves == [0, 1]


def test_the_two_sides_agree_however_their_messages_cross():
    body = """
    const random = seeded(1), sides = [host, guest], queues = [[], []];
    for (let step = 0; step < 20000; step++) {
      const seat = Math.floor(random() * 2), side = sides[seat], roll = random();
      const { over, turn, drawn } = $match.positionOf(side.match);
      if (roll < 0.55) { if (queues[seat].length) side.receive(queues[seat].shift()); }
      else if (roll < 0.7) side.answer(random() < 0.5);
      else if (side.terms.wish) continue;
      else if (roll < 0.74) { if ($match.undone(side.match, seat)) side.wish("undo"); }
      else if (over) side.wish("rematch");
      else if (turn === seat) side.play($rules.freeLines(drawn)[0]);
      const message = wire(side.message), queue = queues[1 - seat];
      if (JSON.stringify(message) !== JSON.stringify(queue.at(-1))) queue.push(message);
    }
    for (const seat of [0, 1]) for (const message of queues[seat]) sides[seat].receive(message);
    swap();
    return sides.map((side) => [side.message.match, side.terms.epoch]);"""
    host, guest = node("sync", ACCORDS + body)
    assert host == guest and host[1] > 50
