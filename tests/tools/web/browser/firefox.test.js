// The page in a second browser engine.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import puppeteer from "puppeteer-core";
import { Server } from "./server.js";

const server = new Server();
let browser;

before(async () => {
  await server.start();
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
    headless: true,
    timeout: 120_000,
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
    page.setDefaultTimeout(120_000);
    const see = (selector) => page.waitForSelector(selector, { visible: true });
    const use = async (selector) => (await see(selector))[hand]();
    const textOf = async (selector) => (await see(selector)).evaluate(({ textContent }) => textContent);
    // Changes with each piece that is picked up, each leg and each move.
    const look = () =>
      `${document.querySelectorAll("#moves button, .square.held").length} ${document.querySelector('[aria-label*=", selected"]')?.dataset.square}`;

    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(server.address);
    await use(`[aria-label="Play ${title}"]`);
    for (;;) {
      await see(".square.target, #board:not(:has(.held)) .movable, #status.over");
      if (await page.$("#status.over")) break;
      const last = await page.evaluate(look);
      await use((await page.$(".square.target")) ? ".square.target" : ".square.movable");
      await page.waitForFunction(`(${look})() !== ${JSON.stringify(last)}`);
    }
    const result = await textOf("#status.over");
    await use("#review-game");
    await see("#turning-point");
    await page.reload();
    await use('a[href="#my-games"]');
    assert.equal(await textOf("#items .outcome"), result);
    assert.match(await textOf("#items .quiet"), /reviewed/);
    await context.close();
    assert.deepEqual(errors, []);
  });
}
