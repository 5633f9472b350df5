"""``printables lessons``"""

import click

from printables.cli.files import Files, check_one_stream, finish, pass_files
from printables.cli.options import (
    copies_option,
    json_option,
    no_answers_option,
    output_option,
    seed_option,
)
from printables.cli.printing import announce, print_options, title_option
from printables.jobs.printing import PrintOptions
from printables.strategy.lessons import LESSONS


@click.command(
    epilog="""\b
Lessons:
  1 safe lines, 2 chains, 3 the double-deal, 4 control and loops, 5 counting long chains

\b
Examples:
  printables lessons
  printables lessons --lesson 1 --copies 28 --title "Class 4"
  printables lessons --lesson 3 --seed 2 -o double-deal.pdf"""
)
@output_option("lessons.pdf", "The PDF to write, or - for standard output.")
@click.option(
    "--lesson",
    "numbers",
    multiple=True,
    type=click.IntRange(LESSONS[0], LESSONS[-1]),
    metavar="N",
    help="Only this lesson. Repeatable.  [default: all]",
)
@copies_option
@no_answers_option
@title_option
@seed_option
@json_option
@print_options
@pass_files
def lessons(
    files: Files,
    output: str,
    numbers: tuple[int, ...],
    copies: int,
    no_answers: bool,
    title: str | None,
    seed: int,
    as_json: bool,
    printing: PrintOptions,
) -> None:
    """Print five lessons that teach the game, with teacher's pages."""
    from printables.jobs.lessons import print_lessons

    check_one_stream(output, as_json)
    outcome = files.run(
        lambda: print_lessons(
            numbers=numbers,
            seed=seed,
            copies=copies,
            answers=not no_answers,
            title=title,
            printing=printing,
            output=output,
            existing=files.existing,
        )
    )
    announce(output, printing)
    finish(outcome, as_json)
