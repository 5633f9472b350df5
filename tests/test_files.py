import errno
import io
import os

import pytest

from printables import InputError, LimitError, OutputError
from printables.files import decode, read_stream, write_files


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_decoding(encoding, ending):
    assert decode(f"Zoë – Jörg{ending}Weiß".encode(encoding), "x") == "Zoë – Jörg\nWeiß"


def test_mixed_encodings_are_refused_with_the_line():
    with pytest.raises(InputError, match="x, line 2"):
        decode("Zoë\n".encode() + "Jörg".encode("cp1252"), "x")


def test_the_size_limit():
    assert len(read_stream(io.BytesIO(bytes(50_000_000)), "x")) == 50_000_000
    with pytest.raises(LimitError, match="50 MB"):
        read_stream(io.BytesIO(bytes(50_000_001)), "x")


@pytest.mark.parametrize(
    ("failure", "raised", "message"),
    [
        (OSError(errno.ENOSPC, "No space"), OutputError, "disk is full"),
        (PermissionError(errno.EACCES, "Denied"), OutputError, "open in another program"),
        (KeyboardInterrupt("stop"), KeyboardInterrupt, "stop"),
    ],
)
def test_a_failure_on_the_second_file_leaves_both(tmp_path, monkeypatch, failure, raised, message):
    paths = [tmp_path / "a", tmp_path / "b"]
    write_files(dict.fromkeys(paths, b"old"))
    outcomes = iter([None, failure])

    def fsync(_):
        if outcome := next(outcomes):
            raise outcome

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(raised, match=message):
        write_files(dict.fromkeys(paths, b"new"))
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == dict.fromkeys(paths, b"old")
