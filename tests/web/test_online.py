import shutil
import subprocess
import sys

import pytest

from tests.support import ROOT, need
from tests.web import online_cases
from tests.web.browser import npm_file

CASES = [name for name in vars(online_cases) if name.startswith("test_")]


@pytest.mark.app
@pytest.mark.parametrize("case", CASES)
def test_with_only_loopback(case):
    need(
        all(map(shutil.which, ("unshare", "ip", "node", "chromium"))), "Linux, Node.js and Chromium"
    )
    npm_file(".bin/peerjs")
    isolated = ["unshare", "-rn", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    need(subprocess.run([*isolated, "true"]).returncode == 0, "network namespaces")
    inner = [
        sys.executable,
        "-m",
        "pytest",
        "-n0",
        "--tb=short",
        f"{online_cases.__file__}::{case}",
    ]
    done = subprocess.run([*isolated, *inner], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0 and "1 passed" in done.stdout, done.stdout + done.stderr
