// A game against the computer, or between people.

import assert from "node:assert/strict";
import { LESSONS } from "../../../../tools/web/page/screens/lessons.js";
import { isStatic, server } from "./back_end.js";
import { PHONE, scenario } from "./harness.js";

const TWO_PEOPLE = { black: "person", white: "person" };

scenario(
  "a first visit reaches a game in one tap",
  async (me) => {
    await me.arrives();
    await me.press("Play Checkers");
    await me.sees("#status", "Your move");
    await me.click("11", "15");
    await me.seesPlies(2);
  },
  PHONE,
);

scenario("hint, why, undo, redo and turning the board", async (me) => {
  await me.starts("Checkers");
  const isBlackBelow = async () =>
    (await me.square("1").boundingBox()).y > (await me.square("32").boundingBox()).y;
  assert.ok(await isBlackBelow());
  await me.press("Hint");
  await me.sees("#message", /\d+-\d+/);
  assert.equal(await me.page.locator(".arrow.best").count(), 1);
  await me.click("11", "15");
  await me.seesPlies(2);
  await me.press("Why?");
  await me.sees("#message", "11-15");
  await me.press("Undo");
  await me.seesPlies(0);
  await me.press("Redo");
  await me.seesPlies(2);
  await me.press("Turn");
  await me.page.reload();
  await me.seesPlies(2);
  assert.ok(!(await isBlackBelow()));
});

scenario("looking back, and then returning to Play, changes nothing", async (me) => {
  await me.starts("Checkers");
  await me.click("11", "15");
  await me.seesPlies(2);
  await me.sees("#status", "Your move");
  const moves = await me.page.locator("#moves").textContent();
  await me.press("Analyse");
  await me.key("ArrowLeft");
  await me.isAt("11-15");
  await me.press("Play");
  await me.sees("#status", "Your move");
  await me.key("Home");
  await me.click("9");
  await me.sees("#message", "earlier position");
  await me.press("Back to the game");
  await me.sees("#status", "Your move");
  assert.equal(await me.page.locator("#moves").textContent(), moves);
  await me.hasGames(/In play.*1 move/);
});

scenario("playing on from an opened game makes a new game beside it", async (me) => {
  await me.arrives();
  await me.pastes('[Event "Final"] [Black "Ann"] [White "Bo"] [Result "1-0"] 1. 11-15 23-19 2. 8-11 1-0');
  await me.sees("#game-title", "Final");
  await me.key("ArrowRight");
  await me.isAt("11-15");
  await me.press("Play");
  await me.chooses({ level: 1 });
  await me.press("Start");
  await me.click("22", "17");
  await me.seesPlies(3);
  assert.doesNotMatch(await me.downloads(), /Ann|Bo"|Final/);
  await me.hasGames(/Level 1 – You In play/, /Final Ann – Bo Black wins/);
  await me.resumes("Final");
  assert.match(await me.downloads(), /\[Result "1-0"\][^]*1\. 11-15 23-19 2\. 8-11 \*/);
});

scenario("two people say who resigns, and find the game again with its result", async (me) => {
  await me.starts("Checkers", { ...TWO_PEOPLE, names: { black: "Ann", white: "Bo" } });
  await me.plays("11-15");
  await me.press("Resign");
  await me.sees("#choice-question", "Who resigns?");
  await me.press("Black resigns");
  await me.sees("#status", "White wins: Black resigned");
  await me.seesNo("#level-news");
  await me.press("Play again");
  await me.seesPlies(0);
  await me.plays("9-14");
  await me.press("Draw");
  await me.press("Decline");
  await me.sees("#message", "Black declines");
  await me.press("Draw");
  await me.press("Accept");
  await me.sees("#status", "Draw");
  await me.page.reload();
  await me.hasGames(/Ann – Bo Draw/, /Ann – Bo White wins: Black resigned/);
});

scenario("taking back an ending leaves the finished game as it was", async (me) => {
  await me.starts("Tic-tac-toe", { o: "person" });
  await me.plays("a1", "b1", "a2", "b2", "a3");
  await me.sees("#status", "X wins");
  await me.press("Undo");
  await me.isAt("b2");
  await me.plays("c3", "b3");
  await me.hasGames(/O wins/, /X wins/);
});

scenario("a problem is played by its solver, and seats and level can change", async (me) => {
  await me.arrives();
  await me.pastes("W:WK23,K27:B12,K28");
  await me.press("Edit position");
  await me.sees("#palette");
  await me.press("Play from here");
  await me.chooses({ level: 3 });
  await me.press("Start");
  await me.sees("#status", "Your move, as White");
  await me.sees('[data-seat="black"]', "Level 3");
  await me.seesPlies(0);
  await me.press("Players");
  await me.chooses({ white: "computer", black: "person", level: 5 });
  await me.press("Go on");
  await me.sees("#status", "Your move, as Black");
  await me.sees('[data-seat="white"]', "Level 5");
  await me.seesPlies(1);
});

scenario("the automatic level follows results, and says so", async (me) => {
  await me.starts("Checkers", { level: "auto" });
  const level = Number((await me.page.locator('[data-seat="white"] .who').textContent()).slice(6));
  await me.click("11", "15");
  await me.seesPlies(2);
  await me.press("Resign");
  await me.press("Black resigns");
  await me.sees("#level-news", `moves down to level ${level - 1}`);
  await me.page.reload();
  await me.press("Undo");
  await me.sees("#status", "Your move");
  await me.sees('[data-seat="white"]', `Level ${level}`);
  await me.press("Resign");
  await me.press("Black resigns");
  await me.press("Play again");
  await me.sees('[data-seat="white"]', `Level ${level - 1}`);
});

scenario("the computer offers to resign, which may be declined or accepted", async (me) => {
  const hopeless = { position: "B:WK32:BK1,K2,K3,K4,K9,K10" };
  for (const [answer, selector, text] of [
    ["Play on", "#message", "The game goes on"],
    ["Accept", "#status", "Black wins: White resigned"],
  ]) {
    await me.takesOver(hopeless, { level: 5 });
    await me.click("1", "5");
    await me.sees("#offer", "White offers to resign");
    await me.press(answer);
    await me.sees(selector, text);
  }
});

scenario("the computer declines a draw when it is winning", async (me) => {
  await me.takesOver({ position: "B:WK29,K30,K31,K32:BK1" });
  await me.press("Draw");
  await me.press("Offer a draw");
  await me.sees("#message", "White declines the draw");
});

scenario("a game with no person in it can be skipped to its end", async (me) => {
  await me.starts("Checkers", { black: "computer", level: 1 });
  await me.press("Skip to the end");
  await me.sees("#status.over");
});

scenario("a ballot is played out, and goes into the file", async (me) => {
  await me.starts("Checkers", { ...TWO_PEOPLE, ballot: 1 });
  await me.seesPlies(3);
  assert.ok(await me.page.locator("#undo").isDisabled());
  assert.match(await me.downloads(), /\[Ballot "1"\]/);
});

scenario("a clock outlasts a reload, and ends the game", async (me) => {
  await me.page.clock.install();
  await me.starts("Checkers", { ...TWO_PEOPLE, clock: "300+3" });
  await me.plays("11-15");
  await me.sees('.clock[data-player="black"]', "5:03");
  await me.page.clock.fastForward("02:00");
  await me.sees('.clock[data-player="white"]', /^2:/);
  await me.page.reload();
  await me.sees('.clock.running[data-player="white"]', /^2:/);
  await me.press("Draw");
  await me.sees("#choice-dialog");
  await me.page.clock.fastForward("03:00");
  await me.seesNo("#choice-dialog");
  await me.sees("#status", /Black wins.*time/);
  await me.hasGames(/Black wins/);
});

scenario("undo does not bring back a clock that was replaced", async (me) => {
  await me.starts("Checkers", { ...TWO_PEOPLE, clock: "300+3" });
  await me.plays("11-15", "23-19", "8-11");
  await me.press("Players");
  await me.chooses({ clock: "1800+20" });
  await me.press("Go on");
  await me.press("Undo");
  await me.seesPlies(2);
  await me.sees('.clock[data-player="white"]', /^(29|30):/);
});

scenario(
  "a server that comes back is noticed, and the game and the analysis go on",
  async (me) => {
    await me.starts("Checkers");
    await server.stop();
    await me.click("11", "15");
    await me.sees("#away", "The server does not answer");
    await server.start();
    await me.seesPlies(2);
    await me.seesNo("#away");

    await server.stop();
    await me.press("Analyse");
    await me.sees("#away");
    await server.start();
    await me.sees("#engine-state", "depth");
    await me.seesNo("#away");
  },
  { expected: /ERR_CONNECTION|ERR_EMPTY|ERR_INCOMPLETE/, skip: isStatic && "there is no server" },
);

for (const [game, { steps }] of Object.entries(LESSONS)) {
  scenario(`the lesson of ${game} is followed to its end`, async (me) => {
    await me.arrives(`#lesson=${game}`);
    for (const [index, { task, route, praise }] of steps.entries()) {
      if (index > 0) await me.press("Next");
      await me.sees("#lesson-text", task);
      await me.click(...route);
      await me.sees("#lesson-text", praise);
    }
    await me.press("Play a game");
    await me.sees("#status", "Your move");
    await me.hasGames();
  });
}
