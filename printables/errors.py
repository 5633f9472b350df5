"""The errors that callers can catch. Each message gives the place, the cause and the fix."""

from printables.notes import Message, Note, Phrase


class PrintablesError(Exception):
    """The base of every error that printables raises on purpose."""

    notes: tuple[Note, ...] = ()  # What the job had to say before it failed.

    def __init__(self, *parts: Phrase) -> None:
        self.message = Message(*parts)
        super().__init__(*[self.message] if parts else [])


class InputError(PrintablesError):
    """A file, a move or an option cannot be read."""


class LimitError(InputError):
    """An input or a job is over one of the documented limits."""


class IllegalMoveError(PrintablesError):
    """A move can be read, but the rules do not allow it here."""


class LayoutError(PrintablesError):
    """What was asked for does not fit on the paper."""


class OutputError(PrintablesError):
    """An output cannot be written, or would destroy something."""
