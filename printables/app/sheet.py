"""The screen that prints a sheet."""

from typing import Any

from printables.app.request import Reply, Request, reply
from printables.jobs.sheet import print_sheet


def first_previews() -> dict[str, Any]:
    return {}


def pdf(request: Request) -> Reply:
    return reply(print_sheet(printing=request.printing(), on_progress=request.on_progress))
