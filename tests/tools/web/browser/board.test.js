// Making moves on the board, and what it shows.

import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

const four = (red, white = "a4", blue = "k14") => `red:red=${red}:white=${white}:blue=${blue}:black=n11`;

scenario("a capture is pointed out, and a multiple jump goes leg by leg", async (me) => {
  await me.visits({ position: "B:W6,14,15,23,32:B1,4" });
  await me.seesOn("1", "must capture");
  await me.click("4");
  await me.sees("#message", "You must capture, with the piece on 1");
  await me.click("1", "10");
  await me.seesOn("17", "legal target");
  await me.seesOn("19", "legal target");
  assert.ok(await me.page.locator("#end-turn").isDisabled());
  await me.key("Escape");
  await me.seesOn("1", "Black man");
  await me.plays("1x10x19x26");
  await me.seesOn("23", "empty");
});

scenario("a click asks the engine nothing, and a move redraws only its piece", async (me, context) => {
  await me.starts("Checkers", { white: "person" });
  const asked = [];
  context.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  await me.click("9", "11");
  await me.seesOn("16", "legal target");
  assert.deepEqual(asked, []);
  const pieces = await me.page.evaluateHandle(() => [...document.querySelectorAll("#board .piece")]);
  await me.click("15");
  await me.isAt("11-15");
  assert.equal(await pieces.evaluate((all) => all.filter(({ isConnected }) => isConnected).length), 24);
});

scenario("a flying king is dragged across the board", async (me) => {
  await me.visits({ game: "flying", position: "B:W18,32:BK4" });
  await me.drag("4", "29");
  await me.isAt("4x29");
});

scenario("a Queen shows its goal and its actions, and may stop early", async (me) => {
  await me.visits({ game: "super", position: four("QLf5") });
  await me.seesOn("f5", "Queen crowned on the left");
  await me.click("f5");
  await me.sees(
    "#message",
    "This Queen has 2 actions left. The gold row on the right makes it a Super Checker.",
  );
  await me.seesOn("n7", "crowns it");
  await me.click("g6");
  await me.sees("#message", "1 action left");
  await me.click("h5");
  await me.seesOn("h5", "Red Queen");
  await me.isAt("f5-g");
  await me.key("ArrowLeft");
  await me.seesOn("f5", "Red Queen");
  await me.click("f5", "e6");
  await me.press("End turn here");
  await me.isAt("f5-e6");
});

scenario("a promotion is explained, and the others' turns stay on the board", async (me) => {
  await me.takesOver({ game: "super", position: four("f13") }, { level: 1 });
  await me.click("f13", "g14");
  await me.seesPlies(4);
  await me.sees("#message", /King/);
  for (const player of ["white", "blue", "black"])
    assert.equal(await me.page.locator(`#board .trail.owner-${player}`).count(), 1);
});

scenario("four players and four ranks all differ in shape", async (me) => {
  await me.visits({ game: "super", position: four("f3,Kg6,QLh7,Sj9") });
  const shapes = await me.page
    .locator("#board .piece")
    .evaluateAll((pieces) => pieces.map((piece) => piece.innerHTML.replaceAll(/rotate\(\d+\)/g, "")));
  assert.equal(new Set(shapes).size, 7);
});

scenario("a man hops over its partner, who stays", async (me) => {
  await me.visits({ game: "super-partners", position: four("f3", "a4", "g4") });
  await me.plays("f3^h5");
  await me.seesOn("g4", "Blue man");
});

scenario(
  "a move is shown a leg at a time",
  async (me) => {
    await me.visits({ position: "B:W6,15,23,32:B1,4", moves: "1x26" });
    await me.key("ArrowLeft");
    await me.seesOn("1", "Black man");
    const counts = await me.page.evaluateHandle(() => {
      const seen = new Set();
      new MutationObserver(() => seen.add(document.querySelectorAll(".taken").length)).observe(
        document.body,
        { attributes: true, subtree: true },
      );
      return seen;
    });
    await me.key("ArrowRight");
    await me.seesOn("26", "Black man");
    assert.deepEqual(await counts.evaluate((seen) => [...seen].filter((n) => n === 1 || n === 2)), [1, 2]);
  },
  { reducedMotion: "no-preference" },
);

scenario("a move sounds unless it is muted, and that and the theme are remembered", async (me, context) => {
  await context.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => ++window.tones;
    OscillatorNode.prototype.stop = () => {};
  });
  const tones = () => me.page.evaluate(() => window.tones);
  await me.starts("Checkers", { white: "person" });
  await me.plays("11-15");
  assert.ok((await tones()) > 0);
  await me.press("Sound");
  await me.press("Dark");
  await me.page.reload();
  await me.isAt("11-15");
  await me.plays("23-19");
  assert.equal(await tones(), 0);
  await me.sees('html[data-theme="dark"]');
});

scenario("a move is typed, and the board is read out", async (me) => {
  await me.visits({ game: "tictactoe", moves: "b2" });
  await me.key("m");
  await me.page.keyboard.type("b2\n");
  await me.sees("#message", "b2 is taken");
  await me.page.locator("#typed-move").fill("1");
  await me.key("Enter");
  await me.isAt("a3");
  await me.square("a3").focus();
  await me.key("b");
  await me.sees("#message", /X: .* on b2\. O: .* on a3\./);
});

for (const [width, height] of [
  [360, 640],
  [740, 360],
  [820, 1180],
  [1440, 900],
]) {
  scenario(
    `the whole board fits ${width}×${height}, and no screen is too wide`,
    async (me) => {
      const fits = async (selector) => {
        const box = await me.page.locator(selector).boundingBox();
        assert.ok(box.x >= 0 && box.y >= 0, selector);
        assert.ok(box.x + box.width <= width && box.y + box.height <= height, selector);
      };
      const isNarrow = async () =>
        assert.equal(await me.page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const title of ["Checkers", "Super Checkers"]) {
        await me.starts(title, { clock: "300+3" });
        for (const selector of ["#board", "#status", "#resign"]) await fits(selector);
        assert.ok((await me.page.locator("#board").boundingBox()).width > 0.7 * Math.min(width, height));
        await me.makesAMove();
        await me.press("Analyse");
        await me.sees("#engine-state", "depth");
        await me.page.evaluate(() => scrollTo(0, 0));
        await fits("#board");
        await isNarrow();
      }
      for (const [link, screen] of Object.entries({ "My games": "#my-games", "New game": "#home" })) {
        await me.press(link);
        await me.sees(screen);
        await isNarrow();
      }
    },
    { ...PHONE, viewport: { width, height } },
  );
}
