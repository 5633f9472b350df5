"""A smoke test in Firefox: gestures, the computer's worker and saving."""

import json

import pytest

from printables.web.game_page import game_page
from tests.web.firefox import firefox

# Resolves once the element has the text.
WAIT = """new Promise((resolve) => setInterval(() => {{
    if (document.getElementById("{}").textContent.includes("{}")) resolve();
}}, 20))"""
DOT = """(({{x, y, width}}) => JSON.stringify([x, y].map(
    (start, axis) => Math.round(start + width * (0.065 + 0.29 * {}[axis]))
)))(document.getElementById("board").getBoundingClientRect())"""


@pytest.mark.app
def test_a_drag_the_computers_answer_and_a_new_tab(tmp_path):
    (path := tmp_path / "game.html").write_bytes(game_page())
    with firefox(tmp_path / "profile") as send:

        def visit(hash=""):
            tab = send("browsingContext.create", type="tab")["context"]
            send("browsingContext.navigate", context=tab, url=path.as_uri() + hash, wait="complete")
            return tab

        def evaluate(tab, script):
            done = send(
                "script.evaluate", expression=script, target={"context": tab}, awaitPromise=True
            )
            assert done["type"] == "success", done
            return done["result"].get("value")

        tab = visit("#size=3x3&first=Ann&second=Robo&level=expert&moves=")
        evaluate(tab, WAIT.format("status", "Ann to move"))
        actions = []
        for dot, press in (([1, 1], "pointerDown"), ([2, 1], "pointerUp")):
            x, y = json.loads(evaluate(tab, DOT.format(dot)))
            actions += [{"type": "pointerMove", "x": x, "y": y}, {"type": press, "button": 0}]
        mouse = {"type": "pointer", "id": "mouse", "actions": actions}
        send("input.performActions", context=tab, actions=[mouse])
        evaluate(tab, WAIT.format("announcer", "Robo drew"))
        send("browsingContext.close", context=tab)
        tab = visit()
        evaluate(tab, WAIT.format("status", "Ann 0–0 Robo. Ann to move"))
        moves = evaluate(tab, "JSON.parse(sessionStorage['dots-and-boxes.game']).match.moves")
        assert moves.startswith("b2c2") and len(moves) == 8
