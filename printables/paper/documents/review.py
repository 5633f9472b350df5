"""Two pages for each reviewed game: its highlights for the players, and then the whole of it."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from printables.errors import LayoutError
from printables.game import PLAYERS, Player
from printables.paper.documents.advice import lay_out_or_advise
from printables.paper.documents.printed import Printed
from printables.paper.model.geometry import MM, Rect, number_radius
from printables.paper.model.marks import Circles, Diagram, Frame, Mark, Page, TextStyle, extent
from printables.paper.parts.board import position_diagram, ticks_and_crosses
from printables.paper.parts.game_review import highlights, margin_chart
from printables.paper.parts.icons import card, centred, crown
from printables.paper.parts.masthead import masthead
from printables.paper.pdf.document import Document, check_page_count
from printables.paper.style import GAP, Style
from printables.records.verdict import Verdict
from printables.strategy.commentary import tell
from printables.strategy.highlights import GoodMove, good_moves
from printables.strategy.review import Review
from printables.text import initials


def review_pdf(style: Style, games: list[tuple[Verdict, Review]]) -> Printed:
    check_page_count(2 * len(games), "Review fewer games at a time.")
    document = Document(style, style.wording("review.heading"))
    for verdict, review in games:
        lay_out = partial(_pages, verdict=verdict, review=review, good=good_moves(review))
        for page in lay_out_or_advise(style, lay_out, "Shorten the names."):
            document.add(page)
    texts = (text for game, _ in games for text in (*game.players, *game.labels.values()) if text)
    return Printed(document.finish(), style.lettering.blank_warnings(texts))


def _pages(style: Style, verdict: Verdict, review: Review, good: Sequence[GoodMove]) -> list[Page]:
    say, position = style.wording, review.position
    board = position.board
    one, other = (style.lettering.or_blank(name or "") for name in verdict.players)
    marks = dict(
        zip(
            PLAYERS,
            initials(one or say("example.initial"), other or say("puzzles.other_initial")),
            strict=True,
        )
    )
    names = {
        player: style.quoted(name) if name else say(f"sheet.{player}")
        for player, name in zip(PLAYERS, (one, other), strict=True)
    }
    size = say("sheet.size", rows=board.rows, columns=board.columns)
    labels = [
        style.quoted(text)
        for text in map(style.lettering.or_blank, verdict.labels.values())
        if text
    ]

    labels = ["  ·  ".join(labels)] * bool(labels)
    pages = []
    if good or review.mistakes:
        page, area = masthead(style, say("review.heading"), size, mood="cheering")
        page += _result(style, review, names, marks, area)
        small = labels + _gap(style, review)
        page += _lines(style, small, area.below(extent(page).bottom), TextStyle(9))
        area = area.below(extent(page).bottom + GAP * 0.75)
        with suppress(LayoutError):  # With enormous names, the second page says it all.
            pages.append(page + highlights(style, review, good, names, marks, area))
    keyed = (
        say(f"review.{p}", name=names[p], initial=style.quoted(marks[p]), score=score)
        for p, score in zip(PLAYERS, position.score, strict=True)
    )
    page, area = masthead(style, say("review.heading"), say("review.whole"), size, mood="thinking")
    for player, text in zip(PLAYERS, keyed, strict=True):
        disc = Circles([(area.x + 5, area.y + 9)], 4.5, 0.8 * (player != "first"))
        page += [disc, *_lines(style, [text], area.right_of(area.x + 14), TextStyle(11, True))]
        area = area.below(page[-1].rect.bottom)
    page += _lines(style, labels, area, TextStyle(9))
    area = area.below(extent(page).bottom + GAP * 0.75)
    return [*pages, _whole_game(style, review, names, marks, page, area)]


def _result(
    style: Style,
    review: Review,
    names: Mapping[Player, str],
    marks: Mapping[Player, str],
    area: Rect,
) -> list[Mark]:
    """A card for each player, with a name, an initial and a score. The winner's has a crown."""
    position, side, padding = review.position, 8 * MM, 1.5 * MM
    cells = area.cells(len(PLAYERS), 1, GAP * 0.75)
    parts: list[Mark] = []
    for player, score, cell in zip(PLAYERS, position.score, cells, strict=True):
        inner = cell.inset(padding)._replace(height=side)
        box, y = inner.right_of(inner.right - side * 1.25), inner.y + side / 2
        ring, room = (box.x - side * 0.65, y), inner.left_of(box.x - side * 1.3)
        room = room.right_of(room.x + padding)
        if position.is_over and not review.gap and score > min(position.score):
            parts += crown((room.x + side * 0.4, y), side * 0.7)
            room = room.right_of(room.x + side)
        name = style.lettering.shrink(names[player], room, TextStyle(15, True), style.sizes.small)
        lowered = name.rect._replace(y=room.y + max(0, side - name.rect.height) / 2)
        parts += [
            name._replace(rect=lowered),
            Circles([ring], side * 0.45, 0.7),
            centred(marks[player], ring, 12, side),
            Frame(box, 1.5),
            centred(str(score), (box.x + box.width / 2, y), 14, box.width),
        ]
    return [*parts, *(card(cell.above(extent(parts).bottom + padding)) for cell in cells)]


def _gap(style: Style, review: Review) -> list[str]:
    return [style.wording("review.gap", move=review.gap)] if review.gap else []


def _whole_game(
    style: Style,
    review: Review,
    names: Mapping[Player, str],
    marks: Mapping[Player, str],
    page: Page,
    area: Rect,
) -> Page:
    say = style.wording
    boards = area._replace(height=min(area.width * 0.6, area.height * 0.46))
    page += _boards(style, review, marks, boards)
    area = area.below(boards.bottom + GAP)
    if review.moves:
        page.append(style.heading(say("review.chart"), area))
        chart = area.below(page[-1].rect.bottom + 1 * MM)._replace(
            height=max(area.height * 0.3, 19 * MM)
        )
        page += [card(chart), *margin_chart(style, review, marks, chart.inset(1.5 * MM))]
        area = area.below(chart.bottom + GAP)
    page.append(style.heading(say("review.story"), area))
    area = area.below(page[-1].rect.bottom)
    for most in range(min(len(review.mistakes), 30), -1, -1):
        for size in style.sizes.bodies:
            story = _lines(style, tell(review, names, say, most), area, TextStyle(size))
            if extent(story).bottom <= area.bottom:
                return page + story
    raise LayoutError("there is no room for the story")


def _lines(style: Style, texts: Iterable[str], area: Rect, type: TextStyle) -> list[Mark]:
    marks: list[Mark] = []
    for text in texts:
        marks.append(style.lettering.set(text, area.below(area.y + 2), type, split_words=True))
        area = area.below(marks[-1].rect.bottom)
    return marks


def _boards(style: Style, review: Review, marks: Mapping[Player, str], area: Rect) -> list[Mark]:
    say, small = style.wording, style.sizes.small
    move = review.turning_point or max(review.mistakes, key=lambda each: each.loss, default=None)
    left = area.left_of(area.x + area.width * 0.64) if move else area
    whole = position_diagram(review.position, left.inset(small * 0.8), marks, small)
    parts: list[Mark]
    if whole.spacing >= 2 * number_radius(review.position.board, small) + small * 0.9:
        parts = [
            replace(
                whole,
                numbers=small,
                initial_size=min(whole.initial_size, max(small, whole.spacing / 3)),
            )
        ]
    else:
        inner = left.inset(2 * MM)
        note = style.lettering.set(say("review.unnumbered"), inner, TextStyle(small))
        parts = [
            note,
            position_diagram(review.position, inner.below(note.rect.bottom), marks, small),
        ]
    parts.append(card(left))
    if move:
        before = review.before(move)
        halves = area.right_of(left.right + GAP * 0.75).cells(1, 2, GAP * 0.75)
        for cell, key, line in zip(
            halves, ("played", "better"), (move.line, move.best), strict=True
        ):
            half = cell.inset(1.5 * MM)
            words = say(f"review.{key}", move=move.number, line=line)
            caption = style.lettering.set(words, half, TextStyle(small + 1, True, "centre"))
            diagram = position_diagram(
                before.play(line), half.below(caption.rect.bottom), marks, small
            )
            parts += [card(cell), caption, replace(diagram, emphasis={line: "heavy"})]
            parts += ticks_and_crosses(diagram, {line} & {move.best}, {line} & {move.line})
    if any(isinstance(part, Diagram) and part.spacing < 2 for part in parts):
        raise LayoutError("there is no room for the boards")
    return parts
