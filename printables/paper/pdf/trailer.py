"""What the end of a PDF says: that it is as we wrote it, and which tournament it is for.

A program that annotates, fills or saves a PDF either adds to its end or writes it afresh. Neither
leaves our own description as the object just before the index that the file's last lines point to.
"""

import re

INFO_START = b"<<\n/Author () /CreationDate (D:20000101000000+00'00') /Creator (printables) "
_ENDING = re.compile(rb"\nstartxref\n(\d{1,12})\n%%EOF\n\Z")
_COMMENT = b"\n% tournament "
_MARKED = re.compile(_COMMENT + rb"([0-9a-f]*)\nstartxref\n")
_TAIL = 300  # Bytes that hold the mark and the last lines.


def is_untouched_pdf(pdf: bytes) -> bool:
    """Whether we wrote this PDF, and no program has saved it since."""
    index = int(ending[1]) if (ending := _ENDING.search(pdf[-_TAIL:])) else 0
    last = pdf[max(0, pdf.rfind(b" 0 obj\n", 0, index)) : index]
    whole = last.endswith(b"\nendobj\n") and pdf.count(b"\nstartxref\n", index) == 1
    return whole and last.startswith(b" 0 obj\n" + INFO_START)


def with_mark(pdf: bytes, mark: str) -> bytes:
    """One of our PDFs, with a tournament's mark in a comment at its end."""
    end = pdf.rfind(b"\nstartxref\n")
    return pdf[:end] + _COMMENT + mark.encode(errors="replace")[:64].hex().encode() + pdf[end:]


def mark_of(pdf: bytes) -> str:
    """The mark of the tournament that a PDF was printed for, or "" if it has none."""
    found = _MARKED.search(pdf[-_TAIL:])
    return bytes.fromhex(found[1].decode()).decode(errors="replace") if found else ""
