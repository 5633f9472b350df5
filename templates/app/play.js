// Play: hands out the browser game, in a tab or as a file.

import { Button } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages, tell } from "./messages.js";
import { Picture } from "./picture.js";
import { html } from "./view.js";
import { deliver, run } from "./work.js";

const NO_TAB = "The browser would not open a new tab. Use “Save the game”, and open that file.";

/** @param {string} at */
function makeGame(at) {
  return run("play.game", {}, { at, prints: false });
}

async function openGame() {
  // At once, as a browser lets a page open a tab only just after a press.
  const tab = window.open();
  if (!tab) return tell("play.open", NO_TAB, "error");
  tab.document.title = "Dots and Boxes";
  tab.document.body.textContent = "Getting the game ready…";
  const [page] = (await makeGame("play.open")).files;
  if (!page) return tab.close();
  if (tab.closed) return;
  // The address is never revoked, so that the game's tab can be reloaded.
  tab.location.replace(URL.createObjectURL(new Blob([page.bytes], { type: "text/html" })));
  tell("play.open", "The game is open in a new tab.");
}

async function saveGame() {
  deliver("play.save", await makeGame("play.save"));
}

export function PlayScreen() {
  return html`<div class="play">
    <${Picture} class="ink" svg=${first.gallery.play} />
    <div class="card stack">
      <h2>Play on this screen</h2>
      <p>Share a screen with a friend, or play the computer. It suits a whiteboard too.</p>
      <${Button} class="primary" onPress=${openGame}>Open the game<//>
      <${Messages} at="play.open" />
    </div>
    <div class="card stack">
      <h2>Play online, or pass it on</h2>
      <p>Playing online needs the saved file, and so does sharing a game. It opens in any browser.</p>
      <${Button} onPress=${saveGame}>Save the game<//>
      <${Messages} at="play.save" />
    </div>
  </div>`;
}
