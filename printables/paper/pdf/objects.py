"""A PDF's numbered objects, and the file that holds them.

reportlab's canvas is not used: it keeps fonts and settings in globals, which threads would share,
and cannot pack objects together, without which tags would treble the size of a class set.
"""

import re
import struct
import zlib
from hashlib import sha256
from itertools import accumulate

from printables.paper.pdf.trailer import INFO_START

PLAIN = re.compile(r"[ -'*-\[\]-~]*")  # Printable ASCII that a string may hold as it is.
_EFFORT = 1  # zlib's default takes twice as long, for a file that is little smaller.
_WORTH_PACKING = 800  # Bytes. Below this, zlib takes longer to start than the page took to draw.
_IN_A_PACK = 400  # Objects. A reader unpacks them all to reach one.
_ENTRY = struct.Struct(">BIH").pack


def string(text: str) -> str:
    """Any text as a PDF string.

    >>> string("Ann"), string("(é")
    ('(Ann)', '<feff002800e9>')
    """
    if PLAIN.fullmatch(text):
        return f"({text})"
    return f"<feff{text.encode('utf-16-be', 'replace').hex()}>"


class PdfObjects:
    def __init__(self) -> None:
        self._count = 0
        self._packed: dict[int, str] = {}
        self._loose: dict[int, bytes] = {}

    def reserve(self) -> int:
        """A number for an object that is written later, so that two can name each other."""
        self._count += 1
        return self._count

    def put(self, number: int, body: str) -> int:
        self._packed[number] = body
        return number

    def add(self, body: str) -> int:
        return self.put(self.reserve(), body)

    def stream(self, data: bytes, entries: str = "", *, may_pack: bool = True) -> int:
        if may_pack and len(data) > _WORTH_PACKING:
            data, entries = zlib.compress(data, _EFFORT), f"{entries}/Filter/FlateDecode"
        self._loose[number := self.reserve()] = _stream(data, entries)
        return number

    def finish(self, catalog: str, title: str, subject: str) -> bytes:
        """The file. ``trailer.py`` relies on its description coming last, before its index."""
        entries: dict[int, bytes] = {}
        packed = list(self._packed)
        for start in range(0, len(packed), _IN_A_PACK):
            numbers = packed[start : start + _IN_A_PACK]
            bodies = [self._packed[number] for number in numbers]
            offsets = accumulate([len(body) + 1 for body in bodies], initial=0)
            index = "".join([f"{n} {offset} " for n, offset in zip(numbers, offsets, strict=False)])
            about = f"/Type/ObjStm/N {len(numbers)}/First {len(index)}"
            pack = self.stream((index + "\n".join(bodies)).encode(), about)
            entries.update((number, _ENTRY(2, pack, n)) for n, number in enumerate(numbers))
        root, info, last = self.reserve(), self.reserve(), self.reserve()
        self._loose[root] = f"<</Type/Catalog{catalog}>>".encode()
        described = f"/Producer (printables) /Subject {string(subject)} /Title {string(title)}\n>>"
        self._loose[info] = INFO_START + described.encode()
        parts = [b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n"]
        parts += [b"%d 0 obj\n%s\nendobj\n" % each for each in self._loose.items()]
        starts = list(accumulate(map(len, parts)))
        entries.update(
            (n, _ENTRY(1, at, 0)) for n, at in zip([*self._loose, last], starts, strict=True)
        )
        body = b"".join(parts)
        table = _ENTRY(0, 0, 0xFFFF) + b"".join(map(entries.__getitem__, range(1, last + 1)))
        id = sha256(body).hexdigest()[:32]
        about = (
            f"/Type/XRef/Size {last + 1}/W[1 4 2]/Root {root} 0 R/Info {info} 0 R"
            f"/ID[<{id}><{id}>]/Filter/FlateDecode"
        )
        index_object = _stream(zlib.compress(table, _EFFORT), about)
        ending = b"%d 0 obj\n%s\nendobj\nstartxref\n%d\n%%%%EOF\n"
        return body + ending % (last, index_object, len(body))


def _stream(data: bytes, entries: str) -> bytes:
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (entries.encode(), len(data), data)
