// Opening files, and downloading games.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";

const FILE = `[Event "First"]
[Black "<img src=x onerror=alert(1)>"]
[White "Zoë"]
1. 11-15 {<b>bold</b>} 23-19 (22-18 15x22) 2. 8-11 *

[Event "Second"]
1. 11-15 12-16 *
`;

scenario("a file's game is picked and walked, and its text stays text", async (me) => {
  await me.arrives();
  await me.opens("games.pdn", Buffer.from(`\ufeff${FILE}`, "utf16le"));
  await me.sees("#file-games button:disabled", "12-16");
  await me.page.locator("#filter").fill("zoë");
  await me.page.locator("#file-games button").click();
  await me.sees("#seats", "<img src=x onerror=alert(1)>");
  await me.sees("#moves .comment", "<b>bold</b>");
  for (const [key, move] of [
    ["ArrowRight", "11-15"],
    ["ArrowRight", "23-19"],
    ["ArrowDown", "22-18"],
    ["End", "15x22"],
  ]) {
    await me.key(key);
    await me.isAt(move);
  }
  await me.plays("25x18");
  await me.page.reload();
  await me.isAt("25x18");
  assert.match(
    await me.downloads(),
    /Zoë[^]*1\. 11-15 \{<b>bold<\/b>\} 23-19 \(1\.\.\. 22-18 2\. 15x22 25x18\) 2\. 8-11 \*/,
  );
});

scenario("a file is read again in the encoding that is chosen", async (me) => {
  await me.arrives();
  await me.opens("club.pdn", Buffer.from('[Event "\xca\xeb\xf3\xe1"] 9-14 * 11-15 *', "latin1"));
  await me.sees("#file-games", "Êëóá");
  await me.page.getByText("How the file is read").click();
  await me.page.locator("#file-encoding").selectOption("windows-1251");
  await me.sees("#file-games", "Клуб");
});

scenario("Download, Open and Download give the same file", async (me) => {
  await me.starts("Checkers", { black: "computer", white: "person", level: 2, names: { white: "Ann" } });
  await me.sees("#status", "Your move");
  await me.makesAMove();
  await me.seesPlies(3);
  const own = await me.downloads();
  assert.match(own, /\[Black "Crownhead[^]*\[White "Ann"\]/);
  await me.pastes('[Event "Final"] [White "Bo"] [Black "Cy"] [Result "0-1"] 1. 11-15 0-1');
  await me.sees("#game-title", "Final");
  const others = await me.downloads();
  assert.match(others, /\[Black "Cy"\]/);
  assert.match(others, /\[White "Bo"\]/);
  for (const [file, name] of [
    [own, "Ann"],
    [others, "Cy"],
  ]) {
    await me.opens("again.pdn", file);
    await me.sees("#seats", name);
    assert.equal(await me.downloads(), file);
  }
});

scenario("a file that names no game is checkers, unless the dialog says otherwise", async (me) => {
  const file = "1. 11-15 23-19 *";
  for (const game of ["tictactoe", "flying"]) {
    await me.visits({ game });
    await me.opens("plain.pdn", file);
    await me.sees("#game-title", /^Checkers$/);
  }
  await me.press("Open");
  await me.page.locator("#open-game").selectOption("Checkers with flying kings");
  await me.page.locator("#pasted").fill(file);
  await me.press("Open the text");
  await me.sees("#game-title", "flying kings");
});

scenario("a long file shows all its games, with a way between them that outlasts a reload", async (me) => {
  const game = (_, index) => `[Event "Round ${index + 1}"] [Date "1991.05.17"] [Result "0-1"] 11-15 0-1`;
  await me.arrives();
  const notice = await me.page.evaluateHandle(() => {
    const seen = [];
    const look = () => seen.push(document.querySelector("dialog .loading").textContent);
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await me.opens("long.pdn", Array.from({ length: 250 }, game).join("\n"));
  await me.sees("#file-pages");
  assert.match((await notice.jsonValue()).join(), /Reading long\.pdn/);
  await me.press("Next page");
  await me.press("Next page");
  await me.sees("#file-pages", "201 to 250 of 250 games");
  await me.sees("#file-games button", /Round 250.*1991\.05\.17.*0-1/);
  await me.page.locator("#file-games button", { hasText: "Round 249" }).click();
  await me.sees("#game-title", "Round 249");
  await me.page.reload();
  await me.press("Next game");
  await me.sees("#game-title", "Round 250");
  await me.press("Previous game");
  await me.press("Game 249 of 250 in long.pdn");
  await me.sees("#file-name", "long.pdn");
  await me.page.reload();
  await me.sees('#file-games [aria-current="true"]', "Round 249");
});
