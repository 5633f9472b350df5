import { h } from "./dom.js";

export function classScreen() {
  return h("div");
}
