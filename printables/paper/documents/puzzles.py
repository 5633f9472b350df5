"""The puzzle worksheet, and its answers."""

from collections.abc import Collection, Iterator, Sequence
from itertools import repeat

from printables.paper.layout.blocks import Block, Field, Row, Space, WriteOn
from printables.paper.layout.flow import Section, paginate
from printables.paper.layout.publication import Handout
from printables.paper.model.marks import Diagram, Page, SlotKey, leaves
from printables.paper.parts.masthead import Masthead
from printables.paper.parts.puzzle_cards import (
    answer_cards,
    answer_line,
    puzzle_cards,
    signs_key,
    task,
)
from printables.paper.style import Style
from printables.strategy.themes import Puzzle


def worksheet(
    style: Style, puzzles: Sequence[Puzzle], copies: int, answers: bool
) -> Iterator[Handout]:
    """The puzzles for each pupil, and then any answers once."""
    say = style.wording
    name = Row([WriteOn(say("puzzles.name")), Space(0, 0)], [0.7])
    questions = puzzle_section(style, puzzles, name)
    yield Handout([questions], [say("puzzles.heading")])
    yield from repeat(Handout([questions]), copies - 1)
    if answers:
        yield Handout([answer_section(style, puzzles)], [say("puzzles.key")])


def puzzle_section(style: Style, puzzles: Sequence[Puzzle], *top: Block, first: int = 1) -> Section:
    title = style.title(style.wording("puzzles.heading"))
    head = Masthead(title, _asides(style, puzzles), "thinking").over(*top, task(style))
    return Section(head, [puzzle_cards(style, puzzles, first)], what="a puzzle")


def answer_section(style: Style, puzzles: Sequence[Puzzle], first: int = 1) -> Section:
    head = Masthead(style.wording("puzzles.key"), _asides(style, puzzles), "cheering")
    cards = answer_cards(style, puzzles, first)
    return Section(head.over(*signs_key(style)), [cards], what="an answer")


def bye_puzzles(
    style: Style, puzzles: Sequence[Puzzle], greetings: Collection[str], rounds: Collection[str]
) -> tuple[Page, str]:
    """One page, with slots for a round and a greeting, and a line that answers its puzzles."""
    say = style.wording
    head = Masthead(say("puzzles.heading"), [say("sheet.title")], "thinking").over(
        Field(SlotKey("stamp", 0), rounds),
        Field(SlotKey("name", 0), greetings, "name", bold=True),
        task(style),
    )
    cards = puzzle_cards(style, puzzles, coordinates=True)
    page = paginate(style, Section(head, [cards], what="a puzzle"))[0]
    shown = puzzles[: sum(isinstance(mark, Diagram) for mark in leaves(page))]
    lines = (answer_line(style, number, each) for number, each in enumerate(shown, 1))
    answers = ";  ".join(line.replace("  ", "\N{NO-BREAK SPACE}") for line in lines)
    return page, f"{say('puzzles.key')} ({say('puzzles.heading')}): {answers}"


def _asides(style: Style, puzzles: Sequence[Puzzle]) -> list[str]:
    """The game's name, and the level if the puzzles share one."""
    level, *others = {puzzle.level for puzzle in puzzles}
    say = style.wording
    return [say("sheet.title"), say(f"puzzles.{level}") if level and not others else ""]
