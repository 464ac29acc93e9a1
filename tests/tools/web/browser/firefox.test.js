// The page in a second browser engine.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { server } from "./back_end.js";
import { PATIENCE_MS } from "./person.js";

let browser;

before(async () => {
  await server.start();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: true,
    timeout: 2 * PATIENCE_MS,
  });
});

after(async () => {
  await browser?.close();
  await server.stop();
});

for (const [title, hand] of [
  ["Checkers", "click"],
  ["Tic-tac-toe", "tap"],
]) {
  test(`Firefox: ${title} is played by ${hand}, reviewed and found again`, { timeout: 600_000 }, async () => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(PATIENCE_MS);
    const see = (selector) => page.waitForSelector(selector, { visible: true });
    const use = async (selector) => (await see(selector))[hand]();
    const textOf = async (selector) => (await see(selector)).evaluate(({ textContent }) => textContent);
    // The square to use next, once the board has changed since the last.
    const next = (last) => {
      if (document.querySelector("#status.over")) return { isOver: true };
      const held = document.querySelectorAll(".square.held").length;
      const stage = `${document.querySelectorAll("#moves button").length} ${held}`;
      const square = document.querySelector(held ? ".square.target" : ".square.movable")?.dataset.square;
      return square && stage !== last && { square, stage };
    };

    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.address);
    await use(`[aria-label="Play ${title}"]`);
    for (let now = {}; !now.isOver;) {
      if (now.square) await use(`[data-square="${now.square}"] rect`);
      now = await (await page.waitForFunction(next, { polling: 50 }, now.stage)).jsonValue();
    }
    const result = await textOf("#status.over");
    await use("#review-game");
    // Confirming the marks of a badly played game takes a busy machine minutes.
    await page.waitForSelector("#turning-point", { visible: true, timeout: 400_000 });
    await page.reload();
    await use('a[href="#my-games"]');
    assert.equal(await textOf("#items .outcome"), result);
    assert.match(await textOf("#items .quiet"), /reviewed/);
    await context.close();
    assert.deepEqual(errors, []);
  });
}
