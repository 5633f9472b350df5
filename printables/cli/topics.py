"""The options that say what is in the boxes, and how a list of words is to be read."""

import click

from printables.cli.printing import group
from printables.practice.list_options import ListOptions


def _reading(
    column: tuple[str, ...],
    where: tuple[str, ...],
    header: bool,
    no_header: bool,
    split: str | None,
    reverse: bool,
) -> ListOptions:
    if header and no_header:
        raise click.UsageError("Use --header or --no-header, not both.")
    if split == "":
        raise click.UsageError("--split is empty. Give what stands between cells, or none.")
    return ListOptions(column, where, header if header or no_header else None, split, reverse)


list_options = group(
    "reading",
    _reading,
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
