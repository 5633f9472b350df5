"""The options that say what is in the boxes, and how a list of words is to be read."""

from collections.abc import Sequence
from typing import Any, get_args

import click

from printables.cli.files import current_files
from printables.cli.options import parsed_by
from printables.cli.printing import group
from printables.cli.windows import INPUT_PATH
from printables.errors import InputError
from printables.jobs.defaults import DICE_SIDES, TABLES_UP_TO
from printables.jobs.topics import Subject
from printables.practice.facts import DICE, Clocks, Roll, parse_denominators, parse_tables
from printables.practice.list_options import ListOptions
from printables.text import caseless, located, quote

_TABLES: dict[str, Any] = {"type": parsed_by(parse_tables), "metavar": "LIST", "multiple": True}
_NUMBER: dict[str, Any] = {"type": int, "metavar": "N"}


def _subject(
    times: Sequence[list[int]],
    divide: Sequence[list[int]],
    up_to: int | None,
    add: int | None,
    subtract: int | None,
    missing: bool,
    bonds: tuple[int, ...],
    doubles: int | None,
    fractions: Sequence[list[int]],
    clocks: Clocks | None,
    roll: Roll | None,
    dice: int | None,
    ask: str | None,
    keys: bool,
    words: Sequence[str],
    column: tuple[str, ...],
    where: tuple[str, ...],
    header: bool,
    no_header: bool,
    split: str | None,
    reverse: bool,
) -> Subject:
    if header and no_header:
        raise click.UsageError("Use --header or --no-header, not both.")
    if split == "":
        raise click.UsageError("--split is empty. Give what stands between cells, or none.")
    return Subject(
        times=_all(times),
        divide=_all(divide),
        up_to=up_to,
        add=add,
        subtract=subtract,
        missing=missing,
        bonds=_all([bonds]),
        doubles=doubles,
        fractions=_all(fractions),
        clocks=clocks,
        words=tuple(map(current_files().read, words)),
        reading=ListOptions(column, where, header if header or no_header else None, split, reverse),
        roll=roll,
        dice=dice,
        ask=ask or "",
        keys=keys,
    )


def _all(lists: Sequence[Sequence[int]]) -> tuple[int, ...]:
    return tuple(sorted({number for each in lists for number in each}))


topic_options = group(
    "subject",
    _subject,
    click.option("--times", help="Times tables, like 7, or 3,4,8, or 2-12.", **_TABLES),
    click.option("--divide", help="Those tables backwards, like 56 ÷ 8.", **_TABLES),
    click.option(
        "--up-to", help=f"The last fact of each table.  [default: {TABLES_UP_TO}]", **_NUMBER
    ),
    click.option("--add", help="Sums up to N.", **_NUMBER),
    click.option("--subtract", help="Taking away, from up to N.", **_NUMBER),
    click.option("--missing", is_flag=True, help="Those sums with a number left out: ? × 8 = 56."),
    click.option("--bonds", multiple=True, help="Number bonds to N: 7 + ? = 10.", **_NUMBER),
    click.option("--doubles", help="Doubles of 1 to N, and the halves that undo them.", **_NUMBER),
    click.option(
        "--fractions",
        help="Fractions of amounts, for these denominators: 3/4 of 12.",
        type=parsed_by(parse_denominators),
        metavar="LIST",
        multiple=True,
    ),
    click.option(
        "--clocks",
        type=click.Choice(get_args(Clocks), case_sensitive=False),
        help="Clocks to read.",
    ),
    click.option(
        "--roll",
        type=click.Choice(get_args(Roll), case_sensitive=False),
        help="Numbers that two dice make.",
    ),
    click.option("--dice", type=click.Choice(DICE), help=f"Their sides.  [default: {DICE_SIDES}]"),
    click.option("--ask", metavar="TEXT", help='The task, such as "Use it in a sentence".'),
    click.option("--keys", is_flag=True, help="Also a key for each board, to cut out."),
    click.option(
        "--words",
        multiple=True,
        metavar="FILE|-",
        help="Your own list. A second column holds answers. Repeatable.",
        **INPUT_PATH,
    ),
    click.option(
        "--column",
        multiple=True,
        metavar="COLUMN",
        help="The words' column, by title or number, or all. Twice: the question, then the answer.",
    ),
    click.option(
        "--where", multiple=True, metavar="COLUMN=VALUE", help="Only those rows of the list."
    ),
    click.option("--header", is_flag=True, help="The list's first row holds titles."),
    click.option("--no-header", is_flag=True, help="The list's first row is an entry."),
    click.option("--split", metavar="TEXT|none", help="What stands between the cells of a line."),
    click.option("--reverse", is_flag=True, help="Answers in the boxes, and questions on the key."),
)


def subjects_by_group(given: Sequence[tuple[str, str]]) -> list[tuple[str, Subject]]:
    """What ``--for GROUP NAME=VALUE`` gives each group, read as the options themselves are."""
    found: list[Subject] = []
    command = click.command(add_help_option=False)(
        topic_options(lambda subject: found.append(subject))
    )
    options = {option.opts[0].removeprefix("--"): option for option in command.params}
    typed: dict[str, tuple[str, list[str]]] = {}
    for name, setting in given:
        key, equals, value = setting.removeprefix("--").partition("=")
        key, arguments = (
            key.strip().lower(),
            typed.setdefault(caseless(name.strip()), (name, []))[1],
        )
        if key not in options:
            raise click.UsageError(
                f"--for {name} has {quote(key)}, which is no topic. Use {', '.join(options)}."
            )
        if not options[key].multiple and any(each.startswith(f"--{key}=") for each in arguments):
            raise click.UsageError(
                f"--for {name} has {key} more than once, but only one can count."
            )
        arguments.append(f"--{key}{equals}{value}")
    for name, arguments in typed.values():
        try:
            with command.make_context("--for", arguments, click.get_current_context()) as context:
                command.invoke(context)
        except click.UsageError as error:
            raise InputError(f"--for {name}: {error.format_message()}") from None
        except InputError as error:
            raise located(f"For {quote(name)}", error) from None
    return [(name, subject) for (name, _), subject in zip(typed.values(), found, strict=True)]
