// Print a sheet.

import { button, h } from "./dom.js";
import { deliver, run } from "./work.js";

export function sheetScreen() {
  return h("div", {}, button("Download PDF", async () => deliver(await run("sheet.pdf", {}))));
}
