// Studies, the engine's lines, reviews and set-ups.

import assert from "node:assert/strict";
import { PHONE, scenario } from "./harness.js";

const SPOILT = '[Event "Spoilt"] [FEN "W:WK23,K27:B12,K28"] [Result "1/2-1/2"] 1. 27-24 28x19x26 1/2-1/2';

async function reviews(me) {
  await me.press("Review");
  await me.sees("#turning-point");
}

scenario("analysis deepens, with a bar, lines and arrows", async (me) => {
  await me.visits({ game: "super", moves: "d3-e4" });
  await me.sees("#engine-state", /depth \d+/);
  assert.equal(await me.page.locator("#bar > div").count(), 4);
  assert.equal(await me.page.locator(".arrow").count(), 3);
  await me.page.locator("#lines button").first().click();
  await me.sees("#status", "Blue to move");
});

scenario("a proved result counts moves, and leaves the key move in sight", async (me) => {
  await me.visits({ position: "W:WK23,K27:B12,K28" });
  await me.sees("#lines", "wins in 29 moves");
  const best = me.page.locator("#lines button").first();
  const [score, moves] = [await best.locator("b").boundingBox(), await best.locator("span").boundingBox()];
  assert.ok(score.x + score.width <= moves.x);
  assert.ok(await best.locator("b").evaluate((text) => text.scrollWidth <= text.clientWidth));
  await me.visits({ game: "tictactoe", moves: "b2 b1" });
  await me.sees('.value[data-move="a1"]', "wins in 3 moves");
  assert.equal(await me.page.locator(".value").count(), 7);
});

scenario(
  "the engine's card keeps its height, whatever it has to say",
  async (me) => {
    const height = async () => (await me.page.locator("#engine").boundingBox()).height;
    await me.visits({ game: "checkers", moves: "11-15" });
    await me.sees("#proof", "draw");
    const usual = await height();
    await me.visits({ position: "W:WK23,K27:B12,K28" });
    await me.sees("#lines", "wins in 29 moves");
    assert.equal(await height(), usual);
    await me.visits({ game: "tictactoe", moves: "a1 b1 a2 b2 a3" });
    await me.sees("#status.over");
    assert.equal(await height(), usual);
  },
  PHONE,
);

scenario("a move tried after the last is a side line, in a study, and can be deleted", async (me) => {
  await me.arrives();
  await me.pastes('[Event "Final"] [Result "1-0"] 1. 11-15 23-19 1-0');
  await me.sees("#game-title", "Final");
  await me.key("End");
  await me.isAt("23-19");
  await me.plays("8-11", "22-17");
  await me.sees("#game-title", "Study: Final");
  await me.opens("study.pdn", await me.downloads());
  await me.seesPlies(2);
  await me.page.locator("#moves .variation button", { hasText: "8-11" }).click();
  await me.press("Delete from here");
  await me.seesNo("#moves .variation");
  await me.press("Undo");
  await me.sees("#moves .variation", "22-17");
  await me.press("My games");
  await me.page.locator("#items .item").last().click();
  await me.sees("#game-title", /^Final/);
  assert.match(await me.downloads(), /\[Result "1-0"\][^]*1\. 11-15 23-19 \*/);
});

scenario("a study made during a game does not stand for the finished game", async (me) => {
  await me.starts("Checkers", { white: "person" });
  await me.plays("11-15", "23-19");
  await me.press("Analyse");
  await me.plays("9-13");
  await me.page.goBack();
  await me.sees("#game-title", /^Checkers/);
  await me.press("Play");
  await me.plays("8-11");
  await me.press("Resign");
  await me.press("White resigns");
  await me.press("Review the game");
  await me.page.locator("#note").fill("Too soon");
  await me.sees("#game-title", "Study");
  await me.sees("#turning-point");
  assert.match(await me.downloads(), /\[Result "1-0"\][^]*2\. 8-11 \{Too soon/);
});

scenario("a comment is typed into a study", async (me) => {
  await me.visits({ moves: "11-15", winners: "black" });
  await me.page.locator("#note").pressSequentially("The Old Faithful");
  await me.sees("#moves .comment", "The Old Faithful");
  await me.hasGames(/Study/, /Black wins/);
});

scenario("a review marks the mistake, and draws the better move there", async (me) => {
  await me.arrives();
  await me.pastes(SPOILT);
  await reviews(me);
  await me.sees("#turning-point", "The result changed at White's 1. 27-24?? (the tables prove it)");
  await me.sees("#moves .blunder", "27-24??");
  await me.page.locator("#turning-point").click();
  await me.isAt("27-24??");
  await me.sees("#verdict", "turns a win into a loss");
  assert.equal(await me.page.locator(".arrow.best").count(), 1);
  await me.key("Home");
  await me.page.locator("#graph .blunder").click();
  await me.isAt("27-24??");
  await me.hasGames(/Spoilt.*reviewed/);
});

scenario("a second review replaces the first, even by way of a file", async (me) => {
  await me.arrives();
  await me.pastes(SPOILT);
  for (let round = 0; round < 2; ++round) {
    await reviews(me);
    await reviews(me);
    const file = await me.downloads();
    assert.match(file, /\[Result "1\/2-1\/2"\][^]*27-24\?\?\s\{Blunder/);
    assert.equal(file.match(/Blunder/g).length, 1);
    await me.opens("reviewed.pdn", file);
  }
});

scenario("a new main line puts the old review away", async (me) => {
  await me.arrives();
  await me.pastes(SPOILT);
  await reviews(me);
  await me.page.locator("#turning-point").click();
  await me.press("Try the better move");
  await me.press("Make main line");
  await me.seesNo("#review");
  await me.seesNo("#moves .blunder");
  assert.doesNotMatch(await me.downloads(), /Blunder/);
});

scenario("a Super Checkers review is in its file", async (me) => {
  await me.visits({ game: "super", position: "red:red=Kf5:white=Kh7:blue=k14:black=n11", moves: "f5-g6" });
  await reviews(me);
  assert.match(await me.downloads(), /f5-g6\?+\s\{/);
});

scenario(
  "a position is set up, and refused if it is wrong",
  async (me) => {
    await me.visits({ game: "tictactoe" });
    await me.press("Edit position");
    await me.sees("#palette");
    await me.click("a1", "b2");
    await me.press("Analyse this");
    await me.sees("#message", "Wrong piece counts");

    await me.pastes("b:w21,k30:b1-2");
    await me.seesOn("30", "White king");
    await me.press("Edit position");
    await me.press("Black king");
    await me.click("14");
    await me.drag("21", "22");
    await me.page.locator("#edit-mover").selectOption("white");
    await me.page.reload();
    await me.press("Analyse this");
    await me.sees("#status", "White to move");
    await me.press("Share");
    assert.equal(await me.page.locator("#position-text").inputValue(), "W:W22,K30:B1,2,K14");
  },
  { expected: /status of 400/ },
);
