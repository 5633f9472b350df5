"""Runs a command's job on the files that it names, where ``-`` is the standard stream."""

import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TypeVar

import click

from printables.cli import terminal
from printables.cli.options import parsed_by
from printables.drawn_shapes import is_shape
from printables.errors import InputError, OutputError
from printables.formats.code_pages import text_codec
from printables.formats.file import File, Unopened
from printables.formats.shape_files import read_shape
from printables.game import Board
from printables.jobs.outcome import Outcome
from printables.jobs.overwrite_checks import check_own_pdf
from printables.notes import Advice, Option
from printables.progress import OnProgress, unwatched
from printables.shapes import SHAPES
from printables.system import disk, writing
from printables.system.locale import local_code_page
from printables.text import quote

T = TypeVar("T")

_STANDARD_INPUT = "standard input"
_TRIES = 200  # Each that fails means that another run has succeeded.


class Files:
    """One run's reading and writing. It remembers the inputs, so that none is written over."""

    def __init__(self) -> None:
        self.encoding: str | None = None
        self.on_progress: OnProgress = unwatched  # While a job runs, it draws the progress line.
        self._read: dict[str, File] = {}
        self._seen: dict[Path, bytes | None] = {}

    def read(self, name: str) -> File:
        if name not in self._read:
            shown = _STANDARD_INPUT if name == "-" else name
            data = _read_standard_input() if name == "-" else disk.read_bytes(Path(name))
            self._read[name] = File(shown, data, self.encoding, local_code_page())
        return self._read[name]

    def read_font(self, name: str) -> File:
        if name != "-" and name not in self._read:
            self._read[name] = disk.read_font(Path(name))
        return self.read(name)

    def shape(self, text: str) -> Board:
        """A picture board: a built-in name, else rows, else the file that holds them."""
        if is_shape(text):
            return Board.shaped(text)
        if text != "-" and not os.path.exists(text):  # noqa: PTH110 (never raises)
            raise InputError(
                f"There is no shape or file called {quote(text)}. Choose from {', '.join(SHAPES)}, "
                "or write rows of X for a box and . for none, like .X./XXX."
            )
        return read_shape(self.read(text))

    def try_to_read(self, name: str) -> File | Unopened:
        try:
            return self.read(name)
        except InputError as error:
            return Unopened(_STANDARD_INPUT if name == "-" else name, error.message)

    def games(self, names: Sequence[str], moves: str | None) -> Iterator[File | Unopened]:
        """The inputs that hold games. With no file and no --moves, that is standard input."""
        if not names and moves is None:
            if not terminal.input_is_piped():
                raise click.UsageError("There is no game to read. Give a file, or --moves.")
            names = ["-"]
        return map(self.try_to_read, names)

    def existing(self, name: str) -> bytes | None:
        if name == "-":
            return None
        if any(disk.same_file(Path(name), Path(source)) for source in self._read):
            raise OutputError(
                f"{name} is an input of this run.",
                Advice(" Choose another name with ", Option("output"), "."),
            )
        if (path := Path(name)) not in self._seen:
            self._seen[path] = writing.existing(path)
        return self._seen[path]

    def run(self, job: Callable[[], Outcome[T]]) -> Outcome[T]:
        """Do a job under a progress line, write its files and show its notes.

        If a file that it saw has changed meanwhile, the job is done again.
        """
        for _ in range(_TRIES - 1):
            with suppress(writing.Changed):
                return self._run_once(job)
        return self._run_once(job)

    def _run_once(self, job: Callable[[], Outcome[T]]) -> Outcome[T]:
        self._seen.clear()
        with terminal.progress() as self.on_progress:
            outcome = job()
        try:
            self._check_pdfs(outcome.files)
            self.write(outcome.files, then=lambda: terminal.show(outcome.notes))
        except OutputError as error:
            error.notes = tuple(outcome.notes)
            raise
        return outcome

    def _check_pdfs(self, outputs: Mapping[str, bytes]) -> None:
        """Only the name that was typed after -o may replace a PDF that is somebody's work."""
        for name, data in outputs.items():
            if data.startswith(b"%PDF-") and name != typed("output"):
                option = "check" if name == typed("check") else "output"
                check_own_pdf(name, self.existing(name) or b"", option)

    def write(self, outputs: Mapping[str, bytes], then: Callable[[], None] = lambda: None) -> None:
        """Write all or none. Raises Changed if any file is no longer as ``existing`` gave it."""
        on_disk = {Path(name): data for name, data in outputs.items() if name != "-"}
        writing.write_files(on_disk, self._seen)
        then()  # Before standard output, whose reader may leave at any time.
        rest = memoryview(outputs.get("-", b""))
        while rest:  # An unbuffered stream may take only a part, and fail on the next try.
            rest = rest[sys.stdout.buffer.write(rest) :]
        sys.stdout.flush()  # A failure must come before the word that it was written.


def current_files() -> Files:
    return click.get_current_context().ensure_object(Files)


def typed(option: str) -> object:
    """An option's value, or None if it was left to its default."""
    context = click.get_current_context(silent=True)
    if context and context.get_parameter_source(option) is click.core.ParameterSource.COMMANDLINE:
        return context.params[option]
    return None


def _read_standard_input() -> bytes:
    try:
        if sys.stdin is not None:
            return disk.read_stream(sys.stdin.buffer, _STANDARD_INPUT)
        cause = "it is closed"
    except OSError as error:
        cause = str(error.strerror)
    raise InputError(f"Cannot read {_STANDARD_INPUT}: {cause}. Give a file's name instead.")


pass_files = click.make_pass_decorator(Files, ensure=True)


def _set_encoding(context: click.Context, _: click.Parameter, name: str | None) -> None:
    context.ensure_object(Files).encoding = name


encoding_option = click.option(
    "--encoding",
    type=parsed_by(text_codec),
    metavar="NAME",
    expose_value=False,
    callback=_set_encoding,
    help="The code page of text files that are not Unicode, such as cp1250.",
)


def check_one_stream(output: str | None, as_json: bool) -> None:
    if output == "-" and as_json:
        raise click.UsageError("--json and -o - both need standard output. Give -o a file.")


def finish(outcome: Outcome[object], as_json: bool) -> NoReturn:
    if as_json:
        terminal.say_json(outcome.data)
    click.get_current_context().exit(outcome.status)
