"""Random terms through the jobs, against a tally that shares no code with them."""

import copy
import random
from collections import Counter

import pytest

from printables import PrintablesError
from printables.classroom.tournament.model import Settings
from printables.formats.file import File
from printables.game import Board
from printables.jobs.tournament import changing, rounds
from printables.jobs.tournament.changing import Changes, change_tournament
from printables.jobs.tournament.entering import enter_results, undo_step
from printables.jobs.tournament.rounds import next_round
from printables.jobs.tournament.start import start_tournament
from printables.paper.documents.printed import Printed
from tests.support import case_of

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Sam Lee", "Sam Lee", "Zoë", "Kai"]


@pytest.fixture(autouse=True)
def no_paper(monkeypatch):
    for module in (changing, rounds):
        monkeypatch.setattr(module, "round_pdf", lambda *_, **__: Printed(b"%PDF-", []))


class Term:
    def __init__(self, seed, pairing):
        self.chance = random.Random(seed)
        settings = Settings([Board(3, 3), Board(2, 2)], pairing, seed)
        outcome = start_tournament("t", File("class", "\n".join(NAMES).encode()), settings)
        self.file, self.state = File("t", outcome.files["t"]), outcome.data
        # The independent record: the scores typed, who has left, and who is kept apart.
        self.book = {"scores": {}, "left": set(), "apart": set()}
        self.past = []
        self.printed = {}
        self.ever = {pupil["id"] for pupil in self.state["pupils"]}

    def ids(self):
        return {pupil["name"]: pupil["id"] for pupil in self.state["pupils"]}

    def pairs(self):
        ids = self.ids()
        return {g["game"]: (ids[g["first"]], ids[g["second"]]) for g in self.state["games"]}

    def someone(self):
        return self.chance.choice(self.state["pupils"])["name"]

    def in_hand(self):
        return [game for game in self.state["games"] if game["round"] == self.state["round"]]

    def do(self, job, *args, **options):
        try:
            outcome = job(self.file, *args, **options)
        except PrintablesError as error:
            assert str(error).endswith((".", "?")) and "damaged" not in str(error)
            return None
        if "t" in outcome.files:
            self.past.append((self.state, copy.deepcopy(self.book)))
            self.file = File("t", outcome.files["t"])
        self.state = outcome.data
        return outcome

    def next(self):
        away = [self.someone() for _ in range(self.chance.choice([0, 0, 1, 2]))]
        top = self.chance.choice([None] * 12 + [3, 4])
        waiting = any(game["game"] not in self.book["scores"] for game in self.in_hand())
        lapse = self.chance.random() < 0.3
        if outcome := self.do(next_round, absent=away, unplayed=lapse, knockout=top):
            knockout = outcome.result.tournament.seedings
            assert lapse or not waiting or knockout
            seats = Counter(name for g in self.in_hand()[::2] for name in (g["first"], g["second"]))
            seats.update(
                b["pupil"] for b in self.state["byes"] if b["round"] == self.state["round"]
            )
            here = {n for n, id in self.ids().items() if id not in self.book["left"]} - set(away)
            assert set(seats.values()) == {1} and (knockout or set(seats) == here)
            for game in self.in_hand() if not knockout else ():
                if frozenset(self.pairs()[game["game"]]) in self.book["apart"]:
                    assert any("must meet" in text for _, text in outcome.notes)

    def enter(self):
        for game in self.chance.sample(self.in_hand(), self.chance.randint(0, len(self.in_hand()))):
            boxes = game["size"][0] * game["size"][1]
            mine, again = self.chance.randint(0, boxes + 1), self.chance.random() < 0.5
            outcome = self.do(enter_results, typed=[f"{game['game']}={mine}"], replace=again)
            old = self.book["scores"].get(game["game"], game["forfeit"] and "forfeit")
            fine = mine <= boxes and (again or old in (None, (mine, boxes - mine)))
            assert outcome.status == (not fine)
            if fine:
                self.book["scores"][game["game"]] = mine, boxes - mine

    def change(self):
        one, other, ids, before = self.someone(), self.someone(), self.ids(), self.pairs()
        kind, value = self.chance.choice(
            [
                ("join", self.chance.choice([one, f"New {self.chance.randint(0, 99)}"])),
                ("leave", one),
                ("absent", one),
                ("present", one),
                ("rename", (one, f"Name {self.chance.randint(0, 9)}")),
                ("swap", (one, other)),
                ("apart", (one, other)),
            ]
        )
        if not self.do(change_tournament, Changes(**{kind: [value]})):
            return
        if kind == "join":
            self.book["left"].discard(ids.get(value))
            fresh = set(self.ids().values()) - set(ids.values())
            assert fresh.isdisjoint(self.ever)
            self.ever |= fresh
        elif kind == "leave":
            self.book["left"].add(ids[one])
        elif kind == "apart":
            self.book["apart"].add(frozenset((ids[one], ids[other])))
        if kind == "swap" or not self.book["apart"]:
            for game in before.keys() - self.pairs().keys():
                assert {ids[one], ids[other]} & set(before[game])

    def undo(self):
        if not self.past:
            assert not self.do(undo_step)
            return
        expected = self.past.pop()
        self.do(undo_step)
        self.past.pop()
        assert self.state == expected[0]
        self.book = expected[1]

    def check(self):
        ids, pairs, state = self.ids(), self.pairs(), self.state
        assert len(ids) == len(state["pupils"])
        assert {p["id"] for p in state["pupils"] if p["left"]} == self.book["left"]
        assert {g["game"]: g["score"] for g in state["games"] if g["score"]} == self.book["scores"]
        for game, pair in pairs.items():
            assert self.printed.setdefault(game, pair) == pair
        points, boxes = Counter(), Counter()
        for game, (mine, theirs) in self.book["scores"].items():
            for pupil, lead in zip(pairs[game], (mine - theirs, theirs - mine), strict=True):
                points[pupil] += 1 if lead > 0 else 0.5 if lead == 0 else 0
                boxes[pupil] += lead
        for game in state["games"]:
            for pupil, away in zip(pairs[game["game"]], game["forfeit"] or (), strict=False):
                points[pupil] += not away
        begun = {1} | {g["round"] for g in state["games"] if g["score"] or g["forfeit"]}
        for bye in state["byes"]:
            points[ids[bye["pupil"]]] += 2 * (bye["round"] in begun)
        table = {ids[row["pupil"]]: row for row in state["standings"]}
        for pupil in ids.values():
            row = table.get(pupil, {"points": 0, "box_difference": 0})
            assert (row["points"], row["box_difference"]) == (points[pupil], boxes[pupil])


@pytest.mark.parametrize("seed", [case_of(seed, usual=seed < 4) for seed in range(12)])
def test_a_random_term(seed):
    term = Term(seed, ["swiss", "round-robin", "swiss", "knockout"][seed % 4])
    for _ in range(90):
        term.chance.choice(
            [term.next, term.enter, term.enter, term.change, term.change, term.undo]
        )()
        term.check()
    assert term.printed
