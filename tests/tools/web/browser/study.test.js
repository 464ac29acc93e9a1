// The explorer, the check of problems, whole lines, and practice.

import assert from "node:assert/strict";
import { isStatic, server } from "./back_end.js";
import { PHONE, scenario } from "./harness.js";

const GAMES = `
[Black "Ames"] [White "<b>Birch</b>"] [Date "1951"] [Result "1-0"] 11-15 23-19 8-11 22-17 4-8 17-13
[Black "Birch"] [White "Ames"] [Date "1962"] [Result "1/2-1/2"] 11-15 22-17 8-11 23-19 4-8 25-22
[Black "Cole"] [White "Ames"] [Date "1970"] [Result "0-1"] 9-14 22-18`;

const FIRST_POSITION = "W:WK23,K27:B12,K28";
// In the second, White gives one man for two.
const PROBLEMS = `
[Event "Mislabelled"] [FEN "${FIRST_POSITION}"] [Result "1/2-1/2"] *
[Event "A shot"] [FEN "W:W23,24,27,31:B15,16"] [Result "0-1"] *
[Event "Broken"] [FEN "W:W33:B1"] *`;

const explores = (me, move) => me.hit(me.page.locator(`#explored-moves [data-move="${move}"]`));
// The rows are inert while they are out of date, and the scores are the last to come.
const seesScores = (me, move) =>
  me.sees(`#explored-moves:not([inert]) [data-move="${move}"] .score`, /[+-]\d\.\d\d/);
const topOf = async (me, selector) => (await me.page.locator(selector).boundingBox()).y;

scenario(
  "the explorer follows the board through a file, filters it, and opens a game",
  async (me) => {
    const fetched = [];
    me.page.on("request", (request) => fetched.push(request.url()));
    await me.arrives();
    await me.opens("club.pdn", GAMES);
    assert.doesNotMatch(fetched.join(), /coach(-\w+)?\.(js|css)/);
    await me.press("Explore");
    await me.sees("#explored-summary", "3 of 3 games");
    await seesScores(me, "11-15");
    for (const move of ["11-15", "23-19", "8-11", "22-17"]) await explores(me, move);
    await me.sees('[data-move="4-8"]', /^4-82.*Old Fourteenth/);
    await me.page.reload();
    await seesScores(me, "4-8");
    await me.hit(me.page.getByText("Player, colour and year"));
    await me.page.locator("#explored-year").fill("19");
    await me.sees("#explored-summary", "The year is like");
    await me.page.locator("#explored-year").fill("-1960");
    await me.sees("#explored-summary", "1 of 1 game");
    await seesScores(me, "4-8");
    await me.hit(me.page.getByText("Open the game"));
    await me.hit(me.page.locator("#explored-games button", { hasText: "Ames - <b>Birch</b>, 1951" }));
    await me.sees("#file-link", "Game 1 of 3");
    await me.isAt("22-17");
    await me.page.locator("#explored").selectOption("My games");
    await me.page.locator("#explored-year").fill("");
    await seesScores(me, "4-8");
    await me.sees("#explored-summary", "1 of 1 game");
    await me.press("What was played");
    await me.seesNo("#explorer");
  },
  { ...PHONE, expected: /status of 400/ },
);

scenario(
  "the explorer's moves and filters hold still when the scores add rows",
  async (me) => {
    const letThrough = await me.holdsBack("**/api/opinions");
    await me.arrives();
    await me.opens("club.pdn", GAMES);
    await me.press("Explore");
    await me.sees("#explored-summary", "3 of 3 games");
    await me.page.locator("#explorer").evaluate((card) => card.scrollIntoView());
    const tops = () => Promise.all(['[data-move="11-15"]', "#explored-filters"].map((one) => topOf(me, one)));
    const before = await tops();
    letThrough();
    await seesScores(me, "12-16");
    assert.deepEqual(await tops(), before);
  },
  { ...PHONE, skip: isStatic },
);

scenario("a review spares a ballot, and questions a result", async (me) => {
  await me.arrives();
  await me.pastes('[Ballot "120"] 11-15 22-18 15x22 *');
  await me.press("Review");
  await me.sees("#by-ballot:checked");
  await me.sees("#accuracy", /Black–/);
  await me.page.locator("#by-ballot").click();
  await me.sees("#accuracy", /Black\d+%/);
  await me.pastes('[FEN "W:WK23,K27:B12,K28"] 27-24 28x19x26 0-1');
  await me.press("Review");
  await me.sees("#conflict", "White won, but the board says otherwise");
});

scenario("a file's problems are checked, and a proved one gets its whole line", async (me) => {
  await me.arrives();
  await me.opens("problems.pdn", PROBLEMS);
  await me.press("Check problems");
  await me.sees("#problem-tally", "1 sound · 1 wrong · 0 unproved · 1 unreadable");
  await me.page.reload();
  await me.page.locator("#verdicts").selectOption("wrong");
  await me.seesNo("#problem-rows li", "A shot");
  await me.page.locator("#problem-rows button").click();
  await me.sees("#message", "Wrong: White wins");
  await me.press("Whole line");
  await me.sees("#message", "Proved: White wins");
  await me.sees("#moves button", /\d!$/);
  await me.key("End");
  await me.sees("#status", "White wins");
  await me.hasGames(/Study: Mislabelled/, /Mislabelled/);
});

scenario(
  "a wrong move is refuted, hints come by steps, and the miss comes back the next day",
  async (me) => {
    await me.page.clock.setFixedTime("2027-01-31T10:00");
    await me.arrives();
    await me.opens("problems.pdn", PROBLEMS);
    await me.press("Practise");
    await me.press("Start: problems.pdn");
    await me.sees("#task", "White to move and win");
    await me.seesNo("#engine");
    await me.click("27", "24");
    await me.sees("#ruling", "27-24 lets the win go");
    await me.isAt("28x19x26");
    await me.press("Try again");
    await me.press("Hint");
    await me.sees("#ruling", "Begin");
    await me.press("Hint");
    await me.sees("#ruling", "Move the piece on");
    await me.seesPlies(0);
    await me.press("Solution");
    await me.sees("#comeback", "February 1");
    await me.press("Next");
    await me.sees("#game-title", "A shot");
    await me.page.reload();
    await me.sees("#task", "White to move");
    await me.click("24", "19");
    await me.isAt("15x24");
    await me.sees("#ruling", "keeps the win");
    await me.click("27", "20", "11");
    await me.sees("#task", "Solved");
    await me.press("Next");
    await me.sees("#practice-summary", "2 tried, 1 learnt, 0 due today");
    await me.page.clock.setFixedTime("2027-02-01T10:00");
    await me.press("Practice");
    await me.press("Start: Due today");
    await me.sees("#game-title", "Mislabelled");
    await me.hasGames();
  },
  PHONE,
);

scenario("one's own mistakes are summed up and practised", async (me) => {
  await me.arrives();
  await me.pastes(`[White "Ames"] [Black "Birch"] [FEN "${FIRST_POSITION}"] 27-24 28x19x26 1-0`);
  await me.press("Review");
  await me.sees("#turning-point");
  await me.press("Practice");
  await me.page.locator("#practice-player").fill("ames");
  await me.key("Enter");
  await me.sees("#habits", "1 game: 0 won, 0 drawn and 1 lost");
  await me.press("Start: My mistakes");
  await me.sees("#task", "White played 27-24 here");
  await me.page.locator("#typed-move").fill("27-32");
  await me.key("Enter");
  await me.sees("#task", "Solved");
  await me.press("Analyse");
  await me.sees("#lines", "loses in");
});

scenario(
  "progress that cannot be read is left alone until it is replaced",
  async (me) => {
    const stored = () => me.page.evaluate(() => localStorage.getItem("crownhead-practice"));
    await me.arrives();
    await me.page.evaluate(() => localStorage.setItem("crownhead-practice", '{"version": 99}'));
    await me.press("Practice");
    await me.sees("#practice-summary", "version 99");
    assert.equal(await me.downloads("Download progress"), await stored());
    await me.press("Start afresh");
    await me.press("Forget it");
    await me.press("Start: Puzzles: Checkers");
    await me.sees("#puzzle-place", "grade 1");
  },
  { expected: /status of 400/ },
);

scenario(
  "practice works offline without ever having been opened",
  async (me) => {
    await me.starts("Tic-tac-toe");
    await me.click("b2");
    const isKept = async () => {
      const kept = await (await caches.open((await caches.keys())[0] ?? "none")).keys();
      return navigator.serviceWorker.controller && kept.filter(({ url }) => /coach-/.test(url)).length === 2;
    };
    while (!(await me.page.evaluate(isKept))) await me.page.waitForTimeout(100);
    await server.stop();
    try {
      await me.page.reload();
      await me.press("Practice");
      await me.press("Start: Puzzles: Checkers");
      await me.press("Solution");
      await me.sees("#comeback");
    } finally {
      await server.start();
    }
  },
  {
    skip: !isStatic && "the program serves this page",
    expected: /ERR_CONNECTION|ERR_FAILED|fetching the script/,
  },
);
