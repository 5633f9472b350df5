// Print: the six kinds of thing, each with its plain choices and its rarer ones.

import { Button, FileButton } from "./controls.js";
import { first } from "./first_screen.js";
import { Messages } from "./messages.js";
import { fieldsOf, pair } from "./print_fields.js";
import { addGames, choose, removeGames } from "./print_state.js";
import { topicFields } from "./topic_fields.js";
import { html } from "./view.js";

/** @typedef {import("./view.js").Content} Content */
/** @typedef {{plain: Content[], more: Content[]}} Form */

const { menus } = first;
const ANSWERS = "Answers, at the end";

/** @type {Record<import("./print_state.js").Kind,
 *   {name: string, about: string, form: () => Form}>} */
export const KINDS = {
  sheet: { name: "Sheet", about: "Boards to play on, with the rules.", form: sheet },
  practice: {
    name: "Practice",
    about: "A sum or a word in every box, to answer as you play.",
    form: practice,
  },
  pictures: { name: "Picture boards", about: "Play on a picture, then colour it.", form: pictures },
  booklet: {
    name: "Booklet",
    about: "A little book of games and puzzles, to fold and take along.",
    form: booklet,
  },
  puzzles: {
    name: "Puzzles",
    about: "Pupils find the best move.",
    form: puzzles,
  },
  lessons: {
    name: "Lessons",
    about: "Ten minutes each, for ages 8 to 12, with plans for you.",
    form: lessons,
  },
};

/** The choices about a board's page. @param {"sheet" | "pictures" | "practice"} kind */
function pageChoices(kind) {
  const { menu, tick, title, large, duplex } = fieldsOf(kind);
  // One menu, as several of one board and one of every board cannot share a page.
  const together = kind === "practice" ? [] : [["all", "All boards on one page"]];
  const layouts = [...menus.per_page, ...together];
  return {
    junior: tick("junior", "Junior: for non-readers"),
    more: [
      title,
      menu("per_page", "Boards to a page", layouts),
      tick("rules", "Print the rules"),
      large,
      tick("record", "Add a log for the moves"),
      tick("number_lines", "Places to number the lines"),
      duplex,
    ],
  };
}

/** What plain boards and picture boards share. @param {"sheet" | "pictures"} kind @returns {Form} */
function boardPages(kind) {
  const { number, players } = fieldsOf(kind);
  const { junior, more } = pageChoices(kind);
  return { plain: [pair(players.count, number("copies", "Copies")), players.names, junior], more };
}

function sheet() {
  const { chosen, menu, number } = fieldsOf("sheet");
  const { plain, more } = boardPages("sheet");
  const size = pair(number("rows", "Boxes down"), number("columns", "Boxes across"));
  return {
    plain: [menu("size", "Boards", menus.boards), chosen.size === "other" && size, ...plain],
    more,
  };
}

function pictures() {
  const { several, text } = fieldsOf("pictures");
  const { plain, more } = boardPages("pictures");
  const own = text("own_shape", "A shape of your own", {
    rows: 3,
    placeholder: ".X.\nXXX",
    hint: "Type X for a box, and a full stop for a gap.",
  });
  return {
    plain: [
      several("shapes", "Pictures: choose one or more", menus.shapes, first.shapes),
      ...plain,
    ],
    more: [...more, own],
  };
}

function practice() {
  const { chosen, menu, number, tick, players, another } = fieldsOf("practice");
  const { junior, more } = pageChoices("practice");
  const topic = topicFields(chosen, (changes) => choose("practice", changes));
  return {
    plain: [
      ...topic.plain,
      number("copies", "Copies", { hint: "One for each pair, all different." }),
    ],
    more: [
      ...topic.more,
      menu("size", "Board", menus.practice_boards),
      players.count,
      players.names,
      ...more,
      junior,
      tick("answers", ANSWERS),
      another("Shuffle the boxes"),
    ],
  };
}

function booklet() {
  const { chosen, menu, tick, players, another, title, large } = fieldsOf("booklet");
  return {
    plain: [
      pair(menu("age", "Age", menus.ages), menu("pages", "Pages", menus.lengths)),
      players.count,
      players.names,
    ],
    more: [
      title,
      menu("eldest", "Another child’s age", [["", "The same"], ...menus.ages]),
      large,
      tick("flat", "Single pages, not for folding"),
      !chosen.flat && tick("long_edge", "My printer flips on the long edge"),
      another("Another set"),
    ],
  };
}

function puzzles() {
  const { chosen, menu, number, tick, another, title, large, duplex } = fieldsOf("puzzles");
  const names = chosen.games.map(({ name }) => name).join(", ");
  const open = (/** @type {string} */ label) => (names ? [["", label]] : []);
  const source = names
    ? `Puzzles will come from ${names}.`
    : "Or make puzzles from the turning points of your class’s own games. Drop files with their moves here.";
  return {
    plain: [
      menu("level", "Level", [...open("Any level"), ...menus.levels]),
      pair(
        menu("size", "Board", [...open("As played"), ...menus.squares]),
        number("count", "How many"),
      ),
      number("copies", "Copies"),
      another("Another set", Boolean(names)), // The same games always have the same turning points.
      html`<p class="hint" aria-live="polite">${source}</p>`,
      html`<${Files} at="print.file.games" multiple choose="Choose games" onFiles=${addGames}
        remove=${names && "Remove the games"} onRemove=${removeGames} />`,
    ],
    more: [title, tick("answers", ANSWERS), large, duplex],
  };
}

function lessons() {
  const { menu, number, tick, another, title, large, duplex } = fieldsOf("lessons");
  return {
    plain: [menu("lesson", "Lesson", menus.lessons), number("copies", "Copies"), large],
    more: [title, tick("answers", "Plans and answers, at the end"), duplex, another("Another set")],
  };
}

/** Buttons to choose files, and to do without them again. Each has a label, or is not shown.
 * @param {{at: string, choose: string, remove?: string, onRemove: () => void} & Record<string, any>} props */
function Files({ at, choose: label, remove, onRemove, ...rest }) {
  const press = () => {
    document.querySelector(".files")?.querySelector("button")?.focus(); // This one is about to go.
    onRemove();
  };
  return html`<div class="row files">
    <${FileButton} ...${rest}>${label}<//>
    ${remove && html`<${Button} class="quiet" onPress=${press}>${remove}<//>`}
    <${Messages} at=${at} />
  </div>`;
}
