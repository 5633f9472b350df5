"""The teacher's app, as one file or as the files of a folder for a web host."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

from printables.formats.archive import gzipped
from printables.resources import TEMPLATES, template
from printables.web.bundle import bundle
from printables.web.game_page import game_page
from printables.web.seal import is_untouched_page, sealed

_MARK = "<!-- printables app -->"  # It is a comment in a script too, as the seal is.
_GAP = re.compile(r"(?:<!--|/\*) (head|style|main|first|parts) (?:-->|\*/)")
_INLINE = r"<{0}>(.*?)</{0}>"
_VIEW = "view.js"  # The one part that is in the page itself, as the first screen needs it.
PART_FILES = "printables-*.bin"


def one_file(runtime: Mapping[str, bytes], first: Mapping[str, Any]) -> bytes:
    tags = [
        f'<script type="text/plain" data-part="{name}">{b64encode(data).decode()}</script>'
        for name, data in _parts(runtime).items()
    ]
    return _page(runtime, first, tags, hosted=False)


def folder(runtime: Mapping[str, bytes], first: Mapping[str, Any]) -> dict[str, bytes]:
    """The app's files for a web host. The parts come first, so no page is written before them."""
    files, tags = {}, []
    for name, data in _parts(runtime).items():
        files[file := part_file(data)] = data
        tags.append(f'<script type="text/plain" data-part="{name}" data-file="{file}"></script>')
    page = _page(runtime, first, tags, hosted=True)
    keeper = (
        f'{_MARK}\nself.VERSION = "{sha256(page).hexdigest()[:16]}";\n'
        f"self.FILES = {json.dumps(list(files))};\n{template('app/service_worker.js')}"
    )
    return {**files, "index.html": page, "service_worker.js": sealed(keeper.encode())}


def part_file(data: bytes) -> str:
    """A part's file name.

    Its digest proves that it is ours, and lets a browser keep it for ever.
    """
    return PART_FILES.replace("*", sha256(data).hexdigest()[:16])


def is_untouched_app(data: bytes) -> bool:
    return _MARK.encode() in data and is_untouched_page(data)


def _parts(runtime: Mapping[str, bytes]) -> dict[str, bytes]:
    ours = {
        "glue.py": template("app/glue.py").encode(),
        "worker.js": bundle("worker", "app").encode(),
    }
    later = {name: data for name, data in runtime.items() if name != _VIEW}
    return {**later, **{name: gzipped(data) for name, data in ours.items()}}


def _page(
    runtime: Mapping[str, bytes], first: Mapping[str, Any], tags: list[str], hosted: bool
) -> bytes:
    styles = sorted(path.name for path in (TEMPLATES / "app").glob("*.css"))
    styles.sort(key=lambda name: name != "style.css")
    data = json.dumps(first, separators=(",", ":")).replace("<", "\\u003c")
    gaps = {
        "style": "\n".join(template(f"app/{name}") for name in styles),
        "main": gzip.decompress(runtime[_VIEW]).decode() + ";\n" + bundle("main", "app"),
        "first": data,
    }

    def filled() -> str:
        return _GAP.sub(lambda gap: gaps.get(gap[1], ""), template("app/page.html"))

    policy = _policy(filled(), hosted)
    gaps["head"] = f'{_MARK}\n<meta http-equiv="Content-Security-Policy" content="{policy}">'
    gaps["parts"] = "\n".join(tags)
    return sealed(filled().encode())


def _policy(page: str, hosted: bool) -> str:
    # The game inherits this policy when the app opens it in a tab.
    pages = (page, game_page(None, None, (), None).decode())

    def hashes(tag: str) -> str:
        texts = (text for each in pages for text in re.findall(_INLINE.format(tag), each, re.S))
        digests = (b64encode(sha256(text.encode()).digest()).decode() for text in texts)
        return " ".join(f"'sha256-{digest}'" for digest in digests)

    rules = [
        "default-src 'none'",
        f"script-src {hashes('script')} 'wasm-unsafe-eval'",
        f"style-src {hashes('style')}",
        "img-src blob: data:",
        "worker-src blob: 'self'" if hosted else "worker-src blob:",
        "connect-src 'self'" if hosted else "connect-src 'none'",
        "base-uri 'none'",
        "form-action 'none'",
    ]
    return "; ".join(rules)
