// Run a class: choose one, start one, or work on the one that is open.

import { ClassDesk } from "./class_desk.js";
import { desk, gamesOf } from "./class_desk_state.js";
import { ClassList, pasted, reopen, started } from "./class_list.js";
import { draft, NewClass } from "./class_new.js";
import { isReading } from "./class_photos.js";
import { atRisk, listKept, open, remembered } from "./class_store.js";
import { html, useEffect } from "./view.js";

addEventListener("beforeunload", (event) => {
  const unsent = open.view
    ? open.view.rounds.flatMap(gamesOf).some(({ id }) => id in desk.typed)
    : draft.roster || pasted.names.trim();
  if (unsent || atRisk() || isReading()) event.preventDefault();
});

/** Lists the kept classes, and opens the one that this tab had before a reload. */
async function resume() {
  const last = (await listKept()).find(({ id }) => id === remembered());
  if (last && !open.record) await reopen(last);
}

export function ClassScreen() {
  useEffect(() => void resume(), []);
  if (open.record && open.view)
    return html`<${ClassDesk} record=${open.record} view=${open.view} />`;
  return draft.roster ? html`<${NewClass} onStarted=${started} />` : html`<${ClassList} />`;
}
