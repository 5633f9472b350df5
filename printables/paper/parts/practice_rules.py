"""The rules of the three practice games, each with its own pictures."""

from functools import partial

from printables.game import replay
from printables.paper.model.curves import sketch
from printables.paper.model.geometry import Rect
from printables.paper.model.marks import Circles, Frame, Mark
from printables.paper.parts import icons
from printables.paper.parts.how_to_play import Rule, Rules
from printables.paper.parts.rule_pictures import BOX, Pad, Picture
from printables.paper.style import Style
from printables.practice import Game

_SPEECH = (
    "M-.4 -.3 L.4 -.3 Q.55 -.3 .55 -.15 L.55 .1 Q.55 .25 .4 .25 L-.15 .25 L-.42 .47 L-.36 .25 "
    "Q-.55 .25 -.55 .1 L-.55 -.15 Q-.55 -.3 -.4 -.3 Z"
)
_PIPS = {3: [(-1, -1), (0, 0), (1, 1)], 4: [(-1, -1), (1, -1), (-1, 1), (1, 1)]}


def practice_rules(style: Style, game: Game, ask: str, ordinary: Rules) -> Rules:
    """The rules of a practice game, which ends as the ``ordinary`` one does."""
    say = style.wording
    if game in ("add", "multiply"):
        sign, made = ("+", "7") if game == "add" else (say("practice.times_sign"), "12")
        steps = [
            Rule(
                say("dice.roll_heading"),
                Picture(2.5, partial(_roll, sign, made)),
                say(f"dice.{game}"),
            ),
            Rule(say("dice.line_heading"), Picture(2.1, partial(_side, made)), say("dice.line")),
            Rule(say("rules.box_heading"), BOX, say("dice.box")),
        ]
    else:
        asked, said = ("2 + 3", "5") if game == "questions" else (say("words.example"),) * 2
        steps = [
            Rule(
                say(f"{game}.line_heading"),
                Picture(2.3, partial(_say, asked, said)),
                say(f"{game}.line"),
            ),
            Rule(say("practice.check_heading"), Picture(2.1, _check), say(f"{game}.check")),
            Rule(say("rules.box_heading"), BOX, say(f"{game}.box")),
        ]
    if ask:  # The task itself stands over the board, where a page with no rules has it too.
        steps[0] = steps[0]._replace(heading=say("task.line_heading"), caption=say("task.line"))
        steps[1] = steps[1]._replace(caption=say("task.check"))
        steps[2] = steps[2]._replace(caption=say("task.box"))
    return ordinary._replace(start=say("practice.start"), steps=[*steps, ordinary.steps[-1]])


def _box_with(text: str, pad: Pad, x: float) -> list[Mark]:
    """A box with something written in it, and one side just drawn."""
    board = pad.board(x, 0.06, 0.88, replay("1x1", "b1-b2"), heavy=1)
    return [board, pad.text(text, x + 0.42, 0.36, 0.2)]


def _say(asked: str, said: str, pad: Pad) -> list[Mark]:
    speech = sketch(_SPEECH, pad.at(0.53, 0.42), pad.unit * 0.92, max(0.6, pad.unit * 0.022))
    return [
        speech,
        pad.text(said, 0.53, 0.4, 0.28),
        *_box_with(asked, pad, 1.14),
        *icons.pencil(pad.at(2.17, 0.36), pad.unit * 0.26),
    ]


def _check(pad: Pad) -> list[Mark]:
    return [
        *icons.mascot(pad.at(0.62, 0.52), pad.unit * 0.9, "thinking"),
        *icons.tick(pad.at(1.68, 0.45), pad.unit * 0.62),
    ]


def _roll(sign: str, made: str, pad: Pad) -> list[Mark]:
    marks = [pad.text(sign, 0.76, 0.5, 0.28), pad.text(f"= {made}", 2.0, 0.5, 0.32)]
    for x, pips in zip((0.3, 1.22), _PIPS.values(), strict=True):
        side = pad.unit * 0.58
        marks.append(
            Frame(Rect(*pad.at(x - 0.29, 0.21), side, side), max(0.8, side * 0.05), side * 0.2)
        )
        marks.append(Circles([pad.at(x + a * 0.14, 0.5 + b * 0.14) for a, b in pips], side * 0.085))
    return marks


def _side(made: str, pad: Pad) -> list[Mark]:
    return [
        pad.text(made, 0.22, 0.5, 0.32),
        *icons.arrow(pad.at(0.62, 0.5), pad.unit * 0.22),
        *_box_with(made, pad, 0.88),
        *icons.pencil(pad.at(1.93, 0.36), pad.unit * 0.28),
    ]
