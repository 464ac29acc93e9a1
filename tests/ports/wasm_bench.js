// `bench` in WebAssembly. Run as a program, it sets the speed beside that of ./run, from the project's root:
//
//   ./bazelw build --config=web --symlink_prefix=.build/web/bazel- //tools/wasm:bench
//   ./bazelw exec npm run wasm-speed

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Program } from "../../tools/wasm/host.js";
import { filesOf } from "../../tools/web/static/pack.js";

export function wasmBench(game) {
  const program = new Program(
    new WebAssembly.Module(readFileSync(".build/web/bazel-bin/tools/wasm/bench.wasm")),
  );
  for (const pack of readdirSync("dist/web").filter((name) => name.startsWith(`${game}.`)))
    for (const [name, bytes] of filesOf(gunzipSync(readFileSync(`dist/web/${pack}`))))
      program.keep(name, bytes);
  let answer;
  program.call(game, { onText: (text) => (answer = JSON.parse(text)) });
  return answer;
}

if (process.argv[1] === import.meta.filename) {
  for (const game of ["checkers", "flying", "super", "super-partners"]) {
    const native = () =>
      JSON.parse(execFileSync("./run", ["bench", "--game", game, "--threads", "1", "--json"]));
    const ratios = Array.from({ length: 9 }, () => native().seconds / wasmBench(game).seconds).sort();
    console.log(game, ratios.map((ratio) => ratio.toFixed(2)).join(" "));
  }
}
