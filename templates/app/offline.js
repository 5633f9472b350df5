// Has a hosted app kept for use offline, from the moment it opens, and says how far that has got.

import { isHosted } from "./parts.js";
import { html, stateOf } from "./view.js";

const WORDS = {
  keeping: "Getting ready to work offline…",
  interrupted: "Not ready to work offline yet. Trying again…",
  kept: "✓ Ready to work offline",
  refused: "Here, this page works only while you are online.",
};
const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 60_000;

const [offline, setOffline] = stateOf({ stage: /** @type {keyof typeof WORDS} */ ("keeping") });

export function OfflineStatus() {
  return isHosted() ? html`<span class="offline">${WORDS[offline.stage]}</span>` : null;
}

async function keep() {
  for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 2, LONGEST_WAIT_MS)) {
    const stage = await attempt();
    setOffline({ stage });
    if (stage !== "interrupted") return;
    await new Promise((again) => {
      setTimeout(again, wait);
      addEventListener("online", again, { once: true });
    });
  }
}

/** A service worker becomes active only once it has every part. @returns {Promise<keyof typeof WORDS>} */
async function attempt() {
  // There is none without HTTPS, or in some private windows.
  if (!navigator.serviceWorker || location.protocol === "file:") return "refused";
  try {
    const { active, waiting, installing } =
      await navigator.serviceWorker.register("service_worker.js");
    const keeper = active ?? waiting ?? installing;
    while (keeper && keeper.state !== "redundant") {
      if (keeper.state === "activated") return "kept";
      await new Promise((changed) => keeper.addEventListener("statechange", changed));
    }
  } catch (error) {
    if (!(error instanceof TypeError)) return "refused"; // A failed fetch is a TypeError.
  }
  return "interrupted";
}

// The tags that tell a hosted page from the one file come after this script.
addEventListener("DOMContentLoaded", () => (isHosted() ? keep() : undefined));
