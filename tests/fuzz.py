"""Our parsers, each of which must give a result or a PrintablesError for any bytes.

``python -m tests.fuzz NAME SECONDS`` runs one under atheris.
"""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from printables.formats.file import File
from printables.game import Board
from tests.support import FROZEN, ROOT, ROSTERS


def record(data):
    from printables.records.reading import read_games
    from printables.records.verdict import judge

    return [judge(each) for each in read_games(File("x", data))]


def roster(data):
    from printables.classroom.model import Settings, Tournament
    from printables.classroom.roster.reading import read_roster

    found = read_roster(File("x", data), group_by="2" if len(data) % 4 == 0 else None)
    tournament = Tournament.empty(Settings([Board(3, 3)], short_names=len(data) % 2 == 1))
    tournament.enrol(found.pupils, listed=True)
    assert len(set(tournament.labels().values())) == len(found.pupils)
    return tournament


def results(data):
    from printables.classroom.model import Settings, Tournament
    from printables.classroom.results import compare_rows, import_results
    from printables.classroom.standings import rank
    from printables.formats.tables import read_tables
    from printables.records.results import read_results
    from printables.records.verdict import judge

    rows = compare_rows(map(judge, read_results(read_tables(File("x", data)), "x")))
    tournament = Tournament.empty(Settings([Board(3, 3)]))
    import_results(tournament, rows, {})
    return rank(tournament)


def wording(data):
    from printables.wording import placeholders, read_wording

    return [
        sentence.format(**{name[1:-1]: 1 for name in placeholders(sentence)})
        for sentence in read_wording(File("x", data)).values()
    ]


SAMPLES = {
    record: [
        (FROZEN / "record-1.txt").read_bytes(),
        (FROZEN / "record-3.txt").read_bytes(),
        b"Boxes: AIs/B?\nLines: 1 ?/3 4 ?/2 6/8 9 10/11 12",
        (ROOT / "examples/faults.txt").read_bytes(),
        b'{"R": "A", "winner": "R", "RScore": 1, "BScore": "0", "game": [{"piece": "r(a6,h)"}]}',
        b'[Size "1"][Result "0-1"];b[haa];r[hba];b[vaa];r[vab]',
        b"P1(h,0,0) P2(v,0,0)",
    ],
    roster: [path.read_bytes() for path in sorted(ROSTERS.iterdir())],
    results: [(FROZEN / "results-1.csv").read_bytes()],
    wording: [(ROOT / "examples/wording.toml").read_bytes()],
}


def main(name, seconds):
    import atheris

    with atheris.instrument_imports(include=["printables", "tomllib"]):
        from printables import PrintablesError

        for parser, samples in SAMPLES.items():
            parser(samples[0])  # Imports what it needs, while imports are instrumented.
    parser = globals()[name]

    def attempt(data):
        with suppress(PrintablesError):
            parser(data)

    corpus = Path(tempfile.mkdtemp(prefix="fuzz-"))
    for number, sample in enumerate(SAMPLES[parser]):
        (corpus / str(number)).write_bytes(sample)
    limits = [f"-max_total_time={seconds}", "-timeout=10", f"-artifact_prefix={corpus}/"]
    atheris.Setup([sys.argv[0], str(corpus), *limits], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
