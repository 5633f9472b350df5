// Runs off the page's thread, so that thinking never freezes it.

import { chooseLine } from "./computer.js";
import { boardOf, replay } from "./rules.js";

self.onmessage = ({ data }) => {
  self.postMessage(chooseLine(replay(boardOf(data.rows, data.columns), data.moves), data.level));
};
