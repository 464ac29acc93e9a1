// Prints the speed of `bench` in Chromium as a ratio to that of ./run, for each of several pairs of runs.
//
//   ./package web
//   ./bazelw build --config=web --symlink_prefix=.build/web/bazel- //tools/wasm:bench
//   ./bazelw exec npm run wasm-speed

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { BENCH, filesFor } from "./wasm_bench.js";

const PAIRS = 11;
const HOST = `data:text/javascript,${encodeURIComponent(readFileSync("tools/wasm/host.js", "utf8"))}`;

// This runs in the browser.
async function prepare([host, wasm, files, game]) {
  const { Program } = await import(host);
  const module = await WebAssembly.compile(wasm);
  globalThis.bench = () => {
    const program = new Program(module);
    for (const [name, bytes] of files) program.keep(name, bytes);
    let answer;
    program.call(game, { onText: (text) => (answer = JSON.parse(text)) });
    return answer;
  };
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell",
});
for (const game of ["checkers", "flying", "super", "super-partners"]) {
  const page = await browser.newPage();
  await page.evaluate(prepare, [HOST, BENCH, filesFor(game), game]);
  const ratios = [];
  while (ratios.length < PAIRS) {
    const native = JSON.parse(execFileSync("./run", ["bench", "--game", game, "--threads", "1", "--json"]));
    const wasm = await page.evaluate(() => globalThis.bench());
    ratios.push((native.seconds / wasm.seconds).toFixed(2));
  }
  console.log(game, ...ratios.sort());
  await page.close();
}
await browser.close();
