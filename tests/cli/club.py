"""A tournament in the current folder, run as a teacher runs it."""

import json
from pathlib import Path

from tests.pdf import Pdf
from tests.support import FAULTS


class Club:
    """Each call is a ``tournament`` command on t.json. ``said`` is what it told the teacher."""

    def __init__(self, run, roster=None, *options):
        self.run = run
        if roster:
            self("new", FAULTS / roster if isinstance(roster, str) else roster, *options)

    def __call__(self, command, *args, code=0, **options):
        result = self.run("tournament", command, "t.json", *args, "--json", **options)
        assert result.exit_code == code, result.stderr
        self.said = " ".join(result.stderr.split())
        if code < 2:
            self.state = json.loads(result.stdout)
        return self.said

    @property
    def games(self):
        return [game for game in self.state["games"] if game["round"] == self.state["round"]]

    @property
    def byes(self):
        return [bye["pupil"] for bye in self.state["byes"] if bye["round"] == self.state["round"]]

    @property
    def pairs(self):
        return {frozenset((game["first"], game["second"])) for game in self.games}

    @property
    def scores(self):
        return {game["game"]: game["score"] for game in self.state["games"] if game["score"]}

    @property
    def ranks(self):
        return {row["pupil"]: row["rank"] for row in self.state["standings"]}

    def finish(self, boxes=lambda game: 6 if game["first"] < game["second"] else 3):
        """Enter the games that count. Usually whoever is earlier in the alphabet wins."""
        games = [game for game in self.games if not game.get("friendly")]
        return self("enter", *(f"--game={game['game']}={boxes(game)}" for game in games))

    def play(self, *options):
        self("next", *options)
        return self.finish()


def written(name, text):
    Path(name).write_text(text, "utf-8")
    return Path(name)


def pages(name):
    pdf = Pdf(name)
    return [pdf.text(page) for page in range(len(pdf))]
