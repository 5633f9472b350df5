"""The tournament file: the tournament as it stands, and how to undo each step."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, get_origin

import cattrs

from printables.classroom.draw import withdraw
from printables.classroom.model import Round, Tournament
from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tournament_mark import FORMAT, is_tournament
from printables.game import Board
from printables.practice import Question
from printables.text import MAX_NAME, caseless, quote, tidy
from printables.wording import load_wording

VERSION = 3  # Each version only adds fields to the one before.
MAX_SIZE = 50_000_000  # What a front will read again.

_ENVELOPE = ("format", "version", "undo")
_ONE_A_LINE = ("pupils", "rounds", "undo")

Patch = list[list[Any]]  # Each is a path and the old value, or a path alone for what was added.


@cache
def _converter() -> cattrs.Converter:
    """Reads only values of the very type, and writes no field that has its default."""

    def exactly(value: object, kind: type) -> object:
        if type(value) is not kind:
            raise TypeError(value)
        return value

    def question(value: list[Any], _: type) -> Question:
        text, answer, clock = read = Question(*value)
        if clock and not re.fullmatch(r"\d\d?:\d\d", answer or ""):
            raise ValueError(value)
        for part in text, answer or "":
            exactly(part, str)
        return read

    def is_pair(kind: Any) -> bool:
        return get_origin(kind) is tuple

    converter = cattrs.Converter(forbid_extra_keys=True, omit_if_default=True)
    for kind in (int, str, bool):
        converter.register_structure_hook(kind, exactly)
    converter.register_structure_hook(Board, lambda text, _: Board.parse(text))
    converter.register_unstructure_hook(Board, str)
    converter.register_unstructure_hook(
        Question, lambda each: list(each if each.clock else each[:2])
    )
    converter.register_structure_hook(Question, question)
    converter.register_unstructure_hook_func(is_pair, list)
    return converter


@dataclass
class TournamentFile:
    """A tournament that has been opened, with the steps that can be undone."""

    name: str
    tournament: Tournament  # To be changed in place, and then saved.
    _as_loaded: dict[str, Any]
    _steps: list[dict[str, Any]]

    @property
    def last_step(self) -> str | None:
        return tidy(self._steps[-1]["step"]) if self._steps else None

    @property
    def steps(self) -> list[str]:
        return [each["step"] for each in self._steps]

    def saved(self, step: str) -> bytes | None:
        """The file with this step added, or None if the step changed nothing."""
        now = _converter().unstructure(self.tournament)
        back = _undo_patch(now | {"issued": None}, self._as_loaded | {"issued": None})
        return _dump(now, [*self._steps, {"step": step, "back": back}]) if back else None

    def undo(self) -> bytes:
        """Take back the last step, and return the file without it."""
        if not self._steps:
            raise InputError(f"There is nothing to undo: {self.name} is as it was first made.")
        step = self._steps.pop()
        try:
            _apply(step["back"], self._as_loaded)
        except (LookupError, TypeError, ValueError):
            raise _damaged(self.name, "its last step cannot be undone") from None
        later, self.tournament = self.tournament, _checked(self.name, self._as_loaded)
        kept = {table.stem for each in self.tournament.rounds for table in each.tables}
        for table in (table for each in later.rounds for table in each.tables):
            if table.stem not in kept:
                withdraw(self.tournament, table)
        return _dump(_converter().unstructure(self.tournament), self._steps)


def first_saved(tournament: Tournament) -> bytes:
    return _dump(_converter().unstructure(tournament), [])


def load(file: File) -> TournamentFile:
    name = file.name
    if not is_tournament(file.data):
        raise InputError(
            f"{name} is not a tournament file, or it is damaged. Nothing was changed. Give the "
            "file that was made when the tournament began, or a backup of it."
        )
    try:
        document = json.loads(file.data)
    except (ValueError, RecursionError) as error:
        raise _damaged(name, f"it is not whole JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise _damaged(name, "it does not give its format")
    version, steps = document.get("version"), document.get("undo", [])
    if type(version) is int and version > VERSION:
        raise InputError(
            f"{name} was saved by a newer printables (its format is version {version}). Nothing "
            "was changed. Update printables to open it."
        )
    if type(version) is not int or version < 1:
        raise _damaged(name, "it does not give its version")
    if not isinstance(steps, list) or not all(map(_is_a_step, steps)):
        raise _damaged(name, "its list of steps cannot be read")
    values = {key: value for key, value in document.items() if key not in _ENVELOPE}
    return TournamentFile(name, _checked(name, values), values, steps)


def _is_a_step(step: Any) -> bool:
    return type(step) is dict and type(step.get("step")) is str and type(step.get("back")) is list


def _checked(name: str, values: dict[str, Any]) -> Tournament:
    try:
        tournament = _converter().structure(values, Tournament)
    except cattrs.BaseValidationError as error:
        raise _damaged(
            name, cattrs.transform_error(error, path="")[0].replace("@ .", "at ")
        ) from None
    if fault := next(_faults(tournament), None):
        raise _damaged(name, fault)
    return tournament


def _damaged(name: str, fault: str) -> InputError:
    return InputError(f"{name} is damaged: {fault}. Nothing was changed. Go back to a backup.")


def _dump(values: dict[str, Any], steps: list[dict[str, Any]]) -> bytes:
    """JSON with a line for each pupil, round and step, so that two versions can be compared."""
    write = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    lines = []
    for key, value in {"format": FORMAT, "version": VERSION, **values, "undo": steps}.items():
        spread = key in _ONE_A_LINE and value
        text = "[\n" + ",\n".join(map(write, value)) + "\n]" if spread else write(value)
        lines.append(f'"{key}":{text}')
    data = ("{\n" + ",\n".join(lines) + "\n}\n").encode("utf-8", "replace")
    if len(data) > MAX_SIZE:
        raise LimitError(
            f"The tournament file would be over {MAX_SIZE // 10**6} MB. Nothing was changed. "
            "Start a new tournament."
        )
    return data


def _undo_patch(new: Any, old: Any, path: tuple[str | int, ...] = ()) -> Patch:
    """What turns one JSON value back into an earlier one.

    >>> _undo_patch({"a": [1, 5, 6], "b": 0}, {"a": [1, 2]})
    [[['a', 1], 2], [['a', 2]], [['b']]]
    """
    if new == old:
        return []
    if type(new) is type(old) is dict:
        patch = [
            step
            for key in old
            for step in (
                _undo_patch(new[key], old[key], (*path, key))
                if key in new
                else [[[*path, key], old[key]]]
            )
        ]
        return patch + [[[*path, key]] for key in new if key not in old]
    if type(new) is type(old) is list and len(new) >= len(old):
        patch = [
            step for n, each in enumerate(old) for step in _undo_patch(new[n], each, (*path, n))
        ]
        return patch + [[[*path, n]] for n in reversed(range(len(old), len(new)))]
    return [[list(path), old]]


def _apply(patch: Patch, value: Any) -> None:
    """Change a value in place. One that the patch is not for raises a built-in error."""
    for (*parents, key), *old in patch:
        holder = value
        for parent in parents:
            holder = holder[parent]
        if old:
            [holder[key]] = old
        else:
            del holder[key]


def _faults(tournament: Tournament) -> Iterator[str]:
    """What is wrong with a tournament, beyond the types of its fields."""
    pupils, rounds, settings = tournament.pupils, tournament.rounds, tournament.settings
    ids = {pupil.id for pupil in pupils}
    if not settings.sizes or not 1 <= settings.per_page <= 6:
        yield "its settings have no boards"
    texts = settings.title, settings.paper, settings.language, settings.group_by, *settings.fonts
    if "\0" in "".join(texts) or re.search("[\ud800-\udfff]", settings.wording + settings.title):
        yield "its settings are garbled"
    games = [game.id for each in rounds for table in each.tables for game in table.games]
    if not all(games) or not "".join(games).isprintable():
        yield "a game has no proper ID"
    if len(ids) < len(pupils) or max(ids, default=0) > tournament.issued.last_pupil:
        yield "its pupils' IDs are muddled"
    if name := _repeated(caseless(pupil.name) for pupil in pupils):
        yield f"two pupils are called {quote(name)}"
    for pupil in pupils:
        for text in (pupil.name, pupil.group or "none"):
            if not text or tidy(text) != text or len(text) > MAX_NAME + 10:
                yield f"pupil {pupil.id} has no proper name or group"
    if game := _repeated(map(str.upper, games)):
        yield f"two games have the ID {quote(game)}"
    numbers = [each.number for each in rounds]
    if numbers != sorted(set(numbers)) or min(numbers, default=1) < 1:
        yield "its rounds are out of order"
    seeded = [pupil for seeding in tournament.seedings for pupil in seeding.pupils]
    if not ids.issuperset([*seeded, *(pupil for pair in tournament.apart for pupil in pair)]):
        yield "it refers to a pupil who is not there"
    matches = (t for each in rounds if each.knockout for t in each.tables if not t.friendly)
    if not {game.first for table in matches for game in table.games} <= set(seeded):
        yield "its knockout has a player with no seed"
    if bool(seeded) != any(each.knockout for each in rounds) or _repeated(map(str, seeded)):
        yield "its knockout does not match its rounds"
    if not all(
        re.fullmatch(r"\d{1,9} \d{1,9}( \S+)*", v) for v in tournament.issued.withdrawn.values()
    ):
        yield "its list of withdrawn sheets cannot be read"
    for each in rounds:
        yield from _round_faults(each, ids)


def _round_faults(round: Round, ids: set[int]) -> Iterator[str]:
    if not round.boards or round.per_page < 1 or len(round.boards) % round.per_page:
        yield f"round {round.number} has the wrong number of boards"
    if not ids.issuperset([*round.absent, *(bye.pupil for bye in round.byes)]):
        yield f"round {round.number} refers to a pupil who is not there"
    deck = round.topic.deck if round.topic else []
    if round.topic and (not deck or round.topic.title not in load_wording().built_in):
        yield f"round {round.number} has a topic that cannot be read"
    for table in round.tables:
        if table.third and not (table.friendly and table.third in ids):
            yield f"a table of round {round.number} has three pupils"
        if not table.games:
            yield f"a table of round {round.number} has no games"
            continue
        pair = set(table.pair)
        for game in table.games:
            if len(pair) < 2 or {game.first, game.second} != pair or not pair <= ids:
                yield f"game {quote(game.id)} has the wrong players"
            if game.score and (min(game.score) < 0 or sum(game.score) != game.size.boxes):
                yield f"the score of game {quote(game.id)} does not add up"
            if deck and (
                len(game.boxes) != game.size.boxes
                or not 0 <= min(game.boxes) <= max(game.boxes) < len(deck)
            ):
                yield f"the boxes of game {quote(game.id)} are not its topic's"
            if game.forfeit and (game.score or not any(game.forfeit)):
                yield f"game {quote(game.id)} both is and is not a forfeit"


def _repeated(texts: Iterable[str]) -> str | None:
    seen = set()
    for text in texts:
        if text in seen:
            return text
        seen.add(text)
    return None
