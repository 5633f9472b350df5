"""The tournament file: the tournament as it stands, and the way back from each step."""

import json
from dataclasses import dataclass
from typing import Any

from printables.classroom.tournament import patches
from printables.classroom.tournament.codec import Misfit, decoder, encode
from printables.classroom.tournament.model import Tournament
from printables.classroom.tournament.seating import withdraw
from printables.classroom.tournament.soundness import faults
from printables.errors import InputError, LimitError
from printables.formats.file import File
from printables.formats.tournament_mark import FORMAT, is_tournament
from printables.text import tidy

VERSION = 1
MAX_SIZE = 50_000_000  # What a front will read again.

_ENVELOPE = ("format", "version", "undo")
_ONE_A_LINE = ("pupils", "rounds", "undo")


@dataclass
class Stored:
    name: str
    tournament: Tournament  # To be changed in place, and then saved.
    _as_loaded: dict[str, Any]
    _steps: list[dict[str, Any]]

    @property
    def last_step(self) -> str | None:
        return tidy(self._steps[-1]["step"]) if self._steps else None

    def saved(self, step: str) -> bytes | None:
        """The file with this step added, or None if the step changed nothing."""
        now = encode(self.tournament)
        back = patches.way_back(now | {"issued": None}, self._as_loaded | {"issued": None})
        return _dump(now, [*self._steps, {"step": step, "back": back}]) if back else None

    def undo(self) -> bytes:
        if not self._steps:
            raise InputError(f"There is nothing to undo: {self.name} is as it was first made.")
        step = self._steps.pop()
        try:
            patches.apply(step["back"], self._as_loaded)
        except (LookupError, TypeError, ValueError):
            raise _damaged(self.name, "its last step cannot be undone") from None
        later, self.tournament = self.tournament, _checked(self.name, self._as_loaded)
        kept = {table.stem for each in self.tournament.rounds for table in each.tables}
        for table in (table for each in later.rounds for table in each.tables):
            if table.stem not in kept:
                withdraw(self.tournament, table)
        return _dump(encode(self.tournament), self._steps)


def first_saved(tournament: Tournament) -> bytes:
    return _dump(encode(tournament), [])


def load(file: File) -> Stored:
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
    return Stored(name, _checked(name, values), values, steps)


def _is_a_step(step: Any) -> bool:
    return type(step) is dict and type(step.get("step")) is str and type(step.get("back")) is list


def _checked(name: str, values: dict[str, Any]) -> Tournament:
    try:
        tournament: Tournament = decoder(Tournament)(values)
    except Misfit as misfit:
        raise _damaged(name, str(misfit)) from None
    if fault := next(faults(tournament), None):
        raise _damaged(name, fault)
    return tournament


def _damaged(name: str, fault: str) -> InputError:
    return InputError(f"{name} is damaged: {fault}. Nothing was changed. Go back to a backup.")


def _dump(values: dict[str, Any], steps: list[dict[str, Any]]) -> bytes:
    """A line for each pupil, round and step, so that two versions can be compared."""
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
