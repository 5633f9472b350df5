"""Fonts that the teacher adds."""

from printables.app.request import Reply, Request


def check(request: Request) -> Reply:
    """Opening them raises an error for a file that is no font, or may not be embedded."""
    request.printing().style()
    return Reply({})
