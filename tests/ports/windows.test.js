// The program does what a user of Windows expects, under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { freshFolder, linux, startWine, windows } from "./platforms.js";

const { dataFolder } = startWine();
const GAME = '[Event "Club night"] 1. 11-15 23-19 *\n';
const CTRL_C = "\x03";
const PATIENCE = { timeout: 120_000 };

// The program in a console of its own.
function inConsole(words, signal) {
  const line = `stty cols 100 rows 50; exec ${[...windows.command, ...words].join(" ")}`;
  const child = spawn("script", ["-qec", line, "/dev/null"], { env: windows.env, signal });
  const ended = once(child, "close");
  let screen = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (screen += text));
  return {
    type: (text) => child.stdin.write(text),
    async shows(pattern) {
      while (!pattern.test(screen)) await pause(20, null, { signal }).catch(() => assert.fail(screen));
      return screen.match(pattern);
    },
    status: async () => (await ended)[0],
  };
}

test("it has every command that Linux has", () =>
  assert.equal(windows.run(["--help"]), linux.run(["--help"])));

test("a file's name may be in any script", () => {
  const cwd = freshFolder("папка ");
  writeFileSync(join(cwd, "игра 棋.pdn"), GAME);
  windows.run(["review", "игра 棋.pdn", "--depth", "2", "--output", "обзор 棋.html"], { cwd });
  assert.match(readFileSync(join(cwd, "обзор 棋.html"), "utf8"), /Review of игра 棋\.pdn/);
  writeFileSync(join(cwd, "прогон.json"), windows.run(["bench", "--depth", "2", "--json"]));
  assert.equal(windows.ask(["bench", "--load", "прогон.json"], { cwd }).depth, 2);
  assert.match(windows.attempt(["convert", "нет.pdn"], { cwd }).stderr, /'нет\.pdn': No such file/);
});

test("a file is replaced whole, but never an input or one that is read-only", () => {
  const cwd = freshFolder();
  const review = (output) =>
    windows.attempt(["review", "a.pdn", "--depth", "2", "--output", output], { cwd });
  writeFileSync(join(cwd, "a.pdn"), GAME);
  writeFileSync(join(cwd, "b.pdn"), "old ".repeat(1000));
  assert.equal(review("b.pdn").status, 0);
  assert.doesNotMatch(readFileSync(join(cwd, "b.pdn"), "utf8"), /old/);
  assert.notEqual(review(".\\A.PDN").status, 0);
  assert.equal(readFileSync(join(cwd, "a.pdn"), "utf8"), GAME);
  chmodSync(join(cwd, "b.pdn"), 0o444);
  assert.match(review("b.pdn").stderr, /read-only/);
  assert.equal(review("NUL").status, 0);
  assert.deepEqual(readdirSync(cwd), ["a.pdn", "b.pdn"]);
});

test("a match runs another engine", () => {
  const hub = ["--first-hub", "crownhead.exe hub", "--patience", "60s"];
  const words = ["match", ...hub, "--depth", "2", "--time", "10s", "--games", "2", "--seed", "1"];
  const { games, first } = windows.ask(words, { cwd: windows.folder });
  assert.deepEqual([games, first.forfeits], [2, 0]);
});

test("a game in a console is saved in the data folder, and resumed", PATIENCE, async ({ signal }) => {
  const game = inConsole(["play", "--human", "both"], signal);
  await game.shows(/Black>/);
  game.type("11-15\r");
  await game.shows(/White>/);
  game.type("quit\r");
  assert.equal(await game.status(), 0);
  assert.equal(readdirSync(join(dataFolder, "games")).length, 1);
  assert.match(windows.run(["play", "--resume", "last", "--human", "both"]), /White>/);
});

test("the board has colour in a console, and none in a pipe", PATIENCE, async ({ signal }) => {
  const words = ["play", "--human", "both"];
  const game = inConsole(words, signal);
  await game.shows(/48;5;223m/);
  game.type("quit\r");
  assert.equal(await game.status(), 0);
  assert.doesNotMatch(windows.run(words), /48;5;/);
});

test("Ctrl-C ends an analysis with its result so far", PATIENCE, async ({ signal }) => {
  const analysis = inConsole(["analyze", "--infinite", "--threads", "1"], signal);
  await analysis.shows(/ 11-15 /);
  analysis.type(CTRL_C);
  await analysis.shows(/Best move: /);
  assert.equal(await analysis.status(), 0);
});

test("a busy port is not shared", PATIENCE, async ({ signal }) => {
  const server = windows.start(["serve", "--port", "0", "--json"], { signal });
  const { port } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);
  assert.match(windows.attempt(["serve", "--port", port]).stderr, /is in use/);
  server.kill();
  await once(server, "exit");
});

test("a double click opens the board in the browser", PATIENCE, async ({ signal }) => {
  const [browser, opened] = ["browser", "opened"].map((name) => join(windows.folder, name));
  writeFileSync(browser, `#!/bin/sh\necho "$1" >${opened}.new && mv ${opened}.new ${opened}\n`, {
    mode: 0o755,
  });
  const key = ["HKCU\\Software\\Wine\\WineBrowser", "/v", "Browsers", "/d", browser];
  execFileSync("wine", ["reg", "add", ...key], { env: windows.env });
  const window = inConsole([], signal);
  while (!existsSync(opened)) await pause(20, null, { signal });
  const address = readFileSync(opened, "utf8").trim();
  assert.match(await (await fetch(address)).text(), /<title>Crownhead/);
  const move = await fetch(`${address}api/move`, { method: "POST", body: '{"game":"checkers","level":5}' });
  assert.match(await move.text(), /"move":"\d+-\d+"/);
  window.type(CTRL_C);
  assert.equal(await window.status(), 0);
});
