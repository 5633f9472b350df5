"""Dots and Boxes for paper and classrooms. Only the names exported here are public."""

# The names load on first use, so that the command starts quickly and can guard against Ctrl-C.
TYPE_CHECKING = False  # Type checkers take this as true, and typing is slow to import.
if TYPE_CHECKING:
    from printables.api import render_sheet, verify
    from printables.errors import (
        IllegalMoveError,
        InputError,
        LayoutError,
        LimitError,
        OutputError,
        PrintablesError,
    )
    from printables.game import Board, Line, Position, replay
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        for home in ("errors", "game", "api") if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


del TYPE_CHECKING

__all__ = [
    "Board",
    "IllegalMoveError",
    "InputError",
    "LayoutError",
    "LimitError",
    "Line",
    "OutputError",
    "Position",
    "PrintablesError",
    "render_sheet",
    "replay",
    "verify",
]
