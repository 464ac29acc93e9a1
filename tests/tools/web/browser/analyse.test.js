import assert from "node:assert/strict";
import { address, scenario } from "./harness.js";

const FILE = `[Event "First"]
[Black "<img src=x onerror=alert(1)>"]
[White "Zoë"]
1. 11-15 {<b>bold</b>} 23-19 (22-18 15x22) 2. 8-11 *

[Event "Second"]
1. 11-15 12-16 *

[Event "Third"]
[FEN "W:WK23,K27:B12,K28"]
[Result "1/2-1/2"]
1. 27-24 28x19x26 *
`;

scenario("analysis deepens, with a bar, lines and arrows", async (me) => {
  await me.visits({ game: "super", moves: "d3-e4" });
  await me.sees("#engine-state", /depth \d+/);
  assert.equal(await me.page.locator("#bar > div").count(), 4);
  assert.equal(await me.page.locator(".arrow").count(), 3);
  await me.page.locator("#lines button").first().click();
  await me.sees("#status", "Blue to move");
});

scenario("proved results say how far off they are", async (me) => {
  await me.visits({ position: "W:WK23,K27:B12,K28" });
  await me.sees("#lines", "wins in 57");
  await me.visits({ game: "tictactoe", moves: "b2 b1" });
  await me.sees('.value[data-move="a1"]', "wins in 5");
  assert.equal(await me.page.locator(".value").count(), 7);
});

scenario("a file is read again in the encoding that is chosen", async (me) => {
  await me.visits({ game: "checkers" });
  await me.press("Open…");
  await me.page.locator("#file").setInputFiles({
    name: "club.pdn",
    mimeType: "text/plain",
    buffer: Buffer.from('[Event "\xca\xeb\xf3\xe1"] 9-14 * 11-15 *', "latin1"),
  });
  await me.sees("#games", "Êëóá");
  await me.page.locator("#encoding").selectOption("windows-1251");
  await me.sees("#games", "Клуб");
});

scenario("a file's game is picked and walked, and its text stays text", async (me) => {
  await me.visits({ game: "checkers" });
  await me.press("Open…");
  await me.page.locator("#file").setInputFiles({
    name: "games.pdn",
    mimeType: "text/plain",
    buffer: Buffer.from(`\ufeff${FILE}`, "utf16le"),
  });
  await me.sees("#games button:disabled", "12-16");
  await me.page.locator("#filter").fill("zoë");
  await me.page.locator("#games button").click();
  await me.sees("#seats", "<img src=x onerror=alert(1)>");
  await me.sees("#moves .comment", "<b>bold</b>");
  for (const [key, move] of [
    ["ArrowRight", "11-15"],
    ["ArrowRight", "23-19"],
    ["ArrowDown", "22-18"],
    ["End", "15x22"],
  ]) {
    await me.page.keyboard.press(key);
    await me.isAt(move);
  }
  await me.click("25", "18");
  await me.isAt("25x18");
  await me.page.reload();
  await me.isAt("25x18");
  assert.match(
    await me.downloads(),
    /Zoë[^]*1\. 11-15 \{<b>bold<\/b>\} 23-19 \(1\.\.\. 22-18 2\. 15x22 25x18\) 2\. 8-11 \*/,
  );
});

scenario("a review marks the mistake, and its graph leads there", async (me) => {
  await me.visits({ game: "checkers" });
  await me.pastes(FILE);
  await me.page.locator("#games button").last().click();
  await me.sees("#game-title", "Third");
  await me.press("Review");
  await me.sees("#turning-point", "The result changed at White's 1. 27-24?? (the tables prove it)");
  await me.sees("#moves .blunder", "27-24??");
  await me.page.locator("#graph .blunder").click();
  await me.isAt("27-24??");
  await me.sees("#verdict", "turns a win into a loss");
  await me.sees("#moves .variation", "1. ");
  assert.match(await me.downloads(), /\[Result "1\/2-1\/2"\][^]*27-24\?\?\s\{Blunder/);
});

scenario(
  "a position is set up, refused if it is wrong, and comes back by its link",
  async (me, context) => {
    await me.visits({ game: "tictactoe" });
    await me.press("Set up");
    await me.click("a1", "b2");
    await me.press("Analyse this");
    await me.sees("#message", "Wrong piece counts");

    await me.pastes("b:w21,k30:b1-2");
    await me.seesOn("30", "white king");
    await me.press("Set up");
    await me.press("Black king");
    await me.click("14");
    await me.drag("21", "22");
    await me.page.locator("#edit-mover").selectOption("white");
    await me.page.reload();
    await me.press("Analyse this");
    await me.sees("#status", "White to move");
    await me.press("Link…");
    assert.equal(await me.page.locator("#position-text").inputValue(), "W:W22,K30:B1,2,K14");
    const page = await (await context.browser().newContext()).newPage();
    await page.goto(await me.page.locator("#link").inputValue());
    await page.locator('[data-square="14"][aria-label*="black king"]').waitFor();
    await page.context().close();
  },
  { expected: /status of 400/ },
);

scenario(
  "a bad link or paste says why, and loses nothing",
  async (me) => {
    await me.visits({ moves: "11-15" });
    await me.page.goto("about:blank");
    await me.page.goto(`${address}#position=B:W33:B1`);
    await me.sees("#message", "33");
    await me.isAt("11-15");
    await me.pastes("B:W21,21:B1");
    await me.sees("#open-problem", "twice");
  },
  { expected: /status of 400/ },
);
