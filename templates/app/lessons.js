// The course that teaches the game: all of it, or one lesson.

import { button, field, h, menu } from "./dom.js";
import { tell } from "./messages.js";
import { deliver, run } from "./work.js";

const LESSONS = [
  ["", "All five lessons"],
  ["1", "1: Boxes and safe lines"],
  ["2", "2: Chains"],
  ["3", "3: The double-deal"],
  ["4", "4: Control and loops"],
  ["5", "5: Counting long chains"],
];
const TYPE_SIZES = [
  ["", "Usual print"],
  ["large", "Large print"],
];

export function lessonsCard() {
  const lesson = menu(LESSONS);
  const type = menu(TYPE_SIZES);
  let seed = 0;

  /** @param {number} wanted */
  async function make(wanted) {
    tell("Making the lessons, and proving their answers…");
    const choices = { lesson: lesson.value, large_print: type.value === "large" };
    const reply = await run("lessons.course", { ...choices, seed: wanted });
    if (reply.ok) seed = wanted;
    deliver(reply);
  }

  return h(
    "div",
    { class: "card stack" },
    h(
      "div",
      {},
      h("h2", {}, "Lessons"),
      h(
        "p",
        { class: "hint" },
        "Ten minutes each, for ages 8 to 12. Your plans and answers come last. The paper and language are the worksheet’s.",
      ),
    ),
    h("div", { class: "puzzle-fields" }, field("Lesson", lesson), field("Type size", type)),
    h(
      "div",
      { class: "row" },
      button("Download lessons", () => make(seed)),
      button("Fresh practice", () => make(seed + 1)),
    ),
  );
}
