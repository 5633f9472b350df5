import pytest

from printables import InputError
from printables.formats.decoding import decode
from printables.formats.file import File


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_decoding(encoding, ending):
    assert decode(File("x", f"Zoë – Jörg{ending}Weiß".encode(encoding))).text == "Zoë – Jörg\nWeiß"


def test_mixed_encodings_are_refused_with_the_line():
    with pytest.raises(InputError, match="x, line 2"):
        decode(File("x", "Zoë\n".encode() + "Jörg".encode("cp1252")))
