// Every platform searches alike, and reads what the others write.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { arm, freshFolder, linux, startWine, windows } from "./platforms.js";
import { wasmBench } from "./wasm_bench.js";

before(startWine);

for (const line of readFileSync(".ci/signatures", "utf8").trim().split("\n")) {
  const [game, signature] = line.split(" ");
  test(`WebAssembly has the signature of ${game}`, () => assert.equal(wasmBench(game).nodes, +signature));
  for (const platform of [linux, windows, arm]) {
    test(`${platform.name} has the signature of ${game}`, () =>
      assert.equal(platform.ask(["bench", "--game", game]).signature, +signature));
  }
}

for (const port of [windows, arm]) {
  test(`tables that ${port.name} builds pass on Linux, and the other way`, () => {
    for (const [writer, reader] of [
      [port, linux],
      [linux, port],
    ]) {
      const cwd = freshFolder();
      const flags = ["--pieces", "3", "--tablebases", "таблицы 棋", "--threads", "2"];
      writer.run(["tablebase", "build", ...flags], { cwd });
      assert.ok(readdirSync(join(cwd, "таблицы 棋")).includes("checkers-2k-1k.wdl"));
      reader.run(["tablebase", "verify", ...flags], { cwd });
    }
  });

  test(`weights that ${port.name} fits give the same search on Linux`, () => {
    const cwd = freshFolder();
    const common = ["--game", "checkers", "--log", "игры.log", "--seed", "1"];
    port.run(["selfplay", ...common, "--games", "40", "--nodes", "50"], { cwd });
    port.run(["fit", ...common, "--out", "сеть.weights", "--epochs", "1"], { cwd });
    const bench = ["bench", "--depth", "6", "--weights", "сеть.weights"];
    assert.equal(port.ask(bench, { cwd }).signature, linux.ask(bench, { cwd }).signature);
  });

  test(`a game goes from ${port.name} to Linux and back`, () => {
    const cwd = freshFolder();
    const play = ["play", "--human", "both"];
    port.run([...play, "--save", "partie é.pdn"], { cwd, input: "11-15\r\n" });
    linux.run([...play, "--resume", "partie é.pdn"], { cwd, input: "23-19\n" });
    port.run([...play, "--resume", "partie é.pdn"], { cwd, input: "8-11\n" });
    assert.deepEqual(linux.ask(["convert", "partie é.pdn"], { cwd }).moves, ["11-15", "23-19", "8-11"]);
    assert.deepEqual(readdirSync(cwd), ["partie é.pdn"]);
  });

  test(`${port.name} reads each encoding as Linux does`, () => {
    const cwd = freshFolder();
    const game = (name) => `[Event "${name}"] 1. 11-15 *\n`;
    for (const [event, bytes, ...flags] of [
      ["Шашки", Buffer.from(`\ufeff${game("Шашки")}`, "utf16le")],
      ["Café", Buffer.from(game("Café"), "latin1")],
      ["Шаш", Buffer.from(game("\xd8\xe0\xf8"), "latin1"), "--encoding", "windows-1251"],
      ["棋", Buffer.from(game("\x8a\xfb"), "latin1"), "--encoding", "shift_jis"],
    ]) {
      writeFileSync(join(cwd, "game.pdn"), bytes);
      assert.equal(port.ask(["convert", "game.pdn", ...flags], { cwd }).tags.Event, event);
    }
  });
}
