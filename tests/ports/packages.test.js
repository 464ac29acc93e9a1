// What is in dist/ is fit to publish.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { arm, linux, packageOf, windows } from "./platforms.js";

const NOTICES = "share/doc/crownhead/NOTICES.txt";
const EVERYWHERE = [/Apache License/, /Unicode, Inc/, /Zstandard software/, /Niels Lohmann/];
const IN_THE_PROGRAM = [...EVERYWHERE, /CLI11/, /yhirose/, /Mozilla Public License/];

for (const [name, file, licences] of [
  ["Linux", join(linux.folder, NOTICES), [...IN_THE_PROGRAM, /Boost Software License/]],
  ["Arm", join(arm.folder, NOTICES), [...IN_THE_PROGRAM, /Boost Software License/]],
  ["Windows", join(windows.folder, "NOTICES.txt"), [...IN_THE_PROGRAM, /mingw-w64 project/i]],
  ["the web", "dist/web/NOTICES.txt", [...EVERYWHERE, /Emscripten authors/, /Rich Felker/]],
]) {
  test(`the package for ${name} has its libraries' licences`, () => {
    for (const words of licences) assert.ok(words.test(readFileSync(file, "utf8")), String(words));
  });
}

test("lintian finds no error in the .deb", () => {
  const { status, stdout } = spawnSync("lintian", ["--fail-on", "error", packageOf(".deb")]);
  assert.equal(status, 0, String(stdout));
});

test("the program and the engine need only Windows' own DLLs", () => {
  for (const file of ["crownhead.exe", "crownhead64.dll"]) {
    const imports = String(execFileSync("llvm-readobj", ["--coff-imports", join(windows.folder, file)]));
    const others = imports
      .match(/\S+\.dll$/gim)
      .filter((name) => !/^(api-ms-win-|(kernel|user|shell|advapi|ws2_)32|dbghelp|\/)/i.test(name));
    assert.deepEqual(others, []);
  }
});
