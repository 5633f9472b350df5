"""Fonts that the teacher adds."""

from printables.app.request import Reply, Request


def check(request: Request) -> Reply:
    """Raise an error if an added file is no font, or may not be embedded."""
    request.printing().style()
    return Reply({})
