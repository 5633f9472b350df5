// What the teacher has given so far, with its undo. It outlasts a reload.

/**
 * @typedef {object} Draft
 * @property {"moves" | "totals"} mode
 * @property {string} text
 * @property {import("./files.js").Named[]} files Those that cannot be shown as text.
 * @property {string} size Empty, to have it worked out.
 * @property {string[]} totals
 */

const KEY = "dots-and-boxes-printables.check";
const MOVES_TO_A_LINE = 4;
const SIZE_LINE = /^[ \t]*size[ \t]*[:=].*$/gim;
// Other pages on the disk can read this one's storage, so only this much is kept there.
const NAMELESS = /^(?:size:|score:|[a-z]\d|[\d\s,;.-])*$/i;

/** @type {Draft} */
export const EMPTY = { mode: "moves", text: "", files: [], size: "", totals: ["", ""] };

export const SAMPLE = `# An invented game.
Size: 3x3
First: Ann
Second: Ben
Score: 5-4
a2-a3 c3-c4 c2-c3 b4-c4
c1-c2 b1-c1 a3-b3 a4-b4
d3-d4 d1-d2 a1-a2 a1-b1
d2-d3 b3-b4 a3-a4 b3-c3
b2-b3 b2-c2 a2-b2 b1-b2
c1-d1 c2-d2 c3-d3 c4-d4
`;

/** @param {string} text @param {string} line @param {string} size That of the board on show. */
export function withLine(text, line, size) {
  if (!text.trim()) return `Size: ${size}\n${line}`;
  const last = text.slice(text.lastIndexOf("\n") + 1);
  // After a comment or a name, the move would mean something else.
  const hasRoom = new RegExp(`^(?:[a-z]\\d+-[a-z]\\d+ *){1,${MOVES_TO_A_LINE - 1}}$`).test(last);
  return hasRoom ? `${text.trimEnd()} ${line}` : `${text}${last ? "\n" : ""}${line}`;
}

/** A lone game's own size follows the menu. @param {string} text @param {string} size */
export function withSize(text, size) {
  return size && text.match(SIZE_LINE)?.length === 1
    ? text.replace(SIZE_LINE, `Size: ${size}`)
    : text;
}

/** @returns {Draft} */
function restored() {
  try {
    return { ...EMPTY, ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return EMPTY;
  }
}

/** Whether all of it was kept. @param {Draft} draft */
function keep({ mode, text, size, totals }) {
  const safe = location.protocol !== "file:" || text === SAMPLE || NAMELESS.test(text);
  try {
    sessionStorage.setItem(KEY, JSON.stringify({ mode, text: safe ? text : "", size, totals }));
    return safe;
  } catch {
    return !text;
  }
}

export function drafts() {
  /** @type {Draft[]} */
  const earlier = [];
  let now = restored();
  let kept = true;
  let lastField = "";
  addEventListener("beforeunload", (event) => {
    if (!kept) event.preventDefault();
  });
  return {
    now: () => now,
    canUndo: () => earlier.length > 0,
    /** A run of typing in one `field` is undone as one step. @param {Partial<Draft>} changes */
    change(changes, field = "") {
      if (!field || field !== lastField) earlier.push(now);
      lastField = field;
      now = { ...now, ...changes };
      kept = keep(now);
    },
    undo() {
      now = earlier.pop() ?? now;
      lastField = "";
      kept = keep(now);
    },
  };
}
