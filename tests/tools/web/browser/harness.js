// Starts a back end and Chromium for a file of tests.

import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { chromium } from "playwright-core";
import { server } from "./back_end.js";
import { PATIENCE_MS, Person } from "./person.js";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
let browser;

before(async () => {
  await server.start();
  browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell",
    args: ["--disable-gpu", "--disable-quic"],
  });
});

after(async () => {
  await browser?.close();
  await server.stop();
});

// A test in a fresh profile. It fails on any error in the console but those that it expects, and on
// any request that leaves the server.
export function scenario(name, steps, { expected = /^$/, skip = false, ...options } = {}) {
  test(name, { skip, timeout: 600_000 }, async () => {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const errors = [];
    context.on(
      "console",
      (message) =>
        message.type() === "error" && !expected.test(message.text()) && errors.push(message.text()),
    );
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on(
      "request",
      (request) => request.url().includes(new URL(server.address).origin) || errors.push(request.url()),
    );
    try {
      await steps(new Person(await context.newPage(), server.address, options.hasTouch), context);
    } finally {
      await context.close();
      assert.deepEqual(errors, []);
    }
  });
}
