"""What a button downloads, and what the command line writes for the same choices."""

from pathlib import Path
from unittest.mock import patch

from tests.web.browser import button


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).read_bytes()


def written(run, *args):
    """With no installed fonts, as the app has none."""
    with patch("printables.system.fonts.font_folders", list):
        result = run(*args, "-o", "-")
    assert result.exit_code == 0, result.stderr
    return result.stdout_bytes
