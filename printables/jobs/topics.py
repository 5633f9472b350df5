"""Turns what a teacher asks to practise into a topic: a deck of questions, with its title."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from printables.errors import InputError
from printables.formats.file import File
from printables.jobs.defaults import DICE_SIDES, TABLES_UP_TO
from printables.notes import Advice, Note, Option, joined
from printables.practice import Game, Question, Topic, facts
from printables.practice.list_options import ListOptions
from printables.text import quote, tidy_name
from printables.wording import Wording

_TITLES = {
    ("times",): "tables",
    ("divide",): "dividing",
    ("times", "divide"): "tables_and_dividing",
    ("add",): "adding",
    ("subtract",): "taking_away",
    ("add", "subtract"): "sums",
    ("bonds",): "bonds",
    ("doubles",): "doubles",
    ("fractions",): "fractions",
    ("clocks",): "clocks",
}
_ARITHMETIC = "times", "divide", "add", "subtract"
_KINDS = *_ARITHMETIC, "bonds", "doubles", "fractions", "clocks", "words", "entries", "roll"


@dataclass(frozen=True)
class Subject:
    """What to practise. All may be mixed but the dice."""

    times: Sequence[int] = ()
    divide: Sequence[int] = ()
    up_to: int | None = None
    add: int | None = None
    subtract: int | None = None
    missing: bool = False
    bonds: Sequence[int] = ()
    doubles: int | None = None
    fractions: Sequence[int] = ()
    clocks: facts.Clocks | None = None
    words: Sequence[File] = ()
    reading: ListOptions = ListOptions()
    entries: Sequence[Question] = ()  # A list that has been read already.
    roll: facts.Roll | None = None
    dice: int | None = None
    ask: str = ""
    keys: bool = False

    @property
    def kinds(self) -> tuple[str, ...]:
        """The options that put something in the boxes."""
        return tuple(kind for kind in _KINDS if getattr(self, kind) not in (None, (), []))

    def under(self, run: "Subject") -> "Subject":
        """A group's subject, with whatever of the run's is for every group or fills it out."""
        usual = Subject()
        own = {key: value for key, value in vars(self).items() if value != getattr(usual, key)}
        if not self.kinds:
            return replace(run, **own)
        shared = Subject(reading=run.reading if self.words else usual.reading, keys=run.keys)
        if not run.kinds:  # Then its other options can only be meant for the groups.
            shared = replace(
                shared,
                ask=run.ask * (not self.roll),
                missing=run.missing and bool({*self.kinds} & {*_ARITHMETIC}),
                up_to=run.up_to if self.times or self.divide or self.fractions else None,
                dice=run.dice if self.roll else None,
            )
        return replace(shared, **own)


def make_topic(
    subject: Subject, say: Wording, most: int, chance: Random, notes: list[Note]
) -> tuple[Topic, int]:
    """The topic, with ``most`` questions or fewer, and how many there were to choose from."""
    check_subject(subject)
    if subject.roll:
        sides = subject.dice or DICE_SIDES
        deck = facts.throws(subject.roll, sides)
        return Topic(f"dice.{subject.roll}_title", subject.roll, deck, sides=sides), 0
    worthy, trivial = _facts(subject, say)
    words = _words(subject, notes)
    total = len(worthy) + len(words) + len(trivial)

    def some(stock: Sequence[Question | facts.Sum], room: int) -> list[Question]:
        chosen = chance.sample(stock, min(len(stock), room))
        return [facts.written(each, subject.missing) for each in chosen]

    deck = list(dict.fromkeys(some([*worthy, *words] if words else worthy, most)))
    easy = [each for each in dict.fromkeys(some(trivial, most - len(deck))) if each not in deck]
    deck += easy
    game: Game = "questions" if any(question.answer for question in deck) else "words"
    kinds, ask = subject.kinds, tidy_name(subject.ask, "task")
    title = "missing" if subject.missing and {*kinds} <= {*_ARITHMETIC} else _TITLES.get(kinds)
    if title or (game == "questions" or ask):
        # A wording file that is older than a title has its own word for the nearest one.
        older = "tables" if subject.times or subject.divide else "sums" if title else "mixed"
        title = say.newer(f"practice.{title or 'mixed'}_title", f"practice.{older}_title")
    detail = _detail(subject, words)
    topic = Topic(title or "words.title", game, deck, len(easy), detail, ask, keys=subject.keys)
    return topic, total if total > most else len(deck)


def check_subject(subject: Subject) -> None:
    kinds = subject.kinds
    if subject.roll and (kinds[1:] or subject.ask):
        raise InputError(
            "A board for dice has only the numbers that they can make.",
            Advice(" Use ", Option("roll"), " alone, or leave it out."),
        )
    for option, given, partners in (
        ("dice", subject.dice, ["roll"]),
        ("up-to", subject.up_to, ["times", "divide", "fractions"]),
        ("missing", subject.missing, _ARITHMETIC),
    ):
        if given and {*kinds}.isdisjoint(partners):
            raise InputError(
                Option(option), " goes with ", joined(" or ", [*map(Option, partners)]), "."
            )
    if not kinds:
        choices = Option("times", "7"), ", ", Option("words", "FILE"), " or ", Option("roll", "add")
        raise InputError("Say what to practise.", Advice(" Use, for example, ", *choices, "."))
    if (reading := subject.reading) != ListOptions() and not subject.words:
        stray = [*reading.beyond(ListOptions()), Option("reverse")][0]
        raise InputError(
            Option(stray.name), " says how to read a list, so it goes with ", Option("words"), "."
        )
    for name, values, least, most in (
        ("up-to", [subject.up_to], 1, facts.MAX_FACTOR),
        ("add", [subject.add], 2, facts.MAX_SUM),
        ("subtract", [subject.subtract], 1, facts.MAX_SUM),
        ("bonds", subject.bonds, 2, facts.MAX_SUM),
        ("doubles", [subject.doubles], 1, facts.MAX_SUM),
        ("fractions", subject.fractions, 2, facts.MAX_DENOMINATOR),
    ):
        for value in values:
            if value is not None and not least <= value <= most:
                raise InputError(
                    Option(name), f" cannot be {value}. Give from {least} to {most:,}."
                )


def _facts(
    subject: Subject, say: Wording
) -> tuple[list[Question | facts.Sum], list[Question | facts.Sum]]:
    """Those that are worth a box, and those that are left out first."""
    up_to, missing = subject.up_to or TABLES_UP_TO, subject.missing
    worthy: list[Question | facts.Sum] = [
        *facts.sums(subject.add or 0),
        *facts.differences(subject.subtract or 0),
    ]
    trivial: list[Question | facts.Sum] = [(n, -n) for n in range(1, (subject.subtract or 0) + 1)]
    for question, is_trivial in (
        *facts.products(say, subject.times, up_to, missing),
        *facts.quotients(say, subject.divide, up_to, missing),
        *facts.bonds(subject.bonds),
    ):
        (trivial if is_trivial else worthy).append(question)
    worthy += facts.doubles(say, subject.doubles or 0)
    worthy += facts.fractions(say, subject.fractions, up_to)
    worthy += facts.clocks(subject.clocks) if subject.clocks else ()
    return worthy, trivial


def _words(subject: Subject, notes: list[Note]) -> list[Question]:
    """The entries of all the lists. A word that one list answers has that answer."""
    found = {entry.text: (entry, "the table") for entry in subject.entries}
    for file in dict.fromkeys(subject.words):
        from printables.practice.word_lists import read_words

        entries, told = read_words(file, subject.reading)
        notes += told
        for entry in entries:
            earlier, source = found.get(entry.text, (entry, file.name))
            if earlier.answer and entry.answer and earlier.answer != entry.answer:
                raise InputError(
                    f"{quote(entry.text)} has the answer {quote(earlier.answer)} in {source}, but "
                    f"{quote(entry.answer)} in {file.name}. Change or remove one."
                )
            found[entry.text] = (earlier, source) if earlier.answer else (entry, file.name)
    return [entry for entry, _ in found.values()]


def _detail(subject: Subject, words: Sequence[Question]) -> str:
    """A few figures or words that tell this topic from another with the same title."""
    ranges = (f"≤ {most}" for most in (subject.add, subject.subtract, subject.doubles) if most)
    parts = [
        *map(str, (*subject.times, *subject.divide, *subject.bonds)),
        *ranges,
        *(f"1/{each}" for each in subject.fractions),
        *(each.text for each in words[:3] if len(each.text) < 30),
    ]
    shown = list(dict.fromkeys(parts))
    return ", ".join(shown[:12]) + "…" * bool(shown[12:] or words[3:])
