// Pages as they will print, in a frame that keeps its size whatever is in it.

import { button, fill, h } from "./dom.js";

/** @typedef {{pages: {svg: string, description: string}[], summary: string}} Pictures */
/** @typedef {{ok: boolean, data: Pictures, notes: import("./messages.js").Note[]}} Drawn */

const PAUSE = 250; // Milliseconds without a change, after which the pages are drawn.

/** @param {() => Promise<Drawn>} draw The pages for the choices as they are now. */
export function livePreview(draw) {
  const pages = h("div", {
    class: "preview-pages",
    tabindex: 0,
    role: "group",
    "aria-label": "Preview",
  });
  const notes = h("div", { class: "preview-notes", "aria-live": "polite" });
  const summary = h("p", { class: "hint" });
  let changes = 0;
  let timer = 0;
  let drawing = Promise.resolve();

  /** @param {Drawn} drawn */
  function present({ ok, data, notes: said }) {
    for (const old of pages.querySelectorAll("img")) URL.revokeObjectURL(old.src);
    fill(pages, ok && data.pages.map(picture));
    fill(
      notes,
      said.map(({ kind, text }) =>
        h("p", { class: kind }, text.charAt(0).toUpperCase() + text.slice(1)),
      ),
      // With no error, the choices were not at fault: the work was cancelled.
      !ok &&
        !said.some(({ kind }) => kind === "error") &&
        button("Show the preview", () => refresh()),
    );
    notes.classList.toggle("alone", !ok);
    summary.textContent = ok ? data.summary : "No preview";
    pages.setAttribute("aria-busy", "false");
  }

  /** @param {Pictures} [known] Pages that are right already, and need no drawing. */
  function refresh(known) {
    const change = ++changes;
    clearTimeout(timer);
    if (known) return present({ ok: true, data: known, notes: [] });
    pages.setAttribute("aria-busy", "true");
    summary.textContent = "Updating the preview…";
    fill(notes);
    timer = setTimeout(() => {
      // One at a time, and only the latest, so that quick typing leaves no queue before a download.
      drawing = drawing.then(async () => {
        if (change !== changes) return;
        const drawn = await draw();
        if (change === changes) present(drawn);
      });
    }, PAUSE);
  }

  return { frame: h("div", { class: "preview" }, pages, notes), summary, refresh };
}

/** @param {Pictures["pages"][number]} page */
function picture({ svg, description }) {
  return h("img", {
    src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    alt: description,
  });
}
