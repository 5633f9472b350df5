"""Runs the game's JavaScript modules in Node."""

import json
import shutil
import subprocess

from printables.web.bundle import bundle
from tests.support import need

SEEDED = """
function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
function playOut(board, levels, random, opening = []) {
  let position = $rules.replay(board, opening), slowest = 0;
  while (!position.over) {
    const start = performance.now();
    const line = $computer.chooseLine(position, levels[position.turn], random);
    slowest = Math.max(slowest, performance.now() - start);
    position = $rules.replay(board, [...position.moves, line]);
  }
  return { score: position.score, slowest };
}
"""


def node(module, body, given=None):
    """The value that ``body`` returns. Each module is there as ``$name``, and ``given`` as is."""
    program = need(shutil.which("node"), "Node.js")
    script = f"{bundle(module)}{SEEDED}const given = {json.dumps(given)};"
    script += f"console.log(JSON.stringify((() => {{{body}}})()));"
    done = subprocess.run([program, "-"], input=script, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr[-2000:]
    return json.loads(done.stdout)
