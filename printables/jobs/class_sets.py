"""What a batch and a tournament share: their boards, and their rounds' pages."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from printables.classroom.model import Labels, Section, Tournament
from printables.errors import InputError
from printables.game import Board
from printables.paper.board_page.pages import last_resort
from printables.paper.board_page.scannable import check_scannable
from printables.paper.documents.class_set import TOO_MANY, class_boards, class_set
from printables.paper.layout.advice import lay_out_or_advise
from printables.paper.layout.publication import Publication, publish
from printables.paper.model.options import BoardChoice
from printables.paper.style import Style


def fitted_boards(
    style: Style, choices: Sequence[BoardChoice], labels: Labels, *, tried: bool = False
) -> list[Board]:
    """Each board's size, which a round keeps. With ``tried``, refuse any that will not fit."""
    boards = [each for each in choices if isinstance(each, Board)]
    check_scannable(style, boards)
    if boards == list(choices) and not tried:
        return boards
    lay_out = partial(class_boards, choices=choices, labels=labels)
    boards = lay_out_or_advise(style, lay_out, last_resort(style.page))
    check_scannable(style, boards)
    return boards


def published(
    style: Style, tournament: Tournament, sections: Sequence[Section], labels: Labels, **more: Any
) -> Publication:
    """Some rounds' pages. ``more`` are the options of ``class_set``."""
    document = partial(class_set, tournament=tournament, sections=sections, labels=labels, **more)
    name, otherwise = style.wording("sheet.title"), last_resort(style.page)
    printed = publish(style, document, name, otherwise=otherwise, too_many=TOO_MANY)
    if not printed.pages:
        raise InputError("There is nothing to print. Choose a table or the teacher's page.")
    return printed
