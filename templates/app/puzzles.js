// Puzzles and play: a card for each thing to do.

import { button, h } from "./dom.js";
import { lessonsCard } from "./lessons.js";
import { tell } from "./messages.js";
import { deliver, run } from "./work.js";
import { worksheetCard } from "./worksheet.js";

export function puzzlesScreen() {
  const beside = h("div", { class: "stack" }, lessonsCard(), gameCard());
  return h("div", { class: "puzzles" }, worksheetCard(), beside);
}

function gameCard() {
  return h(
    "div",
    { class: "card stack" },
    h("h2", {}, "Play on a screen"),
    h("p", {}, "Two can share a screen, or one can play the computer. It suits a whiteboard too."),
    h(
      "div",
      { class: "row" },
      button("Open the game", openGame),
      button("Save the game", async () => deliver(await makeGame())),
    ),
    h(
      "p",
      { class: "hint" },
      "Playing online needs the saved file, and so does sharing a game. It opens in any browser, so you can put it on a shared drive.",
    ),
  );
}

function makeGame() {
  return run("puzzles.game", {}, { prints: false });
}

async function openGame() {
  // At once, as a browser lets a page open a tab only just after a press.
  const tab = window.open();
  if (!tab)
    return tell(
      "The browser would not open a new tab. Use “Save the game”, and open that file.",
      "error",
    );
  tab.document.title = "Dots and Boxes";
  tab.document.body.textContent = "Getting the game ready…";
  const [page] = (await makeGame()).files;
  if (!page) return tab.close();
  if (tab.closed) return;
  // The address is never revoked, so that the game's tab can be reloaded.
  tab.location.replace(URL.createObjectURL(new Blob([page.bytes], { type: "text/html" })));
  tell("The game is open in a new tab.");
}
