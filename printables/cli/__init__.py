"""The ``printables`` command. Errors become messages and exit codes here, and nowhere else."""

import errno
import sys
from importlib import import_module
from typing import Any

import click

from printables.cli import terminal, windows
from printables.errors import PrintablesError
from printables.notes import Note

GROUPS = {
    "Print": ("sheet", "practice", "booklet", "puzzles", "lessons"),
    "Check": ("score", "review", "scan"),
    "Run a class": ("tournament", "batch", "standings"),
    "Play": ("web", "app"),
}
COMMANDS = tuple(name for names in GROUPS.values() for name in names)
_UNSAVED = (
    "batch, standings",
    "The same with no saved file: print named sheets, and rank their results.",
)


class Commands(click.Group):
    """Loads only the command that runs, so that each starts quickly."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"printables.cli.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:
            _refuse_repeats(click.Context(command, ctx, name, resilient_parsing=True), rest)
        return name, command, rest

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """List the commands by what a user needs."""
        width = len(_UNSAVED[0])
        for need, names in GROUPS.items():
            rows = [
                (name.ljust(width), command.get_short_help_str(80))
                for name in names
                if name not in _UNSAVED[0] and (command := self.get_command(ctx, name))
            ]
            with formatter.section(need):
                formatter.write_dl(rows + [_UNSAVED] * ("batch" in names))

    def main(self, *args: Any, **kwargs: Any) -> Any:
        terminal.prepare()
        kwargs["windows_expand_args"] = False  # It would expand titles and passwords too.
        try:
            return super().main(*args, **kwargs)
        except OSError as error:  # From --help or --version, which print before any command runs.
            _abandon_output(error)
            sys.exit(2)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except KeyboardInterrupt:  # --help loads every command here, and click would exit with 1.
            ctx.exit(130)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            try:
                return super().invoke(ctx)
            finally:
                sys.stdout.flush()  # A full disk must fail here, and not as Python exits.
        except PrintablesError as error:
            terminal.show([*error.notes, Note("error", error.message)])
        except KeyboardInterrupt:
            terminal.note("\nStopped. No file was left half written.")
            ctx.exit(130)
        except MemoryError:
            terminal.note("Error: there is not enough memory. Split the job into smaller ones.")
        except OSError as error:
            _abandon_output(error)
        raise click.exceptions.Exit(2)


def _refuse_repeats(context: click.Context, args: list[str]) -> None:
    """Refuse a repeated option that keeps one value, since click would drop the others."""
    command = context.command
    _, rest, given = command.make_parser(context).parse_args(list(args))
    seen: dict[str | None, click.Option] = {}
    for option in given:
        if not isinstance(option, click.Option) or option.multiple or option.count:
            continue
        earlier, seen[option.name] = seen.get(option.name), option
        if earlier and not (earlier is option and option.is_flag and not option.secondary_opts):
            flags = dict.fromkeys((earlier.opts[-1], option.opts[-1], *option.secondary_opts))
            raise click.UsageError(
                f"{' or '.join(flags)} is given more than once, but only one can count. Keep one.",
                context,
            )
    if isinstance(command, click.Group) and rest and (sub := command.get_command(context, rest[0])):
        _refuse_repeats(click.Context(sub, context, rest[0], resilient_parsing=True), rest[1:])


def _abandon_output(error: OSError) -> None:
    terminal.abandon(sys.stdout)
    reader_left = error.errno == errno.EPIPE or (windows.IN_USE and error.errno == errno.EINVAL)
    if error.errno == errno.EBADF:
        terminal.note("Error: standard output is closed. Send it to a file or a terminal.")
    elif not reader_left:
        terminal.note(f"Error: cannot finish the output: {error}. Send it somewhere else.")


@click.group(
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="""\b
Examples:
  printables sheet
  printables score game.txt
  printables sheet --help""",
)
@click.version_option(package_name="dots-and-boxes-printables", prog_name="printables")
def main() -> None:
    """Dots and Boxes for paper and classrooms."""
