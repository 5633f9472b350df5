import os

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from printables.__main__ import one_thread_each
from printables.cli import main

# The commands that tests start behave as a user's do, whatever started pytest.
for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONIOENCODING", "PYTHONUNBUFFERED", "PYTHONWARNINGS"):
    os.environ.pop(name, None)
os.environ["LC_ALL"] = "C.UTF-8"
one_thread_each()

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run the command in an empty folder. Any traceback fails the test."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")

    def run(*args, input=None):
        return CliRunner().invoke(main, [str(arg) for arg in args], input, catch_exceptions=False)

    return run
