// The pairings, as large as the screen allows.

import { h } from "./dom.js";

/** @param {string} title @param {import("./class_store.js").Round} round */
export function showOnProjector(title, round) {
  const seat = (/** @type {string} */ mark, /** @type {string[]} */ names) =>
    h(
      "li",
      {},
      h("b", {}, mark),
      h(
        "span",
        {},
        names.map((name) => h("bdi", {}, name)),
      ),
    );
  const list = h(
    "ul",
    { tabindex: 0 },
    round.tables.map(({ group, number, labels }) => seat(`${group} ${number}`.trim(), labels)),
    round.byes.length > 0 && seat("Bye", round.bye_labels),
  );
  const heading = h(
    "header",
    {},
    h("h2", {}, `${title}: find your table`),
    h("form", { method: "dialog" }, h("button", {}, "Close")),
  );
  const dialog = h("dialog", { class: "projector", "aria-label": title }, heading, list);
  const fit = () => {
    for (let size = 72; size >= 14; size -= 2) {
      list.style.fontSize = `${size}px`;
      if (list.scrollHeight <= list.clientHeight && list.scrollWidth <= list.clientWidth) return;
    }
  };
  dialog.addEventListener("close", () => {
    removeEventListener("resize", fit);
    dialog.remove();
  });
  addEventListener("resize", fit);
  document.body.append(dialog);
  dialog.showModal();
  fit();
}
