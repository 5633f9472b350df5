"""What the page shows before Python has started. It is worked out when the app is built."""

from typing import TypedDict

from printables.jobs.printing import PrintOptions
from printables.paper.drawing import draw
from printables.paper.model.options import PAPERS
from printables.paper.parts.icons import mascot
from printables.paper.svg import SvgPen
from printables.wording import LANGUAGE_NAMES


class FirstScreen(TypedDict):
    papers: list[list[str]]  # Each choice is a value and its label.
    languages: list[list[str]]
    mascot: str


def first_screen() -> FirstScreen:
    pen = SvgPen(PrintOptions().style().lettering)
    draw(pen, mascot((33, 21), 40), {})
    return {
        "papers": [[key, paper.name] for key, paper in PAPERS.items()],
        "languages": [[code, name] for code, name in LANGUAGE_NAMES.items()],
        "mascot": pen.picture(66, 42, paper=False),
    }
