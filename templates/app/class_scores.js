// Enter scores down a list: one number a game. Rows are changed in place, so nothing moves.

import { photoDesk } from "./class_photos.js";
import { capital, tableName } from "./class_round.js";
import { button, fill, h, menu } from "./dom.js";
import { acceptDrops, chooser, read } from "./files.js";
import { show, tell } from "./messages.js";
import { isPicture } from "./photo_reading.js";

/** @typedef {import("./class_store.js").OpenClass} OpenClass @typedef {import("./class_store.js").Game} Game */

/** @param {OpenClass} opened @param {() => void} onwards */
export function scoresTab(opened, onwards) {
  const heading = h("h3");
  const list = h("div", { class: "scores" });
  const done = button("Go on", onwards, { class: "primary" });
  const photos = photoDesk(opened);
  /** @type {Map<string, ReturnType<typeof scoreRow>>} */
  let rows = new Map();
  let listed = "";

  /** @param {HTMLInputElement} [after] */
  const focusNext = (after) => {
    const inputs = [...rows.values()].map(({ input }) => input);
    const later = inputs.slice(after ? inputs.indexOf(after) + 1 : 0);
    const next = later.find((input) => !input.value);
    if (next || after) (next ?? done).focus();
  };

  /** @param {File[]} files */
  const takeFiles = async (files) => {
    const are = await Promise.all(files.map(isPicture));
    if (are.some(Boolean)) return photos.take(files); // It lists any that is no picture.
    const results = await Promise.all(files.map((file) => read(file)));
    if (results.every(Boolean)) await opened.step("enter", { results }, { prints: false });
  };

  opened.addEventListener("change", () => {
    const { round, next } = opened.view;
    const tables = round?.tables ?? [];
    const games = tables.flatMap((table) => table.games);
    const state = JSON.stringify(games.map(({ id, players }) => [id, players]));
    if (state !== listed) {
      listed = state;
      rows = new Map(
        tables.flatMap((table) =>
          table.games.map((game, n) => [
            game.id,
            scoreRow(opened, game, tableName(table), !n, focusNext, photos.slot(game)),
          ]),
        ),
      );
      fill(
        list,
        [...rows.values()].map(({ element }) => element),
      );
    }
    for (const game of games) rows.get(game.id)?.update(game);
    list.classList.toggle("with-photos", photos.update(games));
    heading.textContent = round
      ? `${capital(round.name)}: ${games.length - round.open} of ${games.length} scores are in`
      : "Print a round first.";
    done.textContent = round && !round.open && !next ? "On to the prizes" : "On to the next round";
  });
  const help = h(
    "p",
    { class: "hint" },
    "Type the first player's boxes and press Enter. The other total appears: check it against the sheet. Type both, like 5-4, to have them checked.",
  );
  const panel = h(
    "div",
    { class: "card stack" },
    heading,
    help,
    photos.controls,
    list,
    h(
      "div",
      { class: "row" },
      done,
      chooser("Read scores from a file", takeFiles, { multiple: true }),
    ),
    photos.others,
  );
  panel.addEventListener("shown", () => {
    if (matchMedia("(pointer: fine)").matches) focusNext(); // On a tablet it would raise the keyboard.
  });
  return acceptDrops(panel, takeFiles);
}

/** @param {OpenClass} opened @param {Game} game @param {string} table @param {boolean} starts
 * @param {(after: HTMLInputElement) => void} focusNext @param {HTMLElement} photo Room for a doubt. */
function scoreRow(opened, game, table, starts, focusNext, photo) {
  const [first, second] = game.players;
  const input = h("input", {
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    "aria-label": `${first}'s boxes in game ${game.id}`,
  });
  const other = h("span", { class: "other" });
  const state = h("span", { class: "state" });
  const missed = menu([
    ["", "Played"],
    ["F-W", `${first} did not play`],
    ["W-F", `${second} did not play`],
    ["F-F", "Neither played"],
  ]);
  missed.setAttribute("aria-label", `Who played game ${game.id}`);
  missed.tabIndex = -1; // Tab goes down the scores. F-W can be typed instead.
  /** @type {string[] | null} */
  let result = null;
  let sent = "";

  /** @param {string} text */
  async function send(text) {
    if (!text && result)
      tell("A score cannot be rubbed out. Type the right one, or press Undo.", "note");
    if (!text || text === result?.[0]) return settle();
    sent = text;
    // Only a score that this tab has shown may be typed over.
    const reply = await opened.step(
      "enter",
      { typed: [[game.id, text]], replace: result !== null },
      { quiet: true, prints: false },
    );
    if (sent !== text) return;
    sent = "";
    if (reply.ok && !reply.status) {
      settle();
      // Another row's fault stays in view until it is mended.
      return element.parentElement?.querySelector("[aria-invalid]") ? undefined : show(reply.notes);
    }
    const why = reply.data.refused?.[0] ?? reply.notes[0]?.text ?? "";
    show([{ kind: "error", text: `${table}, ${first} v ${second}: ${why}` }]);
    input.setAttribute("aria-invalid", "true");
    state.textContent = "✗";
    state.title = why;
    const now = document.activeElement;
    if (!(now instanceof HTMLInputElement && now.value && now !== input)) {
      input.focus();
      input.select();
    }
  }

  function settle() {
    delete input.dataset.unsent;
    input.removeAttribute("aria-invalid");
    input.value = result?.[0] ?? "";
    other.textContent = result?.[1] ?? "";
    state.textContent = result ? "✓" : "";
    state.title = "";
    missed.value = result && /[FW]/.test(result[0]) ? result.join("-") : "";
  }

  const commit = () => {
    if ("unsent" in input.dataset && (!sent || input.value.trim() !== sent))
      send(input.value.trim());
  };
  input.addEventListener("input", () => {
    input.dataset.unsent = "";
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", commit);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault(); // Or the key would press the button that gets the focus.
    commit();
    focusNext(input);
  });
  missed.addEventListener("change", () => (missed.value ? send(missed.value) : input.focus()));

  const element = h(
    "div",
    { class: starts ? "game starts" : "game" },
    h(
      "span",
      { class: "where" },
      starts && h("b", {}, table),
      h("span", { class: "hint" }, `${game.board} · ${game.id}`),
    ),
    h("bdi", { class: "first" }, first),
    input,
    other,
    h("bdi", {}, second),
    state,
    missed,
    photo,
  );
  /** What is being typed is left alone. @param {Game} now */
  const update = (now) => {
    result = now.result;
    if (!("unsent" in input.dataset)) settle();
  };
  return { element, input, update };
}
