"""The same named two-page sheets from other tools: ``peers.py TOOL PAIRS FOLDER``.

Each page has what ours has: a title, names, score boxes, the grid, the rules and the worked
example, in the same two fonts. None reads a roster, pairs pupils, or adds a teacher's page,
bookmarks or a results file. FOLDER holds the fonts and gets the PDF.
"""

import sys
import tomllib
from pathlib import Path

WORDS = tomllib.loads((Path(__file__).parents[2] / "templates/wording/en.toml").read_text("utf-8"))
CAPTION = WORDS["example"]["caption"].format(initial="A")
WIDTH, HEIGHT = 595, 842


def name(number):
    return f"Given{number} Family{number}"


def rules(side):
    keys = ("start", "line", "box", "end")
    return [
        f"{n}. {WORDS['rules'][key].format(total=side * side)}" for n, key in enumerate(keys, 1)
    ]


def labels(side):
    """(x, y, size, bold, text), from the top left."""
    yield 36, 61, 26, True, "Dots and Boxes"
    yield 440, 61, 11, False, f"{side} × {side} boxes · {side + 1} × {side + 1} dots"
    for x, player in ((36, "First player"), (309, "Second player")):
        yield from (
            (x + dx, 140, 9, False, t) for dx, t in ((0, player), (172, "Initial"), (214, "Boxes"))
        )
    yield 36, 655, 13, True, "How to play"
    yield 388, 662, 13, True, "One line, two boxes"
    yield from ((x, 722, 9, False, text) for x, text in ((410, "Before"), (508, "After")))
    yield from ((x, 696, 13, True, "A") for x in (498, 530))


def names(pair, side):
    yield 36, 88, 11, False, f"Round 1 · Table {pair + 1} · Game R1-T{pair + 1}-{side}"
    for seat, x in enumerate((36, 309)):
        yield x, 125, 15, True, name(2 * pair + seat)
        yield x + 180, 125, 15, True, "GF"[seat]


def dots(side):
    step = 444 / side
    yield from (
        (75 + c * step, 170 + r * step, 4.2) for r in range(side + 1) for c in range(side + 1)
    )
    yield from (
        (x + 32 * c, 676 + 32 * r, 2.6) for x in (392, 486) for r in range(2) for c in range(3)
    )


LINES = [(36, 72, 559, 72), (36, 638, 559, 638), (518, 676, 518, 708), (462, 692, 480, 692)]
LINES += [(x + a, 129, x + b, 129) for x in (36, 309) for a, b in ((0, 165), (171, 199))]
BOXES = [
    (241, 98, 45, 31),
    (514, 98, 45, 31),
    (381, 644, 178, 145),
    (392, 676, 64, 32),
    (486, 676, 64, 32),
]


def fpdf2(pairs, folder):
    from fpdf import FPDF

    pdf = FPDF(unit="pt", format="A4")
    pdf.set_auto_page_break(False)
    pdf.add_font("fira", "", folder / "regular.ttf")
    pdf.add_font("fira", "B", folder / "bold.ttf")
    pdf.set_font("fira", "", 11)

    def wrapped(texts, x, y, width):
        for text in texts:
            for line in pdf.multi_cell(width, 14, text, dry_run=True, output="LINES"):
                y += 14
                yield x, y, 11, False, line

    pdf.add_page()
    # Its line breaking is slow, so it is done once, as a careful user would.
    prose = {
        s: [*wrapped(rules(s), 36, 660, 334), *wrapped([CAPTION], 388, 726, 165)] for s in (3, 6)
    }
    for pair in range(pairs):
        for side in (3, 6):
            if pair or side == 6:
                pdf.add_page()
            for x, y, size, bold, text in (*labels(side), *names(pair, side), *prose[side]):
                pdf.set_font("fira", "B" if bold else "", size)
                pdf.text(x, y, text)
            for dot in dots(side):
                pdf.circle(*dot, style="F")
            for line in LINES:
                pdf.line(*line)
            for box in BOXES:
                pdf.rect(*box)
    pdf.output(folder / "fpdf2.pdf")


def typst(pairs, folder):
    import typst

    def at(x, y, body):
        return f"place(dx: {x}pt, dy: {y}pt, {body})\n"

    def words(items):
        return "".join(
            at(x, y - size * 0.7, f'text(size: {size}pt, weight: {700 if bold else 400}, "{text}")')
            for x, y, size, bold, text in items
        )

    source = '#set page(paper: "a4", margin: 0pt)\n#set text(font: "FiraGO", size: 11pt)\n#{\n'
    for side in (3, 6):
        source += f"let sheet{side} = {{\n{words(labels(side))}"
        source += "".join(
            at(x - r, y - r, f"circle(radius: {r}pt, fill: black)") for x, y, r in dots(side)
        )
        source += "".join(at(a, b, f"line(end: ({c - a}pt, {d - b}pt))") for a, b, c, d in LINES)
        source += "".join(at(x, y, f"rect(width: {w}pt, height: {h}pt)") for x, y, w, h in BOXES)
        steps = "\\n".join(rules(side))
        source += at(36, 664, f'block(width: 334pt, "{steps}")')
        source += at(388, 730, f'block(width: 165pt, "{CAPTION}")') + "}\n"
    for pair in range(pairs):
        for side in (3, 6):
            source += f"page({{sheet{side}\n{words(names(pair, side))}}})\n"
    (folder / "sheets.typ").write_text(source + "}", "utf-8")
    typst.compile(
        folder / "sheets.typ", folder / "typst.pdf", font_paths=[folder], ignore_system_fonts=True
    )


if __name__ == "__main__":
    globals()[sys.argv[1]](int(sys.argv[2]), Path(sys.argv[3]))
