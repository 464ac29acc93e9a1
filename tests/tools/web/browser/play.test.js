import assert from "node:assert/strict";
import { address, Person, scenario } from "./harness.js";

for (const title of [
  "Checkers",
  "Checkers with flying kings",
  "Super Checkers",
  "Super Checkers with partners",
]) {
  scenario(`${title} is played by clicking, and the computer answers`, async (me) => {
    await me.page.goto(address);
    await me.starts(title);
    for (let round = 0; round < 3; ++round) {
      await me.sees("#status", "Your move");
      await me.makesAnyMove();
    }
    await me.sees("#status", "Your move");
    assert.equal(await me.page.locator("#moves button").count(), title.startsWith("Super") ? 12 : 6);
  });
}

scenario("tic-tac-toe is played to its end, and the top level does not lose", async (me) => {
  await me.page.goto(address);
  await me.starts("Tic-tac-toe", {}, 10);
  const status = me.page.locator("#status");
  do {
    await me.makesAnyMove();
    await me.sees("#status", /Your move|wins|Draw/);
  } while ((await status.textContent()).includes("Your move"));
  assert.match(await status.textContent(), /^O wins|^Draw/);
  await me.press("Play again");
  await me.sees("#status", "Your move");
});

scenario("two people finish sliding tic-tac-toe, by dragging too", async (me) => {
  await me.page.goto(address);
  await me.starts("Sliding tic-tac-toe (adjacent: orthogonal)", { x: "Person", o: "Person" });
  await me.click("a1", "a3", "b1", "b3", "c2", "a2");
  await me.isAt("a2");
  await me.click("b1", "c3");
  await me.sees("#message", "not adjacent");
  await me.drag("c2", "c1");
  await me.sees("#status", "X wins: three in a row");
  assert.match(await me.downloads(), /\[Result "1-0"\][^]*4\. c2-c1/);
});

scenario("a capture is pointed out, and a multiple jump goes leg by leg", async (me) => {
  await me.visits({ position: "B:W6,14,15,23,32:B1,4" });
  await me.seesOn("1", "must capture");
  await me.click("4");
  await me.sees("#message", "You must capture, with the piece on 1");
  await me.click("1", "10");
  await me.seesOn("17", "legal target");
  await me.seesOn("19", "legal target");
  assert.ok(await me.page.locator("#end-turn").isDisabled());
  await me.page.keyboard.press("Escape");
  await me.seesOn("1", "black man");
  await me.click("1", "10", "19", "26");
  await me.isAt("1x10x19x26");
  await me.seesOn("23", "empty");
});

scenario("a flying king is dragged across the board", async (me) => {
  await me.visits({ game: "flying", position: "B:W18,32:BK4" });
  await me.drag("4", "29");
  await me.isAt("4x29");
});

scenario("a Queen moves twice, or stops after once", async (me) => {
  await me.visits({ game: "super", position: "red:red=QLf5:white=a4:blue=k14:black=n11" });
  await me.seesOn("f5", "Queen crowned on the left");
  await me.click("f5", "g6");
  await me.sees("#message", "end your turn here");
  await me.click("h5");
  await me.isAt("f5-g");
  await me.seesOn("h5", "red Queen");
  await me.page.keyboard.press("ArrowLeft");
  await me.seesOn("f5", "red Queen");
  await me.click("f5", "e6");
  await me.press("End turn here");
  await me.isAt("f5-e6");
});

scenario("a man hops over its partner, who stays", async (me) => {
  await me.visits({ game: "super-partners", position: "red:red=f3:white=a4:blue=g4:black=n11" });
  await me.click("f3", "h5");
  await me.isAt("f3^h5");
  await me.seesOn("g4", "blue man");
});

scenario(
  "a move is shown a leg at a time",
  async (me) => {
    await me.visits({ position: "B:W6,15,23,32:B1,4", moves: "1x26" });
    await me.page.keyboard.press("ArrowLeft");
    await me.seesOn("1", "black man");
    await me.page.evaluate(() => {
      window.counts = new Set();
      new MutationObserver(() => window.counts.add(document.querySelectorAll(".taken").length)).observe(
        document.body,
        { attributes: true, subtree: true },
      );
    });
    await me.page.keyboard.press("ArrowRight");
    await me.seesOn("26", "black man");
    assert.deepEqual(
      (await me.page.evaluate(() => [...window.counts])).filter((count) => count === 1 || count === 2),
      [1, 2],
    );
  },
  { reducedMotion: "no-preference" },
);

scenario("hint, undo, turning the board and resigning survive a reload", async (me) => {
  await me.page.goto(address);
  await me.starts("Checkers");
  const top = async (square) => (await me.square(square).boundingBox()).y;
  assert.ok((await top("1")) > (await top("32")));
  await me.press("Hint");
  await me.page.locator(".arrow.best").waitFor({ state: "attached" });
  await me.click("11", "15");
  await me.page.locator("#moves button").nth(1).waitFor();
  await me.press("Undo");
  await me.seesOn("11", "black man");
  await me.drag("9", "14");
  await me.page.locator("#moves button").nth(1).waitFor();
  await me.press("Turn board");
  await me.press("Resign");
  await me.page.reload();
  await me.sees("#status", "White wins: Black resigned");
  await me.sees("#moves", "9-14");
  assert.ok((await top("1")) < (await top("32")));
  assert.match(await me.downloads(), /\[Black "Player"\][^]*\[Result "0-1"\]/);
});

scenario("the keyboard alone makes moves", async (me) => {
  await me.visits({ game: "tictactoe" });
  await me.square("a3").focus();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await me.page.keyboard.press(key);
  await me.isAt("b2");
  await me.page.locator("#typed-move").fill("b2");
  await me.page.keyboard.press("Enter");
  await me.sees("#message", "b2 is taken");
  await me.page.locator("#typed-move").fill("1");
  await me.page.keyboard.press("Enter");
  await me.isAt("a3");
});

scenario(
  "a phone has the whole board, and takes taps",
  async (me) => {
    await me.page.goto(address);
    await me.starts("Super Checkers");
    assert.ok(await me.page.evaluate(() => document.documentElement.scrollWidth <= 360));
    for (const square of ["d3", "e4"]) await me.square(square).tap();
    await me.sees("#moves", "d3-e4");
  },
  { viewport: { width: 360, height: 740 }, hasTouch: true, colorScheme: "dark" },
);

scenario("each tab keeps its own game", async (me, context) => {
  await me.visits({ moves: "11-15" });
  const other = new Person(await context.newPage());
  await other.visits({ game: "tictactoe", moves: "b2" });
  await other.click("a1");
  await other.isAt("a1");
  await me.page.reload();
  await me.isAt("11-15");
});
