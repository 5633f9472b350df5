// Random moves, undos, new games, reloads and closed tabs in one browser.
// The model: a list of unfinished games, the latest first, and what each tab has in front of it.

import assert from "node:assert/strict";
import { World } from "./world.mjs";

const LINES = [0, 1, 2, 3, 4, 5, 6]; // Of a 1x2 board.
const counts = { caughtUp: 0, finished: 0, emptied: 0, resumed: 0 };

function run(seed) {
  const world = new World(seed);
  const browser = world.browser();
  const tabs = [];
  let shelf = [];
  const shelved = (game) => shelf.find(({ name }) => name === game?.name);

  const change = (tab, moves) => {
    const { name, step } = tab.model;
    const saved = shelved(tab.model);
    if (saved && saved.step !== step) {
      counts.caughtUp++;
      tab.model = saved;
      return;
    }
    tab.model = { name, moves, step: Symbol() };
    shelf = shelf.filter((game) => game !== saved);
    if (moves.length === LINES.length) counts.finished++;
    else if (moves.length || saved)
      shelf = [tab.model, ...shelf.filter((game) => game.moves.length)];
    if (!moves.length) counts.emptied++;
  };
  const actions = {
    move(tab) {
      const line = world.pick(LINES.filter((each) => !tab.model?.moves.includes(each)));
      if (!tab.model || line === undefined) return;
      tab.table.game.play(line);
      change(tab, [...tab.model.moves, line]);
    },
    undo(tab) {
      if (!tab.model?.moves.length) return;
      tab.table.game.undo();
      change(tab, tab.model.moves.slice(0, -1));
    },
    start(tab, name) {
      const linked = world.below(2);
      const moves = linked ? "a1b1b1c1" : "";
      tab.table.play(tab.unpackMatch({ size: "1x2", moves, players: [{ name }] }));
      tab.model = { name, moves: linked ? [0, 1] : [] };
    },
    resume(tab) {
      if (!shelf.length) return;
      const index = world.below(shelf.length);
      tab.table.resume(tab.table.saves.shelf[index]);
      tab.model = shelf[index];
      counts.resumed++;
    },
    reload(tab) {
      const model = shelved(tab.model) ?? tab.model ?? shelf[0];
      tabs[tabs.indexOf(tab)] = Object.assign(world.reload(tab), { model });
    },
    close: (tab) => world.close(...tabs.splice(tabs.indexOf(tab), 1)),
    open: () =>
      tabs.length < 3 && tabs.push(Object.assign(world.reopen(browser), { model: shelf[0] })),
  };

  for (let step = 0; step < 150; step++) {
    const often = ["move", "move", "move", "move", "move", "undo"];
    const action = tabs.length ? world.pick([...Object.keys(actions), ...often]) : "open";
    world.now += 1000;
    actions[action](world.pick(tabs), `Game ${step}`);
    const place = `seed ${seed}, step ${step}, ${action}`;
    for (const { table, model, unpackMatch } of tabs) {
      const plain = (game) => game && [game.name ?? game.players[0].name, game.moves];
      assert.deepEqual(plain(table.game?.match), plain(model), place);
      const saved = table.saves.shelf.map(({ match }) => plain(unpackMatch(match)));
      assert.deepEqual(saved, shelf.map(plain), place);
    }
  }
}

for (let seed = 1; seed <= Number(process.argv[2]); seed++) run(seed);
console.log(JSON.stringify(counts));
