"""``printables web``"""

from pathlib import Path

import click

from printables.cli import terminal
from printables.cli.files import Files, pass_files
from printables.cli.options import (
    output_option,
)
from printables.jobs.web import make_game


@click.command(
    epilog="""\b
Examples:
  printables web --open
  printables web -o index.html --public-url https://school.example/dots/"""
)
@output_option("game.html", "The HTML file to write, or - for standard output.")
@click.option("--open", "open_it", is_flag=True, help="Open it in your browser.")
@click.option(
    "--public-url", metavar="URL", help="Where you will publish it, for shared links to point to."
)
@click.option(
    "--peer-server", metavar="URL", help="Your own PeerServer, in place of the public one."
)
@click.option(
    "--ice-server", multiple=True, metavar="URL", help="A STUN or TURN server. Repeatable."
)
@click.option("--peerjs-url", metavar="URL", help="Your own copy of peerjs.min.js 1.5.5.")
@pass_files
def web(
    files: Files,
    output: str,
    open_it: bool,
    public_url: str | None,
    peer_server: str | None,
    ice_server: tuple[str, ...],
    peerjs_url: str | None,
) -> None:
    """Write the game as one HTML file.

    It uses no network until somebody chooses online play. By default that contacts
    cdn.jsdelivr.net for PeerJS, the public broker 0.peerjs.com, and stun.l.google.com.
    """
    if open_it and output == "-":
        raise click.UsageError("--open needs a file. Give -o a name.")
    files.run(
        lambda: make_game(
            public_url=public_url,
            peer_server=peer_server,
            ice_servers=ice_server,
            peerjs_url=peerjs_url,
            output=output,
            existing=files.existing,
        )
    )
    if output != "-":
        terminal.note(f"Wrote {output}. Open it in a browser.")
    if open_it:
        open_in_browser(output)


def open_in_browser(output: str) -> None:
    import webbrowser

    if not webbrowser.open(Path(output).resolve().as_uri()):
        terminal.note("Warning: no browser could be started, so open the file yourself.")
