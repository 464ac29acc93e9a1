// A person at the page, with a mouse or a finger.

import assert from "node:assert/strict";

export const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

export class Person {
  constructor(page, address, hasTouch = false) {
    Object.assign(this, { page, address, hasTouch });
  }

  async inAnotherTab() {
    return new Person(await this.page.context().newPage(), this.address, this.hasTouch);
  }

  // Requests that match wait, as on a slow network, until the function that this returns is called.
  async holdsBack(pattern) {
    let letThrough;
    const isLetThrough = new Promise((resolve) => (letThrough = resolve));
    await this.page.context().route(pattern, (route) => isLetThrough.then(() => route.continue()));
    return letThrough;
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  hit(locator) {
    return this.hasTouch ? locator.tap() : locator.click();
  }

  // The last of that name, since a dialog comes after what it covers.
  press(name) {
    const named = (role) => this.page.getByRole(role, { name, exact: true });
    return this.hit(named("button").or(named("link")).last());
  }

  async key(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async click(...squares) {
    for (const name of squares) await this.hit(this.square(name));
  }

  // Makes each move, such as "11-15", and waits for it to show.
  async plays(...moves) {
    for (const move of moves) {
      await this.click(...move.split(/[-x^]/));
      await this.isAt(move);
    }
  }

  async drag(from, to) {
    await this.square(from).hover();
    await this.page.mouse.down();
    await this.square(to).hover();
    await this.page.mouse.up();
  }

  async sees(selector, text = "") {
    await this.page.locator(selector).filter({ hasText: text, visible: true }).first().waitFor();
  }

  async seesNo(selector, text = "") {
    await this.page.locator(selector).filter({ hasText: text, visible: true }).waitFor({ state: "detached" });
  }

  async seesOn(square, words) {
    await this.page.locator(`[data-square="${square}"][aria-label*="${words}"]`).waitFor();
  }

  async isAt(move) {
    await this.sees('#moves [aria-current="true"]', move);
  }

  async seesPlies(count) {
    await this.page.waitForFunction(
      (wanted) => document.querySelectorAll("#moves > button").length === wanted,
      count,
    );
  }

  async arrives(address = "") {
    await this.page.goto(this.address + address);
    await this.page.locator("body[data-screen]").waitFor();
  }

  async visits(link) {
    await this.arrives(`#${new URLSearchParams(link)}`);
    await this.page.waitForURL(/#open=/);
  }

  // Fills the players' dialog: a seat by its player's name, and the rest by id.
  async chooses({ names = {}, ...menus }) {
    await this.sees("#players-dialog");
    for (const [name, value] of Object.entries(menus)) {
      const menu = this.page.locator(`#players-dialog select:is([name="${name}"], #${name})`);
      await menu.selectOption(String(value));
    }
    for (const [player, name] of Object.entries(names))
      await this.page.locator(`[name="${player}-name"]`).fill(name);
  }

  async starts(title, choices = { level: 1 }) {
    await this.arrives("#new");
    await this.press(`Options for ${title}`);
    await this.chooses(choices);
    await this.press("Start");
    await this.sees("#game-title", title);
  }

  // From a position, with the player to move as a person.
  async takesOver(link, choices = {}) {
    await this.visits(link);
    await this.press("Play");
    await this.chooses(choices);
    await this.press("Start");
    await this.sees('body[data-mode="play"]');
  }

  async pastes(text) {
    await this.press("Open");
    await this.page.locator("#pasted").fill(text);
    await this.press("Open the text");
  }

  async opens(name, content) {
    await this.press("Open");
    await this.page
      .locator("#chooser")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
    await this.seesNo("#open-dialog");
  }

  async downloads(button = "Download PDN") {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  // Checks the lines of My games, the latest first, and stays there.
  async hasGames(...lines) {
    await this.press("My games");
    await this.sees("#item-pages", new RegExp(`(?<!\\d)${lines.length} game`));
    const found = await this.page.locator("#items .item").allInnerTexts();
    lines.forEach((line, index) => assert.match(found[index].replaceAll("\n", " "), line));
  }

  async resumes(text) {
    await this.hit(this.page.locator("#items .item").filter({ hasText: text }).first());
    await this.sees("#table");
  }

  // Takes squares that the board offers, by `choose` and with `use`, to the turn's end.
  async makesAMove(choose = (squares) => squares[0], use = (square) => this.click(square)) {
    const look = (last) => {
      const squares = (selector) =>
        [...document.querySelectorAll(selector)].map(({ dataset }) => dataset.square);
      const plies = document.querySelectorAll("#moves > button").length;
      const [head] = squares('[aria-label*=", selected"]');
      const open = squares(head ? ".square.target" : ".square.movable");
      return (plies !== last.plies || (head !== last.head && open.length > 0)) && { plies, head, open };
    };
    let now = await this.page.evaluate(look, {});
    for (const { plies } = now; now.plies === plies;) {
      await use(choose(now.open));
      now = await (await this.page.waitForFunction(look, now)).jsonValue();
    }
  }

  // Returns the result. Offers are accepted.
  async playsToTheEnd(use) {
    let seed = 1;
    const choose = (squares) => squares[(seed = (seed * 48271) % 2147483647) % squares.length];
    const shown = (selector) => this.page.locator(selector).isVisible();
    for (;;) {
      await this.page.locator(".square.movable, #status.over").first().waitFor({ timeout: 0 });
      if (await shown("#status.over")) return this.page.locator("#status").textContent();
      if (await shown("#offer")) await this.press("Accept").then(() => this.sees("#status.over"));
      else await this.makesAMove(choose, use);
    }
  }
}
