"""The browser app's front: plain values in, a job, plain values out. It runs in a worker."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from printables.app.messages import note_json
from printables.app.request import Reply, Request
from printables.errors import PrintablesError
from printables.notes import Note


def handle(
    name: str, args: dict[str, Any], on_progress: Callable[[dict[str, Any]], object]
) -> dict[str, Any]:
    """Answer a screen's request.

    ``name`` is a module here and its function, such as ``sheet.pdf``.
    """
    module, _, function = name.partition(".")
    request = Request(args, lambda step: on_progress(step._asdict()))
    try:
        reply: Reply[object] = getattr(import_module(f"printables.app.{module}"), function)(request)
        ok = True
    except PrintablesError as error:
        reply, ok = Reply(None, notes=[*error.notes, Note("error", error.message)]), False
    except MemoryError:
        fault = Note("error", "This is too large for the browser's memory. Try a smaller job.")
        reply, ok = Reply(None, notes=[fault]), False
    return {
        "ok": ok,
        "status": reply.status,
        "data": reply.data,
        "files": [{"name": name, "bytes": data} for name, data in reply.files.items()],
        "notes": list(map(note_json, reply.notes)),
    }


def warm_up() -> None:
    """Load what the first sheet and the first class need."""
    import_module("printables.app.classes")
    from printables.jobs.sheet import print_sheet

    print_sheet()
