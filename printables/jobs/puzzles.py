"""Print "your move" puzzles, with proved answers."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any

from printables.errors import InputError
from printables.formats.file import File, Unopened
from printables.game import Board
from printables.jobs import defaults
from printables.jobs.games import fault_report, given_games, not_plain, notes_on, status_of
from printables.jobs.outcome import Outcome, gathering_notes, versioned
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.jobs.printing import PrintOptions
from printables.notes import Advice, Option, next_sentence, warning
from printables.paper.documents.puzzles import worksheet
from printables.paper.layout.publication import publish
from printables.paper.model.options import PageOptions
from printables.progress import OnProgress, tracked, unwatched
from printables.records.verdict import judge
from printables.strategy.generate import from_games, generate_puzzles
from printables.strategy.review import before_gap
from printables.strategy.themes import Puzzle, difficulty
from printables.text import count as counted


def print_puzzles(
    *,
    count: int | None = None,
    level: str | None = None,
    size: Board | None = None,
    games: Sequence[File | Unopened] = (),
    seed: int = 0,
    copies: int = 1,
    answers: bool = True,
    title: str | None = None,
    printing: PrintOptions = PrintOptions(),
    output: str = "puzzles.pdf",
    existing: Existing = nothing_there,
    on_progress: OnProgress = unwatched,
) -> Outcome[list[Puzzle]]:
    with gathering_notes() as notes:
        style = printing.style(PageOptions(title or ""))
        wanted, status = count or defaults.PUZZLES, 0
        if games:
            verdicts = [judge(record, size) for record in given_games(games)]
            for verdict in verdicts:
                notes += notes_on(verdict)
                if not verdict.plain:
                    notes.append(not_plain(verdict, "puzzles are"))
                elif not verdict.ok:
                    used = f"Used the moves before move {verdict.gap} of" if verdict.gap else "Used"
                    notes.append(fault_report(verdict, used if verdict.playable else "Left out"))
            status = max(map(status_of, verdicts))
            played = [
                before_gap(each.position, each.gap)
                for each in verdicts
                if each.playable and each.plain and each.position
            ]
            supply = from_games(played, level)
            origin = f"the {counted(len(played), 'game')} with moves"
            fix = (
                "A puzzle needs a late mistake, where a few lines won and the rest lost. Add games."
            )
        else:
            board, level = size or defaults.PUZZLE_BOARD, level or defaults.PUZZLE_LEVEL
            supply = generate_puzzles(board, level, wanted, seed)
            origin = f"a {board} board at the {level} level"
            fix = Advice(" Try ", Option("size", "4x4"), ", or another ", Option("level"), ".")
        found = list(tracked(islice(supply, wanted), wanted, "Finding puzzles", on_progress))
        found.sort(key=difficulty)
        if not found:
            raise InputError(f"No puzzles were found for {origin}.", next_sentence(fix))
        if len(found) < wanted:
            short = f"Only {len(found)} of {wanted} puzzles were found for {origin}."
            notes.append(warning(short, next_sentence(fix)))
        notes += printing.notes
        document = partial(worksheet, puzzles=found, copies=copies, answers=answers)
        smaller = Advice(" Shorten any title, or choose a smaller ", Option("size"), ".")
        printed = publish(style, document, style.wording("puzzles.heading"), otherwise=smaller)
        files = safe_to_write({output: printing.pdf(printed)}, existing)
        data = versioned(puzzles=list(map(puzzle_json, found)))
        return Outcome(found, files, data, [*notes, *printed.notes], status)


def puzzle_json(puzzle: Puzzle) -> dict[str, Any]:
    position = puzzle.position
    return {
        "size": [position.board.rows, position.board.columns],
        "moves": list(map(str, position.moves)),
        "player": position.to_move,
        "answers": list(map(str, puzzle.answers)),
        "value": puzzle.margin if position.to_move == "first" else -puzzle.margin,
        "level": puzzle.level,
    }
