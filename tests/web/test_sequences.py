"""Seeded random sequences against simple models. Both are in sequences/."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from printables.web.bundle import bundle
from tests.support import need


@pytest.mark.app
@pytest.mark.parametrize(("name", "seeds", "kinds"), [("saving", 20, 10), ("rooms", 15, 15)])
def test_the_game_does_what_the_model_does(name, seeds, kinds):
    script = Path(__file__).parent / "sequences" / f"{name}.mjs"
    command = [need(shutil.which("node"), "Node.js"), script, str(seeds)]
    game = f"{bundle('table')}; const $link = (() => {{ {bundle('link')}; return $link; }})()"
    done = subprocess.run(command, input=game, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    met = json.loads(done.stdout)
    assert len(met) == kinds and all(met.values()), "Some kind of event never came up."
