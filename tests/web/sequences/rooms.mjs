// Random play in a room, with an accident after most steps, often while a message is on its way.
// The model: one list of moves, which both sides must show once they are connected again.

import assert from "node:assert/strict";
import { World } from "./world.mjs";

const LINES = [0, 1, 2, 3, 4, 5, 6]; // Of a 1x2 board, and these are its boxes.
const BOXES = [
  [0, 2, 4, 5],
  [1, 3, 5, 6],
];
const counts = {};

function count(kind) {
  counts[kind] = (counts[kind] ?? 0) + 1;
}

/** Who drew each line, and then whose turn it is. */
function turns({ starter, moves }) {
  const seats = [starter];
  for (const [index, line] of moves.entries()) {
    const drawn = moves.slice(0, index + 1);
    const won = BOXES.some(
      (box) => box.includes(line) && box.every((side) => drawn.includes(side)),
    );
    seats.push(won ? seats[index] : 1 - seats[index]);
  }
  return seats;
}

async function run(seed) {
  const world = new World(seed);
  const tabs = [0, 1].map(() => world.open(world.browser()));
  const game = (seat) => tabs[seat].table.game;
  let model = { starter: 0, moves: [] };
  let place = `seed ${seed}`;

  const until = async (done) => {
    for (let waited = 0; !done(); waited++) {
      const links = [0, 1].map((seat) => game(seat)?.ended || game(seat)?.room.link);
      assert(waited < 60, `${place}: stuck at ${links}`);
      await world.wait(1000);
    }
  };
  const settle = async () => {
    await world.wait(500);
    const linked = (seat) => game(seat).room.link === "connected" && game(seat).accord.terms.joined;
    await until(() => linked(0) && linked(1));
    await world.wait(1500);
    for (const seat of [0, 1]) {
      const { starter, moves } = game(seat).match;
      assert.deepEqual({ starter, moves }, model, place);
      assert.equal(game(seat).ended, "", place);
    }
  };
  const resumed = (browser) => {
    const tab = world.reopen(browser);
    assert.equal(tab.table.game, undefined, `${place}: a room was entered unasked`);
    tab.table.resume(tab.table.saves.shelf[0]);
    return tab;
  };
  let friend = "Ben";
  const join = (browser) => {
    tabs[1] = world.open(browser);
    tabs[1].table.join(game(0).room.seat.code, { name: friend });
  };
  const accidents = {
    none() {},
    reload(seat) {
      tabs[seat] = world.reload(tabs[seat]);
    },
    async closedTab(seat) {
      world.close(tabs[seat]);
      await world.wait(world.below(15_000));
      tabs[seat] = resumed(tabs[seat].browser);
    },
    async secondTab(seat) {
      await settle();
      const second = resumed(tabs[seat].browser);
      await until(() => second.table.game.room.link === "elsewhere");
      if (world.below(2)) second.table.leave();
      world.close(second);
    },
    async lostBroker() {
      const channels = tabs[1].channels.length;
      world.stopBroker();
      for (let second = 0; second < 16; second++) {
        world.brokerUp = second > 5;
        await world.wait(1000);
        assert.equal(tabs[1].channels.length, channels, `${place}: a good channel was replaced`);
      }
    },
  };
  const accident = async () => {
    await world.wait(world.below(150));
    const name = world.pick(Object.keys(accidents));
    place += `, ${name}`;
    count(name);
    await accidents[name](world.below(2));
    await settle();
  };
  const request = async (seat, kind, granted) => {
    game(seat)[kind]();
    await accident();
    assert.equal(game(1 - seat).accord.asked?.kind, kind, place);
    const answer = world.pick(["agree", "agree", "refuse", "withdraw", "withdraw too late"]);
    if (answer.startsWith("withdraw")) game(seat).withdraw();
    if (answer !== "withdraw") game(1 - seat).answer(answer !== "refuse");
    if (answer === "agree" || answer === "withdraw too late") model = granted;
    count(`${kind}, ${answer}`);
  };

  tabs[0].table.host(tabs[0].unpackMatch({ size: "1x2", moves: "" }));
  await world.wait(1000);
  await accidents.closedTab(0);
  await until(() => game(0).room.link === "waiting");
  join(tabs[1].browser);
  await settle();
  for (let step = 0; step < 40; step++) {
    place = `seed ${seed}, step ${step}`;
    const [seat, roll, seats] = [world.below(2), world.below(10), turns(model)];
    const last = seats.slice(0, -1).lastIndexOf(seat);
    if (roll === 0) {
      const sameBrowser = world.below(2);
      if (sameBrowser) world.close(tabs[1]);
      else if (world.below(2)) tabs[1].table.leave();
      await until(() => game(0).room.reachable);
      const before = tabs[0].packMatch(game(0).match);
      const newcomer = !sameBrowser && world.below(2);
      if (newcomer) friend = `Friend ${step}`;
      join(sameBrowser ? tabs[1].browser : world.browser());
      if (!sameBrowser) await until(() => game(0).caller);
      game(0).admit(true);
      const afresh = newcomer || (!sameBrowser && model.moves.length === LINES.length);
      if (afresh) model = { ...model, moves: [] };
      await settle();
      assert.equal(game(0).match.players[1].name, friend, place);
      if (afresh && before.moves) {
        const kept = tabs[0].table.saves.shelf.filter(({ match }) => match.id === before.id);
        assert.deepEqual(
          kept.map(({ match }) => match),
          [before],
          place,
        );
        count("a new friend");
      }
    } else if (roll < 3 && last >= 0) {
      await request(seat, "undo", { ...model, moves: model.moves.slice(0, last) });
    } else if (model.moves.length === LINES.length) {
      await request(seat, "rematch", { starter: 1 - model.starter, moves: [] });
    } else {
      const line = world.pick(LINES.filter((each) => !model.moves.includes(each)));
      assert(game(seats.at(-1)).canMove && !game(1 - seats.at(-1)).canMove, place);
      game(seats.at(-1)).play(line);
      model = { ...model, moves: [...model.moves, line] };
      if (roll === 3 && seats.at(-1) === 1) {
        world.close(tabs[1]); // Before the line has arrived.
        await until(() => game(0).room.reachable);
        join(tabs[1].browser);
        await settle();
        count("an unsent line");
      }
    }
    await accident();
    assert(game(0).ready && game(1).ready, place);
  }
}

for (let seed = 1; seed <= Number(process.argv[2]); seed++) await run(seed);
console.log(JSON.stringify(counts));
