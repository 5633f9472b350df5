"""Tells a tournament file from other inputs, without loading what reads one."""

import re

FORMAT = "printables-tournament"

_MARK = re.compile(rb'"format"\s*:\s*"%s"' % FORMAT.encode())


def is_tournament(data: bytes) -> bool:
    return data[:100].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{") and bool(_MARK.search(data))
