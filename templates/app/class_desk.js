// The open class: its name, undoing and saving, and its four tabs.

import { pupilsTab } from "./class_pupils.js";
import { roundTab } from "./class_round.js";
import { scoresTab } from "./class_scores.js";
import { tableTab } from "./class_table.js";
import { button, h } from "./dom.js";

/** @param {import("./class_store.js").OpenClass} opened @param {() => unknown} close @param {() => unknown} forget */
export function classDesk(opened, close, forget) {
  const title = h("h2", { dir: "auto" });
  const safety = h("span", { class: "hint" });
  const undo = button("Undo", () => opened.step("undo", {}, { prints: false }));
  const keep = button("Keep in this browser", () => opened.offerToKeep(), { class: "quiet" });
  const tabs = [
    { label: "1  Print a round", panel: roundTab(opened, () => choose(1)) },
    { label: "2  Enter scores", panel: scoresTab(opened, () => choose(opened.view.next ? 0 : 2)) },
    { label: "3  Table and prizes", panel: tableTab(opened) },
    { label: "Pupils and settings", panel: pupilsTab(opened) },
  ].map((tab, n) => ({ ...tab, control: button(tab.label, () => choose(n)) }));

  /** @param {number} chosen */
  function choose(chosen) {
    tabs.forEach(({ panel, control }, n) => {
      panel.hidden = n !== chosen;
      control.setAttribute("aria-pressed", String(n === chosen));
    });
    tabs[chosen].panel.dispatchEvent(new Event("shown"));
  }

  function update() {
    const { view, kept, inAFile } = opened;
    title.textContent = view.settings.title || "My class";
    undo.disabled = !view.last_step;
    undo.title = view.last_step ? `Take back: ${view.last_step}` : "";
    safety.textContent = kept
      ? "Kept in this browser"
      : inAFile
        ? "Saved in a file"
        : "Not saved: save it to a file before you close this page";
    safety.classList.toggle("unsaved", !kept && !inAFile);
    keep.hidden = kept;
  }

  opened.addEventListener("change", update);
  opened.dispatchEvent(new Event("change"));
  choose(opened.view.round?.open ? 1 : opened.view.next ? 0 : 2);
  return h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "desk" },
      h("div", {}, title, safety),
      undo,
      button("Save to a file", () => opened.saveToFile()),
      button("All classes", close),
    ),
    h(
      "div",
      { class: "tabs", role: "group", "aria-label": "Steps" },
      tabs.map(({ control }) => control),
    ),
    tabs.map(({ panel }) => panel),
    h("div", { class: "row" }, button("Forget this class", forget, { class: "quiet" }), keep),
  );
}
