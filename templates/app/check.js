import { h } from "./dom.js";

export function checkScreen() {
  return h("div");
}
