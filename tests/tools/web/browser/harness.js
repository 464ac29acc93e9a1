// Starts the program and a browser, and gives tests a person's hands.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";

let server;
let browser;
let home;
export let address;

before(async () => {
  home = mkdtempSync(join(tmpdir(), "crownhead-"));
  server = spawn(
    process.env.CROWNHEAD ?? "./run",
    ["serve", "--port", "0", "--threads", "1", "--tablebases", home, "--json"],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  const [line] = await once(createInterface(server.stdout), "line");
  address = JSON.parse(line).url;
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  server.kill("SIGINT");
  const [status] = await once(server, "exit");
  rmSync(home, { recursive: true });
  assert.equal(status, 0);
});

export class Person {
  constructor(page) {
    this.page = page;
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  async press(name) {
    await this.page.getByRole("button", { name, exact: true }).locator("visible=true").last().click();
  }

  async click(...squares) {
    for (const name of squares) await this.square(name).click();
  }

  async drag(from, to) {
    await this.square(from).hover();
    await this.page.mouse.down();
    await this.square(to).hover();
    await this.page.mouse.up();
  }

  async sees(selector, text) {
    await this.page.locator(selector).filter({ hasText: text }).first().waitFor();
  }

  async seesOn(square, words) {
    await this.page.locator(`[data-square="${square}"][aria-label*="${words}"]`).waitFor();
  }

  async isAt(move) {
    await this.sees('#moves [aria-current="true"]', move);
  }

  async starts(title, seats = {}, level = 1) {
    await this.page.locator("#new-variant").selectOption({ label: title });
    for (const [name, who] of Object.entries(seats))
      await this.page.locator(`#new-seats [name=${name}]`).selectOption(who);
    await this.page.locator("#new-level").selectOption(String(level));
    await this.press("Start");
    await this.sees(
      "#seats",
      Object.values(seats).includes("Person") && !Object.values(seats).includes("Computer")
        ? "person"
        : `level ${level}`,
    );
    await this.sees("#game-title", title);
  }

  async visits(link) {
    await this.page.goto(`${address}#${new URLSearchParams(link)}`);
    await this.page.locator('body[data-mode="analyse"]').waitFor();
  }

  async pastes(text) {
    await this.press("Open…");
    await this.page.locator("#pasted").fill(text);
    await this.press("Open");
  }

  async downloads() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download PDN")]);
    return (await (await download.createReadStream()).toArray()).join("");
  }

  // Clicks the first piece that can move, and the first square that is offered, to the turn's end.
  async makesAnyMove() {
    const count = await this.page.locator("#moves button").count();
    await this.page.locator(".square.movable").first().click();
    const played = this.page.locator("#moves button").nth(count);
    const target = this.page.locator(".square.target").first();
    for (let legs = 1; ; ++legs) {
      await played
        .or(this.page.locator(".square.held").nth(legs - 1))
        .first()
        .waitFor();
      if (await played.count()) return;
      await target.click();
    }
  }
}

// A test in a fresh profile. It fails on any error in the console but those that it expects, and on
// any request that leaves the server.
export function scenario(name, steps, { expected = /^$/, ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(30_000);
    const errors = [];
    context.on(
      "console",
      (message) =>
        message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()),
    );
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on(
      "request",
      (request) => request.url().includes(address.slice(0, -1)) || errors.push(request.url()),
    );
    try {
      await steps(new Person(await context.newPage()), context);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}
