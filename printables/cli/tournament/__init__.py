"""``printables tournament``"""

import click

from printables.cli.tournament.changing import change, new, undo
from printables.cli.tournament.entering import enter
from printables.cli.tournament.printing import awards, next_, print_, show


class InOrder(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=InOrder,
    commands=[new, next_, enter, change, print_, show, awards, undo],
    epilog="""\b
Examples:
  printables tournament new club.json class.csv
  printables tournament next club.json
  printables tournament enter club.json""",
)
def tournament() -> None:
    """Run a class tournament that remembers, in one file.

    Each week, next prints the round and enter takes its scores. Every change can be undone.
    """
