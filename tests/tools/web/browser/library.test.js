// My games, and the promise that nothing is lost.

import assert from "node:assert/strict";
import { scenario } from "./harness.js";
import { Person } from "./person.js";

async function playsWithAFriend(me, name, ...moves) {
  await me.starts("Checkers", { white: "person", names: { black: name } });
  await me.plays(...moves);
}

scenario("New game, Open, a link and Analyse this all leave the open game in My games", async (me) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await me.press("Set up");
  await me.press("Analyse this");
  await me.sees("#game-title", "Study");
  await me.pastes('[Event "Pasted"] 9-14 *');
  await me.sees("#game-title", "Pasted");
  await me.visits({ game: "tictactoe", moves: "b2" });
  await me.press("New game");
  await me.press("Play Super Checkers");
  await me.sees("#status", "Your move");
  await me.hasGames(/Study: Tic-tac-toe/, /Pasted/, /Study: Checkers/, /Ann.*In play/);
  await me.resumes("Ann");
  await me.isAt("11-15");
  await me.plays("23-19");
});

scenario("a position that is being set up outlasts other screens, and a reload", async (me) => {
  await me.arrives();
  await me.press("Set up");
  await me.press("Black king");
  await me.click("14");
  await me.press("New game");
  await me.press("Play Checkers");
  await me.sees("#status", "Your move");
  await me.page.reload();
  await me.sees("#status", "Your move");
  await me.press("Set up");
  await me.seesOn("14", "Black king");
});

scenario(
  "games are searched, renamed, deleted with undo, and moved to another browser",
  async (me, context) => {
    await playsWithAFriend(me, "Zoë", "11-15");
    await playsWithAFriend(me, "Bo", "9-14");
    await me.hasGames(/Bo/, /Zoë/);
    await me.page.locator("#search").fill("zoe");
    await me.seesNo("#items li", "Bo");
    await me.press("Rename Checkers");
    await me.page.locator("#name").fill("<i>Rainy day</i>");
    await me.key("Enter");
    await me.sees("#items", "<i>Rainy day</i>");
    await me.page.locator("#search").fill("");
    await me.press("Delete Checkers");
    await me.seesNo("#items li", "Bo");
    await me.press("Undo");
    await me.sees("#items", "Bo");

    await me.press("Delete <i>Rainy day</i>");
    await me.seesNo("#items li", "Zoë");
    await me.page.reload();
    await me.page.locator("#shelf").selectOption("deleted");
    await me.press("Restore <i>Rainy day</i>");
    await me.page.locator("#shelf").selectOption("all");
    await me.sees("#item-pages", "2 games");
    const file = await me.downloads("Download all");
    assert.match(file, /Zoë[^]*1\. 11-15 \*[^]*Bo[^]*1\. 9-14 \*/);
    await me.opens("all.pdn", file);
    await me.sees("#file-games", "<i>Rainy day</i>");
    const elsewhere = new Person(await context.browser().newPage(), me.address);
    await elsewhere.arrives();
    await elsewhere.opens("all.pdn", file);
    await elsewhere.press("Add to My games");
    await elsewhere.sees("#toast", "2 games");
    await elsewhere.hasGames(/Bo.*In play/, /Rainy day.*Zoë.*In play/);
    await elsewhere.page.close();
  },
);

scenario("a double click deletes one game, which says so if it is opened", async (me) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await playsWithAFriend(me, "Bo", "9-14");
  await me.hasGames(/Bo/, /Ann/);
  await me.page.getByRole("button", { name: "Delete" }).first().dblclick({ delay: 150 });
  await me.hasGames(/Ann/);
  await me.page.goBack();
  await me.sees("#status", "This game is deleted");
  await me.press("Restore it");
  await me.hasGames(/Bo/, /Ann/);
});

scenario("Back and Forward walk between screens", async (me) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await me.hasGames(/Ann/);
  await me.page.goBack();
  await me.isAt("11-15");
  await me.page.goBack();
  await me.sees("#unfinished", "Ann");
  await me.page.goForward();
  await me.isAt("11-15");
});

scenario("a tap on a screen counts though a game arrives at that very moment", async (me) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await me.page.evaluate(() => {
    const game = location.hash;
    document.querySelector('nav a[href="#my-games"]').click();
    history.replaceState(null, "", game);
  });
  await me.sees("#my-games");
  assert.match(me.page.url(), /#my-games$/);
});

scenario(
  "a screen that is slow to open does not cover one that was asked for after it",
  async (me) => {
    const letThrough = await me.holdsBack(/coach.*\.css/);
    await me.arrives("#new");
    await me.press("Practice");
    await me.press("My games");
    await me.sees("#my-games");
    letThrough();
    await me.page.locator("#practice").waitFor({ state: "attached" });
    await assert.rejects(me.page.locator("#practice").waitFor({ timeout: 2000 }), /Timeout/);
    await me.press("Practice");
    await me.sees("#practice-summary", "Find the move");
  },
  { serviceWorkers: "block" },
);

scenario("each tab keeps its own game", async (me) => {
  await me.visits({ moves: "11-15" });
  const other = await me.inAnotherTab();
  await other.visits({ game: "tictactoe", moves: "b2" });
  await other.plays("a1");
  await me.page.reload();
  await me.isAt("11-15");
});

scenario("two tabs follow one game, and the computer answers just once", async (me) => {
  await me.starts("Checkers");
  await me.click("11", "15");
  await me.seesPlies(2);
  const other = await me.inAnotherTab();
  await other.arrives();
  for (const [person, plies] of [
    [other, 4],
    [me, 6],
  ]) {
    await person.sees("#status", "Your move");
    await person.makesAMove();
    for (const watcher of [me, other]) await watcher.seesPlies(plies);
  }
  await me.hasGames(/In play.*3 moves/);
});

scenario("two tabs that change one game unknown to each other keep both versions", async (me, context) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await playsWithAFriend(me, "Ann", "11-15");
  const other = await me.inAnotherTab();
  await other.arrives();
  await other.plays("23-19");
  await other.hasGames(/Ann/);
  await me.plays("22-17");
  await me.sees("#toast", "both versions");
  await me.hasGames(/Ann/, /Ann/);
  assert.match(await me.downloads("Download all"), /11-15 23-19[^]*11-15 22-17/);
});

scenario("a full store says so, offers a download, and catches up", async (me) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await me.page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => (IDBObjectStore.prototype.put = put);
    IDBObjectStore.prototype.put = function () {
      Object.defineProperty(this.transaction, "error", { value: new DOMException("", "QuotaExceededError") });
      this.transaction.abort();
    };
  });
  await me.plays("23-19");
  await me.sees("#store-problem", "storage is full");
  assert.match(await me.downloads("Download unsaved games"), /11-15 23-19/);
  await me.page.evaluate(() => window.makeRoom());
  await me.press("Try again");
  await me.seesNo("#store-notice");
  const other = await me.inAnotherTab();
  await other.arrives();
  await other.isAt("23-19");
});

scenario("with all storage blocked, a game is still played and downloaded", async (me, context) => {
  await context.addInitScript(() => {
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await playsWithAFriend(me, "Ann", "11-15", "23-19");
  await me.sees("#store-problem", "does not let the page keep games");
  assert.match(await me.downloads("Download unsaved games"), /Ann[^]*11-15 23-19/);
  await me.hasGames(/Ann/);
});

scenario("a link carries a result that the moves don't show", async (me, context) => {
  await playsWithAFriend(me, "Ann", "11-15");
  await me.press("Resign");
  await me.press("Black resigns");
  await me.sees("#status", "White wins");
  await me.press("Share");
  const link = await me.page.locator("#link").inputValue();
  assert.match(link, /#game=checkers&moves=11-15&winners=white/);
  const friend = await (await context.browser().newContext()).newPage();
  await friend.goto(link);
  await friend.getByText("White wins: Black resigned").first().waitFor();
  await friend.context().close();
  await me.visits({ game: "checkers", moves: "9-14", winners: "none" });
  await me.sees("#status", "Draw");
});

scenario(
  "a bad link or paste says why, and loses nothing",
  async (me) => {
    await me.visits({ moves: "11-15" });
    for (const [link, cause] of [
      ["#position=B:W33:B1", "33"],
      ["#game=chess", "chess"],
      ["#moves=11-15&winners=green", "green"],
      ["#open=nothing", "not in this browser"],
    ]) {
      await me.page.goto("about:blank");
      await me.arrives(link);
      await me.sees("#message", cause);
      await me.isAt("11-15");
    }
    await me.pastes("B:W21,21:B1");
    await me.sees("#open-dialog .problem", "twice");
  },
  { expected: /status of 400/ },
);
