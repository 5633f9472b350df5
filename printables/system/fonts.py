"""The fonts that are installed on this computer."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_MAC_LIBRARY = Path("/System/Library")


def font_folders() -> list[Path]:
    """Where this system keeps its fonts."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises if there is none)
    if sys.platform == "win32":
        local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
        windows = Path(os.environ.get("WINDIR", "C:/Windows"))
        return [windows / "Fonts", local / "Microsoft/Windows/Fonts"]
    if sys.platform == "darwin":
        # PingFang, and the fonts that macOS fetches on demand, lie among other large assets.
        assets = sorted(_MAC_LIBRARY.glob("Assets*/com_apple_MobileAsset_Font*"))
        return [_MAC_LIBRARY / "Fonts", *assets, Path("/Library/Fonts"), home / "Library/Fonts"]
    shared = (os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share").split(":")
    own = os.environ.get("XDG_DATA_HOME") or home / ".local/share"
    return [*(Path(folder) / "fonts" for folder in (*shared, own)), home / ".fonts"]


def installed_fonts() -> Iterator[Any]:
    """Yield HarfBuzz blobs, likeliest first. They are mapped, so only what is used is read."""
    import uharfbuzz

    paths = [
        Path(folder, name)
        for top in font_folders()
        for folder, _, names in os.walk(top)
        for name in names
        # Apple's LastResort has a placeholder box for every character.
        if name.lower().endswith(_SUFFIXES) and "lastresort" not in name.lower()
    ]
    for path in sorted(paths, key=_font_sort_key):
        try:
            yield uharfbuzz.Blob.from_file_path(path)
        except (OSError, UnicodeError, uharfbuzz.HarfBuzzError):
            continue  # Not ours to mend. If it held a needed letter, that is reported.


def _font_sort_key(path: Path) -> tuple[bool, bool, str]:
    """Sorts regular sans-serif fonts first."""
    name = path.stem.lower()
    styled = re.search("bold|bd$|italic|oblique|light|thin|black|medium|condensed|mono", name)
    sans = re.search("sans|goth|hei|msyh|msjh|malgun|nirmala|pingfang", name)
    return bool(styled), not sans, str(path)
