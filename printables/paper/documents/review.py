"""A reviewed game: a page of highlights for the players, and then the whole of it."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from printables.game import PLAYERS, Line, Player
from printables.paper.layout.blocks import (
    Block,
    Card,
    Drawn,
    Figure,
    Grid,
    Heading,
    Paragraph,
    Row,
    Space,
    Stack,
)
from printables.paper.layout.flow import Section
from printables.paper.layout.publication import Handout
from printables.paper.model.geometry import MM, Rect
from printables.paper.model.marks import Circles, Frame, Mark, Tagged
from printables.paper.parts.game_review import margin_chart, move_figure, numbered_board
from printables.paper.parts.icons import centred, crown, mascot, star
from printables.paper.parts.masthead import Masthead
from printables.paper.style import GAP, Style
from printables.records.verdict import Verdict
from printables.strategy.commentary import describe, praise, tell
from printables.strategy.highlights import good_moves, moments
from printables.strategy.review import JudgedMove, Review
from printables.text import initials

_LONG_NAME = 24
_MISTAKES = 10  # The most that are told.
_GAP = GAP * 0.75
_words = partial(Paragraph, any_word=True)


def reviews(style: Style, games: Sequence[tuple[Verdict, Review]]) -> Iterator[Handout]:
    for verdict, review in games:
        game = _Game(style, verdict, review)
        sections = [game.highlights()] if game.good or review.mistakes else []
        yield Handout([*sections, game.whole()], [" – ".join(game.names.values())])


class _Game:
    def __init__(self, style: Style, verdict: Verdict, review: Review) -> None:
        say, board = style.wording, review.position.board
        self.style, self.review, self.good = style, review, good_moves(review)
        one, other = (style.lettering.or_blank(name or "") for name in verdict.players)
        signs = initials(one or say("example.initial"), other or say("puzzles.other_initial"))
        self.initials: Mapping[Player, str] = dict(zip(PLAYERS, signs, strict=True))
        self.names = {
            player: style.quoted(name) if name else say(f"sheet.{player}")
            for player, name in zip(PLAYERS, (one, other), strict=True)
        }
        self.scores = dict(zip(PLAYERS, review.position.score, strict=True))
        self.size = say("sheet.size", rows=board.rows, columns=board.columns)
        labels = filter(None, map(style.lettering.or_blank, verdict.labels.values()))
        self.labels = _words("  ·  ".join(map(style.quoted, labels)), "small")

    def highlights(self) -> Section:
        say, review = self.style.wording, self.review
        praised = [self._card(g.move, praise(g, self._short(g.move), say)) for g in self.good]
        mattered = [
            self._card(each.move, describe(each, self._short(each.move), say), each.move.best)
            for each in moments(review)
        ]
        blocks: list[Block] = [
            Grid([self._result(player) for player in PLAYERS], 2, gap=_GAP, least=14),
            self.labels,
            Paragraph(say("review.gap", move=review.gap) if review.gap else "", "small"),
        ]
        if praised:
            blocks += [Heading(say("review.good")), self._cards(praised, cheering=True)]
        if mattered:
            key = Heading(say("review.key"), "caption", bold=False, role="P")
            blocks += [Heading(say("review.moments")), key, self._cards(mattered, cheering=False)]
        return _section(Masthead(say("review.heading"), [self.size], "cheering"), blocks)

    def whole(self) -> Section:
        style, review, say = self.style, self.review, self.style.wording
        blocks = [*map(self._key, PLAYERS), self.labels, *self._boards()]
        story = tell(review, self.names, say, _MISTAKES)
        if review.moves:
            draw = partial(margin_chart, review, self.initials)
            chart = Figure(
                draw, f"{say('review.chart')}. {story[-1]}", style.sizes.small * 6, 45 * MM
            )
            blocks += [Heading(say("review.chart")), Card(chart, 1.5 * MM)]
        blocks += [Heading(say("review.story")), Stack(list(map(_words, story)), 2)]
        asides = [say("review.whole"), self.size]
        return _section(Masthead(say("review.heading"), asides, "thinking"), blocks)

    def _short(self, move: JudgedMove) -> str:
        """The head of the page has the whole name, and a card has little room."""
        name = self.names[move.player]
        return name if len(name) <= _LONG_NAME else self.style.quoted(self.initials[move.player])

    def _result(self, player: Player) -> Block:
        """A name, an initial and a score. The winner's has a crown."""
        position, score, size = self.review.position, self.scores[player], self.style.sizes.heading
        side = size * 1.75

        def signs(_: Style, area: Rect) -> list[Mark]:
            box = area.right_of(area.x + side * 1.15)._replace(height=side)
            ring = area.x + side / 2, box.middle[1]
            texts = (
                centred(self.initials[player], ring, size),
                centred(str(score), box.middle, size),
            )
            return [Circles([ring], side * 0.47, 0.7), Frame(box, 1.5), Tagged("P", texts)]

        won = position.is_over and not self.review.gap and score > min(position.score)
        prize = Figure(lambda _, rect: crown(rect.middle, side * 0.7), "", side, side)
        name = Paragraph(self.names[player], "name", bold=True, shrinks=True)
        cells = [prize if won else Space(0, 0), name, Drawn(signs)]
        return Card(Row(cells, [side if won else 2, 0, side * 2.4], 3, middle=True), 1.5 * MM)

    def _card(self, move: JudgedMove, sentence: str, better: Line | None = None) -> Block:
        words = self.style.wording("review.move", move=move.number, name=self._short(move))
        title: Block = Heading(words, "body", role="H3", any_word=True)
        if not better:
            size = self.style.sizes.body * 1.4
            prize = Figure(lambda _, rect: [star(rect.middle, size / 2)], "", size, size)
            title = Row([prize, title], [size], size / 3)
        board = move_figure(self.style, self.review, self.initials, move, move.line, better)
        return Card(Stack([title, board, _words(sentence)], 1.5 * MM))

    def _cards(self, cards: list[Block], *, cheering: bool) -> Block:
        """Cards side by side. The mascot stands beside a single one."""

        def draw(_: Style, rect: Rect) -> list[Mark]:
            return mascot(rect.middle, rect.height * 0.6, "cheering" if cheering else "thinking")

        cells = cards if len(cards) > 1 else [*cards, Figure(draw, "", 25 * MM, 55 * MM)]
        return Grid(cells, len(cells), gap=_GAP, least=9)

    def _key(self, player: Player) -> Block:
        """Which colour a player's move numbers are."""
        style, size = self.style, self.style.text("body").leading

        def disc(_: Style, rect: Rect) -> list[Mark]:
            return [Circles([rect.middle], size / 3, 0.8 * (player != "first"))]

        name, initial, score = self.names[player], self.initials[player], self.scores[player]
        text = style.wording(
            f"review.{player}", name=name, initial=style.quoted(initial), score=score
        )
        return Row([Figure(disc, "", size, size), _words(text, bold=True)], [size], 2)

    def _boards(self) -> list[Block]:
        """The last position, and the costliest move beside the one that was better."""
        style, review = self.style, self.review
        whole = Card(numbered_board(style, review.position, self.initials))
        move = review.turning_point or max(review.mistakes, key=lambda m: m.loss, default=None)
        if not move:
            return [whole]
        pair = []
        for key, line in (("played", move.line), ("better", move.best)):
            words = style.wording(f"review.{key}", move=move.number, line=line)
            board = move_figure(style, review, self.initials, move, line)
            caption = Paragraph(words, "caption", bold=True, align="centre")
            pair.append(Card(Stack([caption, board], 0), 1.5 * MM))
        if style.large_print:
            return [whole, Row(pair, gap=_GAP)]
        return [Row([whole, Stack(pair, _GAP)], [0.64], _GAP)]


def _section(head: Block, blocks: Sequence[Block]) -> Section:
    return Section(head, blocks, gap=GAP / 2, zooms=(1, 0.91, 0.82), what="part of the review")
