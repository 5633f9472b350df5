"""How much is read. Each limit is checked before anything is decoded."""

from printables.errors import LimitError

MAX_BYTES = 1_000_000_000
MAX_PIXELS = 120_000_000
MAX_PAGES = 2_000

TOO_MANY_PIXELS = (
    f"it has over {MAX_PIXELS // 10**6} megapixels: use a smaller size, or scan at 200 or 300 dpi"
)


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise LimitError(f"it is over {MAX_BYTES // 10**6:,} MB: scan fewer sheets at a time")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise LimitError(TOO_MANY_PIXELS)


def check_pages(pages: int) -> None:
    if pages > MAX_PAGES:
        raise LimitError(f"it has over {MAX_PAGES:,} pages: scan fewer sheets at a time")
