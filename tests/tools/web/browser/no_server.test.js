// What only the page with no server does: it loads little, works offline, and updates itself.

import assert from "node:assert/strict";
import { afterEach } from "node:test";
import { isStatic, server } from "./back_end.js";
import { PHONE, scenario } from "./harness.js";

const ON_A_PHONE = { ...PHONE, skip: !isStatic && "the program serves this page" };
const NO_CONNECTION = { ...ON_A_PHONE, expected: /ERR_CONNECTION|ERR_FAILED|404|fetching the script/ };
// The engine, the book, and five games' weights and tables.
const DOWNLOADS = 16;
const ENDING = { position: "W:WK23,K27:B12,K28" };

const { edit } = server;
afterEach(() => Object.assign(server, { edit }));

async function isKept(me) {
  const downloads = async () => {
    const kept = await (await caches.open((await caches.keys())[0] ?? "none")).keys();
    return navigator.serviceWorker.controller && kept.filter(({ url }) => url.endsWith(".bin")).length;
  };
  while ((await me.page.evaluate(downloads)) !== DOWNLOADS) await me.page.waitForTimeout(100);
}

async function offline(steps) {
  await server.stop();
  await steps().finally(() => server.start());
}

scenario(
  "under 1 MB comes before the computer's first move",
  async (me, context) => {
    server.bytesSent = 0;
    // The other downloads never come, and a wait for them would never be given up.
    await context.addInitScript(() => {
      const { setTimeout: wait } = window;
      window.setTimeout = (action, delay) => (delay >= 10_000 ? 0 : wait(action, delay));
    });
    server.edit = (name, file) =>
      /tables|book|flying|super|pool|russian|brazilian/.test(name) ? new Promise(() => {}) : file;
    await me.starts("Checkers", { level: 5 });
    await me.plays("11-15");
    await me.seesPlies(2);
    assert.ok(server.bytesSent > 500_000 && server.bytesSent < 1_000_000, `${server.bytesSent} bytes`);
  },
  ON_A_PHONE,
);

scenario(
  "after one visit every game and the tables work offline",
  async (me) => {
    await me.starts("Tic-tac-toe");
    await me.click("b2");
    await me.seesPlies(2);
    await isKept(me);
    await offline(async () => {
      await me.page.reload();
      await me.seesPlies(2);
      await me.starts("Checkers with flying kings", { level: 6 });
      await me.plays("11-15");
      await me.seesPlies(2);
      await me.visits(ENDING);
      await me.sees("#lines", "wins in 29 moves");
    });
  },
  NO_CONNECTION,
);

scenario(
  "it can be installed",
  async (me, context) => {
    await me.arrives();
    const tools = await context.newCDPSession(me.page);
    const { errors, data } = await tools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    // The headless shell would install anything, so these are the full browser's conditions.
    const { name, display, start_url: start, icons } = JSON.parse(data);
    assert.deepEqual(
      [name, display, new URL(start, server.address).href],
      ["Crownhead", "standalone", server.address],
    );
    for (const side of [192, 512]) {
      const { src } = icons.find(({ sizes }) => sizes === `${side}x${side}`);
      const png = new DataView(await (await fetch(server.address + src)).arrayBuffer());
      assert.deepEqual([png.getUint32(16), png.getUint32(20)], [side, side]);
    }
  },
  ON_A_PHONE,
);

scenario(
  "an update is offered, and keeps the game and My games",
  async (me) => {
    await me.starts("Checkers", { white: "person" });
    await me.plays("11-15", "23-19");
    await me.page.waitForFunction(() => navigator.serviceWorker.controller);
    server.edit = (name, file) =>
      name.endsWith(".bin") || name.endsWith(".png")
        ? file
        : String(file)
            .replace(/version:"\w+"/, 'version:"next"')
            .replace("<body", "<body data-next");
    await me.page.reload();
    await me.sees("#update", "A new version is ready");
    await me.seesNo("body[data-next]");
    await me.press("Update");
    await me.sees("body[data-next]");
    await offline(async () => {
      await me.page.reload();
      await me.sees("body[data-next]");
      await me.isAt("23-19");
      await me.plays("8-11");
      await me.hasGames(/Checkers/);
    });
  },
  NO_CONNECTION,
);

scenario(
  "an engine that fails to arrive is asked for again",
  async (me) => {
    server.edit = (name, file) => (name.startsWith("engine") ? assert.fail() : file);
    await me.page.goto(server.address);
    await me.sees("#away", "could not be downloaded");
    server.edit = edit;
    await me.press("Play Checkers");
    await me.sees("#status", "Your move");
  },
  NO_CONNECTION,
);

scenario(
  "a search that is left really stops, so that later ones find a worker",
  async (me) => {
    await me.visits({ game: "super" });
    await me.plays("d3-e4");
    // There are two workers, and each analysis would go on for minutes.
    for (const key of ["Home", "End", "Home", "End"]) {
      await me.key(key);
      await me.sees("#engine-state", /depth \d+/);
    }
    await me.visits(ENDING);
    await me.sees("#lines", "wins in 29 moves");
  },
  ON_A_PHONE,
);
