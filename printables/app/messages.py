"""Notes in the app's words, which are those of its controls and never of the command line."""

import re
from collections.abc import Iterator
from typing import Any

from printables.notes import Note, Option, Part, parts_of
from printables.paper.model.options import PAPERS

# Options that have a name in a sentence.
_NAMES = {
    "paper": "{value} paper",
    "large-print": "large print",
    "one-page": "“All boards on one page”",
    "per-page": "{value} to a page",
    "size": "board {value}",
    "copies": "copies",
    "level": "level",
    "absent": "The absent pupil",
    "present": "The latecomer",
    "join": "The new pupil",
    "extra": "The new pupil",
    "leave": "The leaver",
    "swap": "The swap",
    "apart": "Keeping apart",
    "not-apart": "Letting them meet",
    "rename": "The pupil",
    "knockout": "A final of {value}",
    "moves": "The typed game",
    "claim": "The score",
}
_IN_A_SENTENCE = ("paper", "large-print", "one-page", "per-page", "size", "copies", "level")
# For the rest, the sentence that advises the option gives way to one of these, or is dropped.
_ADVICE = {
    "font": "Use “Add a font” to give a font file that has it, such as one from the Noto family.",
    "name-column": "Choose the column under “Names are in”.",
    "group-by": "Choose another column under “Groups are in”.",
    "sheet": "Choose the sheet under “Sheet”.",
    "encoding": "If names look wrong, save the list as “CSV UTF-8” or .xlsx.",
    "unplayed": "Enter the rest, or go on without them.",
    "replace": "To change it, type over it in the list.",
    "absent": "If they did not play, use “Away or late”.",
    "join": "Use “Add a pupil”, under Pupils.",
    "leave": "Use “Leaves”, under Pupils.",
    "rename": "If they are one child, use “Rename”, under Pupils.",
    "moves": "Type a game, or choose a file.",
    "swap": "There is no round to change.",
    "present": "There is no round to change.",
}


def note_json(note: Note) -> dict[str, Any]:
    return {
        "kind": note.kind,
        "text": in_plain_words(note.text),
        "options": [option._asdict() for option in note.options],
    }


def in_plain_words(text: str) -> str:
    """
    >>> from printables.notes import Message
    >>> in_plain_words(Message("Too big. It fits with ", Option("paper", "a3"), "."))
    'Too big. It fits with A3 paper.'
    >>> in_plain_words(Message("Not played. Use ", Option("unplayed"), " to go on. Thanks."))
    'Not played. Enter the rest, or go on without them. Thanks.'
    """
    if not any(isinstance(part, Option) for part in parts_of(text)):
        return str(text)
    said = []
    for sentence in _sentences(parts_of(text)):
        # An option that is the subject of its sentence is only named.
        advised = [
            part
            for part in sentence[1:]
            if isinstance(part, Option) and part.name not in _IN_A_SENTENCE
        ]
        if advised:
            said.append(_ADVICE.get(advised[0].name, ""))
        else:
            said.append("".join(_named(p) if isinstance(p, Option) else p for p in sentence))
    joined = " ".join(filter(None, dict.fromkeys(each.strip() for each in said)))
    return joined[:1].upper() + joined[1:]


def _sentences(parts: tuple[Part, ...]) -> Iterator[list[Part]]:
    sentence: list[Part] = []
    for part in parts:
        # Not inside quotes, where a stop belongs to somebody's name.
        pieces = (
            [part]
            if isinstance(part, Option)
            else re.split(r'(?<=[.?] )(?=[^"]*(?:"[^"]*"[^"]*)*$)', part)
        )
        for index, piece in enumerate(pieces):
            if index:
                yield sentence
                sentence = []
            sentence += [piece] * bool(piece)
    yield sentence


def _named(option: Option) -> str:
    value = PAPERS[option.value].name if option.value in PAPERS else option.value
    return _NAMES.get(option.name, "That").format(value=value).strip()
