// Two friends' browsers, each with two tabs, in which people move, undo, reload and send links.
// The model knows each copy of a game by its history: every line and every Undo, in order. A browser
// must keep each history that it has met, unless it has met another that goes on from it
// and has all of its lines, or its own player has gone on from it. Where a link and the nearest
// history differ by an Undo, the player chooses.
// A link also replaces a history that differs from it only by lines that were drawn and undone.

import assert from "node:assert/strict";
import { World } from "./world.mjs";

const LINES = [0, 1, 2, 3, 4, 5, 6]; // Of a 1x2 board.
const counts = {
  caughtUp: 0,
  finished: 0,
  emptied: 0,
  resumed: 0,
  oldLink: 0,
  branched: 0,
  strayed: 0,
  choseSaved: 0,
  choseLink: 0,
  cut: 0,
};

/** A history is the game's name and then a digit for each line, or u for an Undo. */
function standing(history) {
  const [name, steps] = history.split(":");
  const moves = [];
  for (const step of steps) step === "u" ? moves.pop() : moves.push(Number(step));
  return { name, moves };
}

const linesOf = (history) => standing(history).moves.join("");
const hasLinesOf = (history, other) => linesOf(history).startsWith(linesOf(other));
const holds = (history, other) => history.startsWith(other) && hasLinesOf(history, other);

function common(history, other) {
  let shared = history;
  while (!other.startsWith(shared)) shared = shared.slice(0, -1);
  return shared;
}

/** Whether a history leaves another only for lines that it undoes again, while the other goes on. */
function isStray(history, other) {
  const shared = [...history].findIndex((step, n) => step !== other[n]);
  let rest = history.slice(shared);
  while (/\du/.test(rest)) rest = rest.replace(/\du/, "");
  return (
    shared > history.indexOf(":") && shared < other.length && !rest && hasLinesOf(other, history)
  );
}

const ofHistory = (history) => history && JSON.stringify(standing(history));
const ofMatch = (match) =>
  match && JSON.stringify({ name: match.players[0].name, moves: match.moves });

function run(seed) {
  const world = new World(seed);
  const friends = [0, 1].map(() => ({ browser: world.browser(), kept: [] }));
  const tabs = [0, 0, 1, 1].map((n) => Object.assign(world.open(friends[n].browser), { n }));
  const links = [];
  let place = "";

  const holders = (tab, history) =>
    friends[tab.n].kept.filter((each) => each !== history && holds(each, history));
  /** What a tab must move on to. A history that is kept is there on purpose. */
  const beyond = (tab, history) => {
    const { kept } = friends[tab.n];
    if (kept.includes(history)) return [];
    const whole = holders(tab, history);
    return whole.length ? whole : kept.filter((each) => each.startsWith(history));
  };
  /** The nearest histories, each with whether an Undo parts it from this one. */
  const nearest = (tab, history) => {
    const copies = friends[tab.n].kept.filter((each) => common(each, history).includes(":"));
    const most = Math.max(...copies.map((each) => common(each, history).length));
    const parted = (each) =>
      linesOf(each) !== linesOf(history) &&
      ![each, history].every((one) => hasLinesOf(one, common(each, history)));
    const near = copies.filter((each) => common(each, history).length === most);
    return (near.includes(history) ? [] : near).map((each) => ({ each, parted: parted(each) }));
  };
  const meet = (tab, history, from) => {
    const friend = friends[tab.n];
    tab.history = history;
    if (history.endsWith(":")) return; // Nothing has happened in it.
    friend.kept = [
      history,
      ...friend.kept.filter((each) => each !== from && !holds(history, each)),
    ];
    const [name] = history.split(":");
    if (friend.kept.slice(1).some((each) => each.startsWith(`${name}:`))) counts.branched++;
  };
  /** The tab must show one of these. Two that look alike are told apart by the tab's own trail. */
  const showsOneOf = (tab, histories) => {
    const { match } = tab.table.game;
    const trail = (history) =>
      [...history.split(":")[1]]
        .map((step) => (step === "u" ? "_" : match.board.lines[step].name.replace("-", "")))
        .join("");
    const alike = histories.filter((history) => ofHistory(history) === ofMatch(match));
    tab.history = alike.find((history) => trail(history) === tab.trailOf(tab.packMatch(match)));
    assert(tab.history, `${place}: ${ofMatch(match)} is none of ${histories}`);
  };
  /** Whether the browser has gone further than this, and so the tab must have caught up. */
  const caughtUp = (tab, history, count) => {
    const further = beyond(tab, history);
    if (further.length) showsOneOf(tab, further);
    if (further.length) counts[count]++;
    return further.length > 0;
  };
  const change = (tab, step) => {
    if (caughtUp(tab, tab.history, "caughtUp")) return;
    meet(tab, tab.history + step, tab.history);
    const { length } = standing(tab.history).moves;
    if (length === LINES.length) counts.finished++;
    if (!length) counts.emptied++;
  };
  const replace = (tab, fresh) => {
    tabs[tabs.indexOf(tab)] = Object.assign(fresh, { n: tab.n, history: undefined });
    return fresh;
  };

  const actions = {
    move(tab) {
      const line = world.pick(LINES.filter((each) => !tab.table.game.match.moves.includes(each)));
      if (line === undefined) return;
      tab.table.game.play(line);
      change(tab, line);
    },
    undo(tab) {
      if (!standing(tab.history).moves.length) return;
      tab.table.game.undo();
      change(tab, "u");
    },
    send(tab) {
      links.push({ hash: tab.gameHash(tab.table.game.match), history: tab.history });
    },
    look(tab) {
      tab.table.catchUp();
      caughtUp(tab, tab.history, "caughtUp");
    },
    reload(tab) {
      const fresh = replace(tab, world.reload(tab));
      if (!caughtUp(fresh, tab.history, "caughtUp")) fresh.history = tab.history;
    },
    start(tab, name) {
      tab.table.play(tab.unpackMatch({ size: "1x2", moves: "", players: [{ name }] }));
      tab.history = `${name}:`;
    },
    receive(tab) {
      const link = world.pick(links.slice(-4));
      if (!link) return;
      const [further, near] = [holders(tab, link.history), nearest(tab, link.history)];
      const copies = tab.table.play(tab.parseLink(link.hash).match);
      const rivals = further.length ? [] : near.filter(({ parted }) => parted);
      if (!rivals.length || rivals.length === near.length)
        assert.equal(Boolean(copies), rivals.length > 0, `${place}: asked, or did not`);
      if (further.length) showsOneOf(tab, further);
      else meet(tab, link.history);
      counts.oldLink += further.length;
      const friend = friends[tab.n];
      const { length } = friend.kept;
      friend.kept = friend.kept.filter((history) => !isStray(history, tab.history));
      counts.strayed += length - friend.kept.length;
      if (!copies) return;
      const choseLink = world.below(2);
      if (choseLink) tab.table.resume(tab.table.saves.latest(copies.linked));
      else
        showsOneOf(
          tab,
          rivals.map(({ each }) => each),
        );
      counts[choseLink ? "choseLink" : "choseSaved"]++;
    },
    cut(tab) {
      const hash = tab.gameHash(tab.table.game.match);
      const kept = 1 + world.below(hash.length - 1);
      assert.throws(() => tab.parseLink(hash.slice(0, kept)), `${place}: ${kept} of ${hash}`);
      counts.cut++;
    },
    resume(tab) {
      const save = world.pick(tab.table.saves.shelf);
      if (!save) return;
      tab.table.resume(save);
      showsOneOf(tab, friends[tab.n].kept);
      counts.resumed++;
    },
    close(tab) {
      world.close(tab);
      const fresh = replace(tab, world.reopen(tab.browser));
      if (fresh.table.game) showsOneOf(fresh, friends[tab.n].kept);
    },
  };

  for (let step = 0; step < 200; step++) {
    const often = ["move", "move", "move", "move", "move", "move", "send", "receive"];
    const tab = world.pick(tabs);
    const action = world.pick(
      tab.history ? [...Object.keys(actions), ...often] : ["start", "receive", "resume"],
    );
    world.now += 1000;
    place = `seed ${seed}, step ${step}, ${action}`;
    actions[action](tab, `Game ${step}`);
    for (const { table, history, unpackMatch, n } of tabs) {
      assert.equal(ofMatch(table.game?.match), ofHistory(history), place);
      const saved = table.saves.shelf.map(({ match }) => ofMatch(unpackMatch(match)));
      assert.deepEqual(saved.sort(), friends[n].kept.map(ofHistory).sort(), place);
    }
  }
}

for (let seed = 1; seed <= Number(process.argv[2]); seed++) run(seed);
console.log(JSON.stringify(counts));
