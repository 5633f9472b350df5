"""Notes in the app's words, which are those of its controls and never of the command line."""

from printables.notes import Advice, Note, Option, Phrase, options_in, parts_of
from printables.paper.model.options import PAPERS

# Options that have a name in a sentence.
_NAMES = {
    "paper": "{value} paper",
    "large-print": "large print",
    "one-page": "“All boards on one page”",
    "per-page": "{value} to a page",
    "size": "board {value}",
    "copies": "{value} copies",
    "add": "“Numbers up to”",
    "bonds": "“Numbers up to”",
    "where": "“Only rows where”",
    "reverse": "“Swap the boxes and the key”",
    "number-lines": "places to number the lines",
    "boxes": "The initials",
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
# Advice about any other option gives way to one of these, or is dropped.
_ADVICE = {
    "font": "Use “Add a font” to give a font file that has it, such as one from the Noto family.",
    "no-answers": "Or untick “Answers”, under “More choices”.",
    "name-column": "Choose the column under “Names are in”.",
    "group-by": "Choose another column under “Groups are in”.",
    "sheet": "Choose the sheet under “Sheet”.",
    "scannable": "Change that, or untick “Sheets that can be scored from photos”.",
    "encoding": (
        "If letters look wrong, paste the text in, or save the file as “CSV UTF-8” on a computer "
        "that shows it correctly."
    ),
    "unplayed": "Enter the rest, or go on without them.",
    "replace": "To change it, type over it in the list.",
    "absent": "If they did not play, use “Away or late”.",
    "join": "To change that, press “Is back” beside their name.",
    "leave": "If not, press “Leaves” beside their name.",
    "rename": "If they are one child, press “Rename” beside their name.",
    "swap": "To give it to another, use “Swap partners”.",
    "moves": "Type a game, or choose a file.",
    "present": "To seat them in it, use “Away or late”.",
}


def note_json(note: Note) -> dict[str, str]:
    return {"kind": note.kind, "text": in_plain_words(note.text)}


def in_plain_words(text: str) -> str:
    """The text, with its options named as the app names them, and its advice in the app's terms.

    >>> from printables.notes import Message
    >>> in_plain_words(Message("Too big.", Advice(" It fits with ", Option("paper", "a3"), ".")))
    'Too big. It fits with A3 paper.'
    >>> in_plain_words(Message("a.csv has gaps.", Advice(" Use ", Option("unplayed"), ".")))
    'a.csv has gaps. Enter the rest, or go on without them.'
    """
    return "".join(map(_part_in_plain_words, parts_of(text))).strip()


def _part_in_plain_words(part: Phrase) -> str:
    if isinstance(part, Option):
        return _named(part)
    if not isinstance(part, Advice):
        return part
    if others := [each.name for each in options_in(part) if each.name not in _IN_A_SENTENCE]:
        return next((f" {_ADVICE[name]}" for name in others if name in _ADVICE), "")
    return "".join(map(_part_in_plain_words, part.parts))


def _named(option: Option) -> str:
    value = PAPERS[option.value].name if option.value in PAPERS else option.value
    return _NAMES.get(option.name, "That").format(value=value).strip()
