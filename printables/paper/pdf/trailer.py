"""What the end of a PDF says: that it is as we wrote it, and which tournament it is for.

A program that annotates, fills or saves a PDF either adds to its end or writes it afresh. Neither
leaves our own description, list of objects and trailer together as the file's last bytes.
"""

import re

_INFO = re.compile(rb"\n<<\n/Author \(\) /CreationDate \(D:2000\S+ /Creator \(printables\) ")
_ENDING = re.compile(
    rb"xref\n0 \d+\n[0-9fn \n]+trailer\n<<\n/ID \n\[<\w+><\w+>\]\n% ReportLab [^\n]*\n\n"
    rb"/Info \d+ 0 R\n/Root \d+ 0 R\n/Size \d+\n>>\nstartxref\n(\d{1,12})\n%%EOF\n"
)
_ID = b"/ID \n[<"
_PREFIX = b"tourney ".hex().encode()  # With a mark's eight characters, it fills an ID.
_MARKED = re.compile(re.escape(_ID + _PREFIX) + rb"([0-9a-f]{16})>")
_TAIL = 300  # Bytes that hold the trailer.


def is_untouched_pdf(pdf: bytes) -> bool:
    """Whether we wrote this PDF, and no program has saved it since."""
    start = pdf.rfind(b"\nxref\n") + 1
    ending = _ENDING.fullmatch(pdf, start)
    last_object = pdf.rfind(b" 0 obj\n", 0, start)
    return bool(ending and int(ending[1]) == start and _INFO.search(pdf, last_object, start))


def with_mark(pdf: bytes, mark: str) -> bytes:
    """One of our PDFs, with a tournament's mark as its permanent ID. No other byte moves."""
    start = pdf.rindex(_ID) + len(_ID)
    id = _PREFIX + mark.encode(errors="replace")[:8].ljust(8).hex().encode()
    return pdf[:start] + id + pdf[start + len(id) :]


def mark_of(pdf: bytes) -> str:
    """The mark of the tournament that a PDF was printed for, or "" if it has none."""
    found = _MARKED.search(pdf[-_TAIL:])
    return bytes.fromhex(found[1].decode()).decode(errors="replace") if found else ""
