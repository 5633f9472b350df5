// The review of the games that are given, and its PDF.

import { button, h } from "./dom.js";
import { deliver, run } from "./work.js";

/** @typedef {import("./check_verdict.js").Review} Review */

const EFFORTS = [1, 5, 25];
const HEADLINE = 52; // Pixels of the verdict, which stays in view above the review.

/** @param {() => Record<string, unknown>} given @param {() => void} render */
export function reviewer(given, render) {
  /** @type {Review[]} */
  let reviews = [];
  let depth = -1; // In EFFORTS.
  let version = 0;

  const look = button("Review the game", async () => {
    const [asking, deeper] = [version, depth + 1];
    const reply = await run(
      "games.review",
      { ...given(), effort: EFFORTS[deeper] },
      { prints: false },
    );
    if (!reply.ok || asking !== version) return;
    [reviews, depth] = [reply.data.reviews, deeper];
    const hadFocus = document.activeElement === look;
    render();
    if (hadFocus && look.disabled) save.focus({ preventScroll: true });
    // Only the findings scroll. The page, and so the buttons, stay where they are.
    const story = element.parentElement?.querySelector(".story");
    if (story instanceof HTMLElement) {
      story.parentElement?.scrollTo({ top: story.offsetTop - HEADLINE });
    }
  });
  const save = button("Download the review (PDF)", async () => {
    deliver(await run("games.review_pdf", { ...given(), effort: EFFORTS[Math.max(depth, 0)] }));
  });
  const element = h("div", { class: "check-actions" }, look, save);

  return {
    element,
    /** @param {number} game @returns {Review | null} */
    of: (game) => (reviews[game]?.story.length ? reviews[game] : null),
    forget() {
      [reviews, depth] = [[], -1];
      version += 1;
    },
    /** @param {boolean} playable @param {Review | null} review That of the game on show. */
    update(playable, review) {
      look.textContent = review ? "Look further back" : "Review the game";
      if (review && !review.goes_further) look.textContent = "The review is complete";
      look.disabled =
        !playable || (review !== null && (!review.goes_further || depth === EFFORTS.length - 1));
      save.disabled = !playable;
      look.classList.toggle("primary", !review);
      save.classList.toggle("primary", review !== null);
    },
  };
}
