"""Write the browser game as one HTML file."""

from collections.abc import Sequence

from printables.jobs.outcome import Outcome
from printables.jobs.overwrite_checks import Existing, nothing_there, safe_to_write
from printables.web.game_page import game_page


def make_game(
    *,
    public_url: str | None = None,
    peer_server: str | None = None,
    ice_servers: Sequence[str] = (),
    peerjs_url: str | None = None,
    output: str = "game.html",
    existing: Existing = nothing_there,
) -> Outcome[None]:
    page = game_page(public_url, peer_server, ice_servers, peerjs_url)
    return Outcome(None, safe_to_write({output: page}, existing))
