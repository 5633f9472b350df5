"""Joins ``templates/game`` into one HTML file."""

import html
import json
import re
from collections.abc import Sequence
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

from printables.errors import InputError
from printables.notes import Option
from printables.text import quote
from printables.web.bundle import bundle, game_source
from printables.web.seal import sealed

PEERJS_URL = "https://cdn.jsdelivr.net/npm/peerjs@1.5.5/dist/peerjs.min.js"
PEERJS_INTEGRITY = "sha384-x0YgkOr/3UOZP2CRDxGW9e0Q+2Qjyr3uJrm4xU32Y7ZCNAo7Cc7bjhrZMi/dwczu"
PEER_SERVER = "https://0.peerjs.com/"
STUN_SERVER = "stun:stun.l.google.com:19302"

_ICE = re.compile(
    r"(stuns?|turns?):(?:([^:@]+):(.+)@)?([\w.-]+|\[[0-9a-f:]+\])(:[0-9]{1,5})?(\?transport=\w+)?"
)


def game_page(
    public_url: str | None = None,
    peer_server: str | None = None,
    ice_servers: Sequence[str] = (),
    peerjs_url: str | None = None,
) -> bytes:
    # Whoever runs their own broker is not sent to an outside STUN server unasked.
    ice = [_ice_server(url) for url in ice_servers or ([] if peer_server else [STUN_SERVER])]
    script = _web_address(peerjs_url or PEERJS_URL, Option("peerjs-url"))
    broker = _web_address(re.sub("^ws", "http", peer_server or PEER_SERVER), Option("peer-server"))
    secure = broker.scheme == "https"
    home = (
        _web_address(public_url, Option("public-url"))._replace(fragment="") if public_url else None
    )
    settings = {
        "publicUrl": home.geturl() if home else "",
        "peerjs": {"url": script.geturl(), "integrity": PEERJS_INTEGRITY},
        "peer": {
            "host": re.sub(":[0-9]*$", "", broker.netloc),
            "port": broker.port or (443 if secure else 80),
            "path": broker.path or "/",
            "secure": secure,
            "config": {"iceServers": ice},
        },
    }
    hosts = [script.hostname, broker.hostname, *(re.split("[:?]", s["urls"])[1] for s in ice)]
    parts = {
        "style": game_source("style.css"),
        "services": html.escape(", ".join(dict.fromkeys(map(str, hosts)))),
        "settings": json.dumps(settings).replace("<", "\\u003c"),
        "worker": bundle("worker"),
        "main": bundle("main"),
    }
    gap = r"(?:/\*|<!--) (\w+) (?:\*/|-->)"
    return sealed(re.sub(gap, lambda found: parts[found[1]], game_source("page.html")).encode())


def _web_address(url: str, option: Option) -> SplitResult:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts
    except ValueError:
        pass  # A bad port or bracket gets the same advice.
    raise InputError(
        option,
        f" {quote(url)} is not a web address. Write it in full, like https://school.example/path.",
    )


def _ice_server(url: str) -> dict[str, Any]:
    match = _ICE.fullmatch(url)
    if not match or (match[1].startswith("turn") and not match[2]):
        raise InputError(
            Option("ice-server"),
            f" {quote(url)} is not a STUN or TURN address. Write it like "
            "stun:school.example:3478 or turn:USER:PASSWORD@school.example:3478.",
        )
    scheme, user, password, *place = match.groups("")
    login = {"username": unquote(user), "credential": unquote(password)} if user else {}
    return {"urls": f"{scheme}:{''.join(place)}", **login}
