import { h } from "./dom.js";

export function puzzlesScreen() {
  return h("div");
}
