"""Rebuilds the PDFs in this folder and the pictures in docs/: ``python examples/rebuild.py``."""

import math
import shlex
import subprocess
import sys
from pathlib import Path

from printables.game import Board
from printables.shapes import SHAPES

HERE = Path(__file__).parent

COMMANDS = {
    "sheet-a4.pdf": "sheet --paper a4",
    "sheet-letter.pdf": "sheet --paper letter",
    "sheet-record.pdf": "sheet --paper a4 --record",
    "sheet-four.pdf": "sheet --paper a4 --size 4 --per-page 4 --lang es",
    "sheet-large.pdf": "sheet --paper a4 --size 3 --large-print --wording wording.toml",
    "sheet-junior.pdf": "sheet --paper a4 --size 3 --junior",
    "practice.pdf": "practice --times 3,4,8 --copies 6 --paper a4",
    "practice-dice.pdf": "practice --roll multiply --paper a4",
    "rocket.pdf": "sheet --paper a4 --shape rocket --players 3",
    "booklet.pdf": "booklet --paper a4 --player Ann --player Ben --player Cy",
    "class-set.pdf": "batch class.csv --paper a4",
    "lesson.pdf": "batch groups.csv --paper a4 --group-by Table --for Red clocks=half "
    "--for Blue words=words.txt --bonds 20",
    "scannable.pdf": "batch class.csv --paper a4 --scannable",
    "review.pdf": "review game.txt --paper a4",
    "puzzles.pdf": "puzzles --level medium --size 4 --count 6 --paper a4",
    "lessons.pdf": "lessons --paper a4",
    "standings.pdf": "standings week1-results.csv week2-results.csv week3-results.csv --paper a4",
}
# Each picture shows these pages side by side.
PICTURES = {
    "sheet.png": [("sheet-a4.pdf", 0), ("sheet-a4.pdf", 1), ("sheet-record.pdf", 1)],
    "layouts.png": [("sheet-four.pdf", 0), ("sheet-junior.pdf", 0), ("sheet-large.pdf", 1)],
    "practice.png": [("practice.pdf", 0), ("practice.pdf", 6), ("practice-dice.pdf", 0)],
    "gallery.png": [
        ("practice.pdf", 0),
        ("rocket.pdf", 0),
        ("lessons.pdf", 4),
        ("standings.pdf", 0),
    ],
    "strategy.png": [("review.pdf", 0), ("puzzles.pdf", 0), ("puzzles.pdf", 1)],
    "lessons.png": [("lessons.pdf", 4), ("lessons.pdf", 5), ("lessons.pdf", 10)],
    "class.png": [("class-set.pdf", 0), ("class-set.pdf", 2), ("standings.pdf", 0)],
}


def build(name: str, folder: Path) -> None:
    arguments = [*shlex.split(COMMANDS[name]), "-o", str(folder / name)]
    subprocess.run([sys.executable, "-m", "printables", *arguments], cwd=HERE, check=True)


def draw_picture(name: str) -> None:
    import pypdfium2
    from PIL import Image

    pages = [
        pypdfium2.PdfDocument(HERE / file)[page].render(scale=1).to_pil()
        for file, page in PICTURES[name]
    ]
    gap = 14
    step = pages[0].width + gap
    picture = Image.new("L", (step * len(pages) + gap, pages[0].height + 2 * gap), 215)
    for index, page in enumerate(pages):
        picture.paste(page, (gap + index * step, gap))
    picture.save(HERE.parent / "docs" / "pictures" / name, optimize=True)


def draw_shapes() -> None:
    """Every picture board, over the name that --shape takes."""
    import pypdfium2
    from PIL import Image, ImageDraw, ImageOps

    shapes = [f"--shape={name}" for name in SHAPES]
    command = [sys.executable, "-m", "printables", "sheet", "--paper=a5", "--no-rules", "-o-"]
    pdf = subprocess.run([*command, *shapes], stdout=subprocess.PIPE, check=True).stdout
    width, height, across = 300, 370, 5
    picture = Image.new("L", (width * across, height * math.ceil(len(SHAPES) / across)), 255)
    for index, (name, page) in enumerate(zip(SHAPES, pypdfium2.PdfDocument(pdf), strict=True)):
        board = page.render(scale=2, crop=(0, 0, 0, 140)).to_pil().convert("L")  # Under the names.
        board = board.crop(ImageOps.invert(board).getbbox())
        x, y = index % across * width, index // across * height
        picture.paste(ImageOps.pad(board, (width - 30, height - 70), color=255), (x + 15, y + 15))
        label = f"{name} ({Board.shaped(name).boxes})"
        at = x + width / 2, y + height - 30
        ImageDraw.Draw(picture).text(at, label, fill=0, anchor="mm", font_size=24)
    picture.save(HERE.parent / "docs" / "pictures" / "shapes.png", optimize=True)


if __name__ == "__main__":
    for name in COMMANDS:
        build(name, HERE)
    for name in PICTURES:
        draw_picture(name)
    draw_shapes()
