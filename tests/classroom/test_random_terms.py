"""Random terms through the jobs, against a tally that shares no code with them."""

import copy
import csv
import random
from collections import Counter
from dataclasses import dataclass, field

import pytest

from printables import PrintablesError
from printables.classroom.awards import awards
from printables.classroom.model import Settings
from printables.formats.file import File
from printables.game import Board
from printables.jobs.tournament import changing, printing
from printables.jobs.tournament.changing import Changes, change_tournament, start_tournament
from printables.jobs.tournament.entering import enter_results, undo_step
from printables.jobs.tournament.printing import Printed, next_round, show_tournament
from tests.pdf import Pdf
from tests.support import case_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Sam Lee", "Sam Lee", "Zoë", "Kai"]
MOST = 10  # Pupils whose every pairing can be tried in no time.


@pytest.fixture(autouse=True)
def no_sheets(monkeypatch):
    any_pdf = b"%PDF-\n/ID \n[<" + b"0" * 32 + b">]\nstartxref\n"
    for module in (changing, printing):
        monkeypatch.setattr(module, "round_pdf", lambda *_, **__: Printed(any_pdf, []))


def every_draw(pupils):
    """Each way to split these pupils into pairs, with at most one left alone."""
    if len(pupils) % 2:
        for bye in pupils:
            yield from ([*rest, frozenset({bye})] for rest in every_draw(pupils - {bye}))
    elif pupils:
        for other in pupils - {min(pupils)}:
            pair = frozenset({min(pupils), other})
            yield from ([*rest, pair] for rest in every_draw(pupils - pair))
    else:
        yield []


@dataclass
class Book:
    """What the teacher has done, as they might note it down. Pupils are given by ID."""

    scores: dict = field(default_factory=dict)
    left: set = field(default_factory=set)
    apart: set = field(default_factory=set)
    knockout_from: int | None = None
    log: list = field(default_factory=list)  # Records with no ID, and the game that each was.


class Term:
    def __init__(self, seed, pairing):
        self.chance, self.pairing = random.Random(seed), pairing
        sizes, per_page = self.chance.choice([([3], 1), ([3, 2], 1), ([2], 2)])
        settings = Settings([Board(n, n) for n in sizes], pairing, seed, per_page=per_page)
        self.boards = len(sizes) * per_page
        roster = File("class", "\n".join(NAMES[: self.chance.randint(4, 8)]).encode())
        outcome = start_tournament("t", roster, settings)
        self.file, self.state = File("t", outcome.files["t"]), dict(outcome.data)
        self.book, self.past, self.printed = Book(), [], {}
        self.ever, self.forfeited = set(self.ids.values()), set()

    @property
    def ids(self):
        return {pupil["name"]: pupil["id"] for pupil in self.state["pupils"]}

    def pair(self, game):
        ids = self.ids
        return ids[game["first"]], ids[game["second"]]

    def someone(self):
        return self.chance.choice(self.state["pupils"])["name"]

    def games(self, round=None):
        """The games that count."""
        games = (game for game in self.state["games"] if not game.get("friendly"))
        return [game for game in games if round in (None, game["round"])]

    def seats(self, round):
        """A round's pairs, and its byes as pupils alone."""
        games = [g for g in self.state["games"] if g["round"] == round][:: self.boards]
        byes = [{self.ids[bye["pupil"]]} for bye in self.state["byes"] if bye["round"] == round]
        return list(map(frozenset, [*map(self.pair, games), *byes]))

    def is_open(self, game):
        return game["game"] not in self.book.scores and not game["forfeit"]

    def in_knockout(self, round):
        return round >= (self.book.knockout_from or round + 1)

    def do(self, job, *args, **options):
        try:
            outcome = job(self.file, *args, **options)
        except PrintablesError as error:
            assert str(error).endswith((".", "?")) and "damaged" not in str(error)
            return None
        if "t" in outcome.files:
            self.past.append((self.state, copy.deepcopy(self.book)))
            self.file = File("t", outcome.files["t"])
        self.state = dict(outcome.data)
        return outcome

    def next(self):
        chance, book, last = self.chance, self.book, self.state["round"]
        away = [self.someone() for _ in range(chance.choice([0, 0, 1, 2]))]
        top = chance.choice([None] * 9 + [2, 3, 4]) if last > 2 else None
        knockout = bool(top or book.knockout_from or self.pairing == "knockout")
        friendlies, lapse = knockout and chance.random() < 0.6, chance.random() < 0.3
        waiting = any(map(self.is_open, self.games(last)))
        outcome = self.do(
            next_round, absent=away, unplayed=lapse, knockout=top, friendlies=friendlies
        )
        if not outcome:
            return
        assert lapse or not waiting
        here = {id for name, id in self.ids.items() if name not in away} - book.left
        drawn = self.seats(last + 1)
        if knockout:
            book.knockout_from = book.knockout_from or last + 1
            assert not friendlies or here <= set().union(*drawn)
        else:
            assert here == set().union(*drawn)
            self.check_draw(drawn, here, " ".join(text for _, text in outcome.notes))

    def check_draw(self, drawn, here, said):
        """No other draw does better: on keeping apart, then fair byes, then rematches."""
        before = Counter(s for round in range(self.state["round"]) for s in self.seats(round))
        fewest = min(before[frozenset({pupil})] for pupil in here)

        def faults(draw):
            again = [before[seat] for seat in draw if len(seat) == 2]
            return (
                len(self.book.apart.intersection(draw)),
                any(len(seat) == 1 and before[seat] > fewest for seat in draw),
                sum(map(bool, again)) if self.pairing == "round-robin" else sum(again),
            )

        assert faults(drawn) == min(map(faults, every_draw(here)))
        assert said.count("must meet") == faults(drawn)[0]
        again = [s for s in drawn if len(s) == 2 and before[s] and s not in self.book.apart]
        assert said.count("meet again") == len(again)

    def type_in(self, game, mine, replace):
        """Enter a score, or None to clear one. A knockout's earlier round may refuse either."""
        id, boxes = game["game"], game["size"][0] * game["size"][1]
        new = None if mine is None else (mine, boxes - mine)
        old = self.book.scores.get(id, game["forfeit"] and "forfeit")
        fine = (mine or 0) <= boxes and (replace or old in (None, new))
        typed = [(id, "-" if mine is None else str(mine))]
        outcome = self.do(enter_results, typed=typed, replace=replace)
        if outcome.status and fine:
            assert self.in_knockout(game["round"]) and game["round"] < self.state["round"]
            assert "who went through" in str(outcome.result.refused[0].reason)
        elif fine and new != old:
            self.book.scores.pop(id, None)
            self.book.scores |= {id: new} if new else {}
            self.book.log = [each for each in self.book.log if each[1] != id]
        assert fine or outcome.status

    def play(self):
        everything = self.chance.random() < 0.7
        for game in self.games(self.state["round"]):
            if self.is_open(game) and (everything or self.chance.random() < 0.5):
                self.type_in(game, self.chance.randint(0, game["size"][0] ** 2), False)

    def correct(self):
        if games := self.state["games"]:
            mine = self.chance.choice([None, None, *range(6), 10])
            self.type_in(self.chance.choice(games), mine, self.chance.random() < 0.7)

    def enter_the_log(self):
        """Add a game to a log that has names and no IDs, and enter the whole of it again."""
        fresh = [g for g in self.games() if g["game"] in self.book.scores]
        if not fresh:
            return
        self.book.log.append(((game := self.chance.choice(fresh))["score"], game["game"]))
        games = {game["game"]: game for game in self.games()}
        rows = [
            f"{games[id]['first']},{games[id]['second']},{mine},{theirs},"
            + "x".join(map(str, games[id]["size"]))
            for (mine, theirs), id in self.book.log
        ]
        text = "\n".join(["first,second,first_score,second_score,size", *rows])
        replace, before = self.chance.random() < 0.5, self.file
        assert self.do(enter_results, [File("log.csv", text.encode())], replace=replace)
        assert self.file == before, text

    def enter_the_rows_again(self):
        rows = [
            "{game},{first},{second},{score[0]},{score[1]}".format(**game)
            for game in self.state["games"]
            if game["score"]
        ]
        if rows:
            text = "\n".join(["game,first,second,first_score,second_score", *rows])
            before = self.file
            assert self.do(enter_results, [File("again.csv", text.encode())]).status == 0
            assert self.file == before

    def change(self):
        one, other, ids, book = self.someone(), self.someone(), self.ids, self.book
        newcomer = f"New {self.chance.randint(0, 99)}"
        kind, value = self.chance.choice(
            [
                *[("join", self.chance.choice([one, newcomer]))] * (len(ids) < MOST),
                ("leave", one),
                ("absent", one),
                ("present", one),
                ("rename", (one, f"Name {self.chance.randint(0, 9)}")),
                ("swap", (one, other)),
                ("apart", (one, other)),
            ]
        )
        now = kind in ("join", "leave") and self.chance.random() < 0.5
        before = {game["game"]: self.pair(game) for game in self.state["games"]}
        if not self.do(change_tournament, Changes(now=now, **{kind: [value]})):
            return
        if kind == "join":
            fresh = set(self.ids.values()) - set(ids.values())
            assert fresh.isdisjoint(self.ever)
            self.ever |= fresh
            book.left -= set() if fresh else {ids[value]}
        elif kind == "leave":
            book.left.add(ids[one])
        elif kind == "apart":
            book.apart.add(frozenset((ids[one], ids[other])))
        if kind == "swap" or not book.apart:  # Only the tables concerned are touched.
            for game in before.keys() - {game["game"] for game in self.state["games"]}:
                assert {ids[one], ids[other]} & set(before[game])

    def undo(self):
        if not self.past:
            assert not self.do(undo_step)
            return
        state, book = self.past.pop()
        self.do(undo_step)
        self.past.pop()
        assert self.state == state
        self.book = book

    def tally(self, games, byes):
        """Each pupil's points, opponents' points and box difference."""
        points, boxes, partners = Counter(), Counter(), []
        for game in games:
            pair, score = self.pair(game), self.book.scores.get(game["game"])
            for seat, pupil in enumerate(pair):
                if score:
                    lead = score[seat] - score[1 - seat]
                    points[pupil] += 1 if lead > 0 else 0.5 if lead == 0 else 0
                    boxes[pupil] += lead
                    partners.append((pupil, pair[1 - seat]))
                elif game["forfeit"]:
                    points[pupil] += not game["forfeit"][seat]
        begun = {1} | {game["round"] for game in games if not self.is_open(game)}
        for bye in byes:
            if bye["round"] in begun and not bye.get("friendly"):
                points[self.ids[bye["pupil"]]] += self.boards
        return {
            id: (points[id], sum(points[b] for a, b in partners if a == id), boxes[id])
            for id in self.ids.values()
        }

    def check(self):
        ids, state = self.ids, self.state
        assert len(ids) == len(state["pupils"])
        assert {p["id"] for p in state["pupils"] if p["left"]} == self.book.left
        assert {g["game"]: g["score"] for g in state["games"] if g["score"]} == self.book.scores
        for game in state["games"]:
            assert self.printed.setdefault(game["game"], self.pair(game)) == self.pair(game)
        # Whoever wins by forfeit may get a friendly, which stands if the forfeit is corrected.
        self.forfeited |= {
            (game["round"], frozenset(self.pair(game)))
            for game in self.games()
            if game["forfeit"] and self.in_knockout(game["round"])
        }
        seats = [s for s in self.seats(state["round"]) if (state["round"], s) not in self.forfeited]
        seated = [pupil for seat in seats for pupil in seat]
        assert len(seated) == len(set(seated))
        rows = {
            ids[row["pupil"]]: (row["points"], row["opponents_points"], row["box_difference"])
            for row in state["standings"]
        }
        for pupil, figures in self.tally(self.games(), state["byes"]).items():
            assert rows.get(pupil, (0, 0, 0)) == figures

    def knockout_places(self, seeds):
        """Whoever loses with n rounds to follow is behind the 2 ** n who are still in."""
        places, rounds = dict.fromkeys(seeds, 1), (len(seeds) - 1).bit_length()
        for played, round in enumerate(range(self.book.knockout_from, self.state["round"] + 1), 1):
            games = self.games(round)
            for start in range(0, len(games), self.boards):
                match = games[start : start + self.boards]
                assert all(places[pupil] == 1 for pupil in self.pair(match[0]))
                if round < self.state["round"] or not any(map(self.is_open, match)):
                    tally = self.tally(match, [])
                    loser = min(self.pair(match[0]), key=lambda p: (tally[p][::2], -seeds.index(p)))
                    places[loser] = 2 ** (rounds - played) + 1
        return places

    def check_places(self):
        """The table, the chart and the certificates all give the places of the tally."""
        shown = show_tournament(self.file, output="t.csv")
        tournament, names = shown.result.tournament, {id: n for n, id in self.ids.items()}
        places = self.knockout_places(tournament.seedings[0].pupils) if tournament.seedings else {}
        league = self.tally(
            [game for game in self.games() if not self.in_knockout(game["round"])],
            [bye for bye in self.state["byes"] if not self.in_knockout(bye["round"])],
        )
        seeds, others = set(places), names.keys() - self.book.left - places.keys()
        for pupil in others:
            places[pupil] = 1 + len(seeds) + sum(league[o] > league[pupil] for o in others)
        rows = list(csv.DictReader(shown.files["t.csv"].decode("utf-8-sig").splitlines()))
        assert {row["pupil"]: int(row["rank"]) for row in rows} == {
            names[pupil]: place for pupil, place in places.items()
        }
        assert [int(row["rank"]) for row in rows] == sorted(places.values())
        chart = Pdf(show_tournament(self.file, output="t.pdf", teacher=True).files["t.pdf"])
        text = " ".join(map(chart.text, range(len(chart))))
        assert all(f" {place} {names[pupil]} " in text for pupil, place in places.items()), text
        prizes = {p: n for p, n in places.items() if n <= 3 and (p in seeds or league[p][0])}
        given = {award.pupil: award.place for award in awards(tournament)}
        assert given == dict.fromkeys(names.keys() - self.book.left) | prizes
        for champion in self.state["champions"]:
            assert [names[pupil] for pupil, place in places.items() if place == 1] == [champion]


@pytest.mark.parametrize("seed", [case_of(seed, usual=seed < 5) for seed in range(300)])
def test_a_random_term(seed):
    term = Term(seed, ["swiss", "round-robin", "round-robin", "swiss", "knockout"][seed % 5])
    mishaps = [term.change] * 4 + [term.correct] * 2
    mishaps += [term.enter_the_log, term.enter_the_log, term.enter_the_rows_again, term.undo]
    for week in range(1, 11):
        for step in (term.next, *term.chance.choices(mishaps, k=2), term.play):
            step()
            term.check()
        term.chance.choice(mishaps)()
        term.check()
        if week % 5 == 0:
            term.check_places()
    assert term.printed
