// The program, serving its page.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export class Server {
  #process;
  #home;
  address;

  // After a stop, it comes back at the same address.
  async start() {
    const port = this.address ? new URL(this.address).port : "0";
    this.#home = mkdtempSync(join(tmpdir(), "crownhead-"));
    this.#process = spawn(
      process.env.CROWNHEAD ?? "./run",
      ["serve", "--port", port, "--threads", "1", "--tablebases", this.#home, "--json"],
      { stdio: ["ignore", "pipe", "inherit"] },
    );
    const [line] = await once(createInterface(this.#process.stdout), "line");
    this.address = JSON.parse(line).url;
  }

  async stop() {
    this.#process.kill("SIGINT");
    const [status] = await once(this.#process, "exit");
    rmSync(this.#home, { recursive: true });
    assert.equal(status, 0);
  }
}
