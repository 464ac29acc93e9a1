// Every game is played from the first screen to its result, and found again.

import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

// Without the computer's pause before each move.
const hurry = (context) =>
  context.addInitScript(() => {
    const { setTimeout: wait } = window;
    window.setTimeout = (action, delay) => wait(action, delay < 500 ? 0 : delay);
  });

async function findsAgain(me, result) {
  assert.match(result, /wins?\b|Draw/);
  await me.page.reload();
  await me.sees("#status", result);
  await me.hasGames(new RegExp(result));
}

for (const [title, level, options] of [
  ["Checkers", 4, PHONE],
  ["Checkers with flying kings", 4, {}],
  ["Super Checkers", 4, {}],
  ["Super Checkers with partners", 4, PHONE],
  ["Tic-tac-toe", 10, PHONE],
  ["Sliding tic-tac-toe", 10, {}],
  ["Pool checkers", 4, {}],
  ["Russian draughts", 4, PHONE],
  ["Brazilian draughts", 4, {}],
]) {
  scenario(
    `${title}, by ${options.hasTouch ? "touch" : "mouse"}`,
    async (me, context) => {
      await hurry(context);
      await me.starts(title, { level });
      await findsAgain(me, await me.playsToTheEnd());
    },
    options,
  );
}

scenario("Checkers, by keyboard, with every move announced", async (me, context) => {
  await hurry(context);
  await me.arrives();
  const focus = () => me.page.evaluate(() => document.activeElement.getAttribute("aria-label") ?? "");
  while ((await focus()) !== "Play Checkers") await me.key("Tab");
  await me.key("Enter");
  await me.sees("#status", "Your move");
  assert.match(await focus(), /^\d+, /);
  const announced = await me.page.evaluateHandle(() => {
    const texts = [];
    new MutationObserver((records) =>
      texts.push(...records.flatMap(({ addedNodes }) => [...addedNodes].map((node) => node.textContent))),
    ).observe(document.getElementById("announcer"), { childList: true });
    return texts;
  });

  const result = await me.playsToTheEnd(async (square) => {
    const wayTo = (name) => {
      const [from, to] = [document.activeElement, document.querySelector(`[data-square="${name}"]`)].map(
        ({ firstChild }) => firstChild.getBBox(),
      );
      if (from.y !== to.y) return to.y > from.y ? "ArrowDown" : "ArrowUp";
      return from.x !== to.x && (to.x > from.x ? "ArrowRight" : "ArrowLeft");
    };
    for (let key; (key = await me.page.evaluate(wayTo, square));) await me.key(key);
    await me.key("Enter");
  });
  const texts = await announced.jsonValue();
  for (const move of await me.page.locator("#moves button span:last-child").allTextContents())
    assert.ok(
      texts.some((text) => text.includes(move)),
      move,
    );
  assert.equal(texts.at(-1), result);
  await findsAgain(me, result);
});
