"""Fonts that the teacher adds."""

from printables.app.request import Nothing, Reply, Request, Shared


def check(request: Request[Shared]) -> Reply[Nothing]:
    """Raise an error if an added file is no font, or may not be embedded."""
    request.printing().style()
    return Reply({})
