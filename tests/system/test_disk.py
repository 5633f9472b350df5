import errno
import io
import os

import pytest

from printables import LimitError, OutputError
from printables.system.disk import read_stream
from printables.system.writing import write_files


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
