// Browsers, tabs, a clock and a network, in which the game's own modules run with no page.

import { readFileSync } from "node:fs";

const GLOBALS = `window document localStorage sessionStorage Date
  setTimeout setInterval clearTimeout clearInterval`.split(/\s+/);
const load = new Function(
  ...GLOBALS,
  `${readFileSync(0, "utf8")}; return { ...$table, ...$match, ...$link };`,
);

export function storage(changed = () => {}) {
  const area = {};
  const methods = {
    getItem: (key) => area[key] ?? null,
    setItem: (key, value) => changed(Object.assign(area, { [key]: value })),
    removeItem: (key) => changed(delete area[key]),
  };
  return Object.setPrototypeOf(area, methods);
}

export class World {
  now = 1e12;
  timers = new Set();
  tabs = new Set();
  peers = new Map();
  brokerUp = true;

  constructor(seed) {
    this.state = seed * 7919 + 1;
  }

  below(limit) {
    this.state = (this.state * 48271) % 2147483647;
    return Math.floor((this.state / 2147483647) * limit);
  }

  pick(items) {
    return items[this.below(items.length)];
  }

  later(tab, action, delay, repeats = false) {
    const timer = { tab, action, delay, repeats, at: this.now + delay };
    this.timers.add(timer);
    return timer;
  }

  async wait(time) {
    const end = this.now + time;
    for (;;) {
      await new Promise(process.nextTick); // Lets the game's promises settle.
      const [timer] = [...this.timers].sort((one, other) => one.at - other.at);
      if (!timer || timer.at > end) break;
      this.now = timer.at;
      const open = this.tabs.has(timer.tab);
      if (timer.repeats && open) timer.at += timer.delay;
      else this.timers.delete(timer);
      if (open) timer.action();
    }
    this.now = end;
  }

  browser() {
    const area = storage(() => {
      for (const tab of this.tabs) {
        if (tab.browser !== area) continue;
        for (const listener of tab.listeners) this.later(tab, listener, 5);
      }
    });
    return area;
  }

  open(browser, session = storage()) {
    const tab = { browser, session, listeners: new Set(), channels: [] };
    this.tabs.add(tab);
    const window = {
      Peer: peerFor(this, tab),
      addEventListener: (_, listener) => tab.listeners.add(listener),
      removeEventListener: (_, listener) => tab.listeners.delete(listener),
    };
    const clear = (timer) => this.timers.delete(timer);
    const { Table, ...functions } = load(
      window,
      { getElementById: () => ({ textContent: "{}" }) },
      browser,
      session,
      { now: () => this.now },
      (action, delay) => this.later(tab, action, delay),
      (action, delay) => this.later(tab, action, delay, true),
      clear,
      clear,
    );
    return Object.assign(tab, functions, { table: new Table(() => {}) });
  }

  /** Half the time, the other side is told nothing. */
  close(tab) {
    this.tabs.delete(tab);
    if (this.below(2)) for (const channel of tab.channels) channel.close();
  }

  reload(tab) {
    this.close(tab);
    return this.reopen(tab.browser, tab.session);
  }

  reopen(browser, session) {
    const tab = this.open(browser, session);
    if (tab.table.opening) tab.table.resume(tab.table.opening);
    return tab;
  }

  stopBroker() {
    this.brokerUp = false;
    for (const peer of this.peers.values()) peer.drop();
  }
}

class Emitter {
  handlers = [];

  constructor(world, tab) {
    Object.assign(this, { world, tab });
  }

  on(event, handler) {
    this.handlers.push([event, handler]);
  }

  emit(event, value) {
    for (const [name, handler] of this.handlers) if (name === event) handler(value);
  }

  /** After a random delay, but in order. */
  soon(action) {
    this.due = Math.max(this.due ?? 0, this.world.now + this.world.below(150)) + 1;
    this.world.later(this.tab, action, this.due - this.world.now);
  }
}

class Channel extends Emitter {
  send(message) {
    const { other } = this;
    const copy = JSON.parse(JSON.stringify(message));
    other.soon(() => this.world.tabs.has(this.tab) && other.open && other.emit("data", copy));
  }

  close() {
    for (const end of [this, this.other]) {
      end?.soon(() => {
        end.open = false;
        end.emit("close");
      });
    }
  }
}

/** As much of PeerJS as the game uses. */
function peerFor(world, tab) {
  return class extends Emitter {
    channels = [];

    constructor(id) {
      super(world, tab);
      this.id = id;
      this.reconnect();
    }

    reconnect() {
      this.disconnected = false;
      this.soon(() => {
        if (!world.brokerUp) return this.drop();
        world.peers.set(this.id, this);
        this.open = true;
        this.emit("open");
      });
    }

    drop() {
      [this.open, this.disconnected] = [false, true];
      world.peers.delete(this.id);
      this.soon(() => this.emit("error", { type: "network" }));
      this.soon(() => this.emit("disconnected"));
    }

    connect(id, { metadata }) {
      const host = world.peers.get(id);
      const [near, far] = [new Channel(world, tab), new Channel(world, host?.tab)];
      if (!host?.open || !world.tabs.has(host.tab)) return near;
      Object.assign(near, { other: far, open: true });
      Object.assign(far, { other: near, open: true, metadata });
      for (const owner of [this, tab]) owner.channels.push(near);
      for (const owner of [host, host.tab]) owner.channels.push(far);
      far.soon(() => host.emit("connection", far));
      far.soon(() => far.emit("open"));
      return near;
    }

    destroy() {
      [this.open, this.destroyed] = [false, true];
      for (const channel of this.channels) channel.close();
    }
  };
}
