"""``printables app``"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import click

from printables.cli import terminal
from printables.cli.files import Files, pass_files
from printables.cli.options import output_option
from printables.cli.web import open_in_browser
from printables.errors import OutputError


@click.command(
    epilog="""\b
Examples:
  printables app --open
  printables app -o site"""
)
@output_option("printables.html", "One .html file, or a folder for a web host.")
@click.option("--open", "open_it", is_flag=True, help="Open the .html file in your browser.")
@pass_files
def app(files: Files, output: str, open_it: bool) -> None:
    """Build the teacher's app, which runs in a browser.

    Those who use it install nothing. The first build needs Node.js, and gets Python for the
    browser through your own pip and npm. Later builds need no network.
    """
    from printables.app.first_screen import first_screen
    from printables.jobs.app import PART_FILES, is_one_file, make_app

    hosted = not is_one_file(output)
    if open_it and (hosted or output == "-"):
        raise click.UsageError("--open needs one file. Give -o a name that ends in .html.")
    with _folder(Path(output) if hosted else None):
        stale = files.run(
            lambda: make_app(
                _runtime,
                first_screen(),
                output=output,
                existing=files.existing,
                in_folder=[
                    str(path) for path in Path(output).glob(PART_FILES) if hosted and path.is_file()
                ],
            )
        ).result
    for name in stale:
        try:
            Path(name).unlink(missing_ok=True)
        except OSError as error:
            terminal.note(f"Warning: cannot remove {name}: {error.strerror}. It is not needed.")
    if hosted:
        terminal.note(f"Wrote {output}. Put the whole folder on a web host.")
    elif output != "-":
        terminal.note(f"Wrote {output}. Open it in a browser, or put it on a shared drive.")
    if open_it:
        open_in_browser(output)


def _runtime() -> dict[str, bytes]:
    from printables.system.runtime import runtime

    with terminal.progress() as on_progress:
        return runtime(on_progress)


@contextmanager
def _folder(path: Path | None) -> Iterator[None]:
    """Makes the folder if it is needed, and takes it away again if the build fails."""
    if path is None or path.is_dir():
        yield
        return
    try:
        path.mkdir(exist_ok=True)
    except OSError as error:
        raise OutputError(
            f"Cannot make the folder {path}: {error.strerror}. Choose another place with -o, "
            "or end the name with .html for one file."
        ) from None
    try:
        yield
    except BaseException:
        with suppress(OSError):
            path.rmdir()
        raise
