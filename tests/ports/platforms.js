// The packages in dist/, unpacked, and a way to run each on this machine.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";

const scratch = mkdtempSync(join(tmpdir(), "crownhead-"));
// Without these Wine would offer to download them.
const WINE = { WINEPREFIX: join(scratch, "wine"), WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree,mshtml=" };
const SYSROOT = join(process.env.CROWNHEAD_PORTS, "arm/sysroot");

after(() => {
  spawnSync("wineserver", ["--kill"], { env: { ...process.env, ...WINE } });
  spawnSync("wineserver", ["--wait"], { env: { ...process.env, ...WINE } });
  rmSync(scratch, { recursive: true });
});

export const freshFolder = (name = "files") => mkdtempSync(join(scratch, name));
export const packageOf = (ending) =>
  resolve("dist", readdirSync("dist").find((name) => name.endsWith(ending)) ?? `no ${ending}`);

class Platform {
  constructor(name, ending, launcher, env = {}) {
    this.name = name;
    this.folder = join(scratch, name);
    this.env = { ...process.env, LC_ALL: "C.UTF-8", HOME: scratch, ...env };
    mkdirSync(this.folder);
    const isZip = ending.endsWith(".zip");
    const unpack = isZip ? ["jar", "-xf"] : ["tar", "--strip-components=1", "-xf"];
    execFileSync(unpack[0], [...unpack.slice(1), packageOf(ending)], { cwd: this.folder });
    this.command = [...launcher, join(this.folder, isZip ? "crownhead.exe" : "bin/crownhead")];
  }

  start(words, options = {}) {
    return spawn(this.command[0], [...this.command.slice(1), ...words], { env: this.env, ...options });
  }

  attempt(words, options = {}) {
    const [program, ...rest] = [...this.command, ...words];
    return spawnSync(program, rest, { env: this.env, encoding: "utf8", timeout: 900_000, ...options });
  }

  // The output of a command that must succeed.
  run(words, options) {
    const { status, stdout, stderr } = this.attempt(words, options);
    assert.equal(status, 0, stderr);
    return stdout;
  }

  // The last object of it.
  ask(words, options) {
    return JSON.parse(
      this.run([...words, "--json"], options)
        .trim()
        .split("\n")
        .at(-1),
    );
  }
}

export const linux = new Platform("Linux", "linux-x86_64.tar.gz", []);
export const arm = new Platform("Arm", "aarch64.tar.gz", ["qemu-aarch64", "-L", SYSROOT], {
  GCONV_PATH: join(SYSROOT, "usr/lib64/gconv"),
});
export const windows = new Platform("Windows", ".zip", ["wine"], WINE);

// Wine's own programs outlive the first to need them, and would hold its pipes open.
export function startWine() {
  mkdirSync(WINE.WINEPREFIX);
  execFileSync("wineserver", ["--persistent"], { env: windows.env, stdio: "ignore" });
  execFileSync("wine", ["wineboot"], { env: windows.env, stdio: "ignore" });
  const users = join(WINE.WINEPREFIX, "drive_c/users");
  const user = readdirSync(users).find((name) => name !== "Public");
  return { dataFolder: join(users, user, "AppData/Local/Crownhead") };
}
