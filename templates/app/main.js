// The four screens, and moving between them. Each is built when first opened, and then kept.

import { checkScreen } from "./check.js";
import { classScreen } from "./classes.js";
import { ask, button, byId, fill, h } from "./dom.js";
import { notices } from "./engine.js";
import { refuseOtherDrops } from "./files.js";
import { show } from "./messages.js";
import { fontButton } from "./preferences.js";
import { puzzlesScreen } from "./puzzles.js";
import { sheetScreen } from "./sheet.js";
import { run } from "./work.js";

const SCREENS = [
  { id: "sheet", title: "Print a sheet", build: sheetScreen },
  { id: "class", title: "Run a class", build: classScreen },
  { id: "check", title: "Check a game", build: checkScreen },
  { id: "puzzles", title: "Puzzles and play", build: puzzlesScreen },
];

/** @type {Map<string, HTMLElement>} */
const built = new Map();

function navigate() {
  const chosen = SCREENS.find(({ id }) => location.hash === `#${id}`) ?? SCREENS[0];
  show([]);
  if (!built.has(chosen.id)) {
    const screen = h("section", { class: "screen", "aria-label": chosen.title }, chosen.build());
    built.set(chosen.id, screen);
    byId("main").append(screen);
  }
  for (const [id, screen] of built) screen.hidden = id !== chosen.id;
  for (const link of byId("screens").querySelectorAll("a")) {
    link.setAttribute("aria-current", link.hash === `#${chosen.id}` ? "page" : "false");
  }
  byId("main").scrollTop = 0;
}

async function about() {
  const privacy = "Everything happens in this page. No name, score or photo is sent anywhere.";
  const licences = h("pre", { tabindex: 0 }, await notices());
  await ask("About and licences", [h("p", {}, privacy), licences], ["Close"], "");
}

fill(
  byId("screens"),
  SCREENS.map(({ id, title }) => h("a", { href: `#${id}` }, title)),
);
fill(
  byId("extras"),
  fontButton(async (font) => (await run("fonts.check", { fonts: [font] })).ok),
  button("About", about, { class: "quiet" }),
);
refuseOtherDrops();
addEventListener("hashchange", navigate);
navigate();
