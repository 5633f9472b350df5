"""The files in ``templates``, which a wheel holds inside the package and a checkout beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
TEMPLATES = (
    _PACKAGE / "templates" if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent / "templates"
)


def template(name: str) -> str:
    return (TEMPLATES / name).read_text("utf-8")
