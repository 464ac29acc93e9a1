// The games of a file: their list, and the way from one to the next beside the board.

import { button, html, input, part, select, setText } from "../dom.js";
import { catalogue, infoOf } from "../engine/catalogue.js";
import { actionButton, counted, guarded, onClick, say, sentence, toast } from "../messages.js";
import { readGame } from "../model/pdn.js";
import { grow } from "../model/tree.js";
import { tagOf } from "../store/item.js";
import { tabStorage } from "../store/web_storage.js";
import { whileLoading } from "./notices.js";
import { readingMenus } from "./open_dialog.js";
import { matcher, Pager } from "./pager.js";

/** @import {Session} from "../model/session.js" */
/** @import {Files, GameFile} from "../store/files.js" */
/** @import {Heading} from "../types.js" */
/** @import {Router} from "./router.js" */

/** @typedef {{file: GameFile, headings: Heading[]}} Opened */

const MOST_TO_KEEP = 500;

/** @param {GameFile} file */
const markKey = ({ id }) => `crownhead-open-in-${id}`;

/** @param {Heading} heading */
function playersOf(heading) {
  const seats = heading.game
    ? infoOf({ game: heading.game }).players.map(({ title }) => title)
    : ["Black", "Red", "White"];
  return seats
    .map((seat) => tagOf(heading, seat))
    .filter(Boolean)
    .join(" – ");
}

export class FileList {
  #session;
  #files;
  #router;
  /** @type {Opened | undefined} */
  #listed;
  #pager = new Pager(part("file-games"), part("file-pages"), (/** @type {Heading} */ heading) =>
    this.#rowOf(heading),
  );

  /**
   * @param {Session} session
   * @param {Files} files
   * @param {Router} router
   */
  constructor(session, files, router) {
    this.#session = session;
    this.#files = files;
    this.#router = router;
    router.add("file", async (id, signal) => {
      const opened = await this.#load(id);
      signal.throwIfAborted();
      this.#show(opened);
    });
    input("filter").addEventListener("input", () => this.#list());

    const reading = readingMenus("file");
    for (const id of ["file-game", "file-encoding"]) {
      select(id).addEventListener(
        "change",
        guarded(() =>
          whileLoading(
            "Reading the file again…",
            async () => this.#listed && this.open({ ...this.#listed.file, reading: reading() }),
          ),
        ),
      );
    }

    session.listen(() => {
      const { file } = session;
      part("file-steps").hidden = !file;
      if (!file) return;
      setText(part("file-link"), `Game ${file.number} of ${file.count} in ${file.name}`);
      part("file-link").setAttribute("href", `#file=${file.id}`);
      button("previous-game").disabled = file.number === 1;
      button("next-game").disabled = file.number === file.count;
    });
    onClick("keep-all", () => whileLoading("Adding the games…", () => this.#keepAll()));
    onClick("previous-game", () => this.step(-1));
    onClick("next-game", () => this.step(1));
  }

  /**
   * Shows a file's list, or its only game.
   * @param {Parameters<Files["read"]>[0]} source
   */
  async open(source) {
    const opened = await this.#files.read(source);
    await (opened.headings.length === 1 ? this.openGame(opened.file, 1) : this.#show(opened));
  }

  /**
   * To the next game that can be read, among those that the list's search has found.
   * @param {number} way
   */
  async step(way) {
    const place = this.#session.file;
    if (!place) return;
    const opened = await this.#load(place.id);
    const games = (opened.file.id === this.#listed?.file.id ? this.#found() : opened.headings).filter(
      ({ ok }) => ok,
    );
    const next =
      way > 0
        ? games.find(({ number }) => number > place.number)
        : games.findLast(({ number }) => number < place.number);
    if (!next) return say(`There is no ${way > 0 ? "later" : "earlier"} game in the list.`);
    await this.openGame(opened.file, next.number);
  }

  /** Those that the search has found. */
  async #keepAll() {
    const { file } = /** @type {Opened} */ (this.#listed);
    const games = this.#found().filter(({ ok }) => ok);
    if (games.length > MOST_TO_KEEP)
      throw new Error(`${MOST_TO_KEEP} games can be added at once, so search for those that you want`);
    for (const { number } of games) await this.#session.library.keep((await readGame(file, number)).item);
    toast(`My games has these ${counted(games.length, "game")}.`);
  }

  /** @param {string} id */
  #load(id) {
    return whileLoading("Reading the file…", () => this.#files.open(id));
  }

  /**
   * @param {GameFile} file
   * @param {number} number
   * @param {number} [ply] Where to stand in it.
   */
  async openGame(file, number, ply = 0) {
    const { item, warnings } = await whileLoading(`Reading game ${number}…`, () => readGame(file, number));
    const { id, name, count } = file;
    tabStorage.set(markKey(file), number);
    const kept = await this.#session.library.keep(item);
    await this.#session.show(kept, {
      mode: "analyse",
      moves: grow(item.nodes).continuation()[ply - 1]?.moves() ?? [],
      file: count > 1 ? { id, name, count, number } : null,
    });
    say(warnings.map(sentence).join(" "));
  }

  /** @param {Opened} opened */
  #show(opened) {
    const { id, name, reading } = opened.file;
    if (id !== this.#listed?.file.id) input("filter").value = "";
    this.#listed = opened;
    setText(part("file-name"), name);
    part("explore-file").setAttribute("href", `#explore=${id}`);
    for (const [link, key] of [
      ["check-file", "problems"],
      ["practise-file", "practice"],
    ]) {
      part(link).setAttribute("href", `#${key}=${id}`);
      part(link).hidden = !opened.headings.some((heading) => tagOf(heading, "FEN"));
    }
    select("file-game").selectedIndex = catalogue.games.indexOf(infoOf({ game: reading.game, ...reading }));
    select("file-encoding").value = reading.encoding === "utf-8" ? "" : (reading.encoding ?? "");
    // The usual cure is to name the game.
    if (!opened.headings.some(({ ok }) => ok)) part("file-reading").setAttribute("open", "");
    this.#list();
    this.#router.show("file", `#file=${id}`, name);
    part("file-games").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "center" });
  }

  #found() {
    const search = input("filter").value.trim();
    const matches = matcher(search);
    const all = this.#listed?.headings ?? [];
    return search
      ? all.filter(({ number, tags }) => matches([`#${number}`, ...tags.map(({ value }) => value)].join(" ")))
      : all;
  }

  #list() {
    const found = this.#found();
    const open = this.#listed && tabStorage.get(markKey(this.#listed.file));
    this.#pager.show(
      found,
      found.findIndex(({ number }) => number === open),
    );
  }

  /** @param {Heading} heading */
  #rowOf(heading) {
    const { number, ok, plies, problems } = heading;
    const { file } = /** @type {Opened} */ (this.#listed);
    const cells = {
      number: String(number),
      players: playersOf(heading) || `Game ${number}`,
      event: ok
        ? tagOf(heading, "Title") || tagOf(heading, "Event") || `${plies} plies`
        : sentence(problems.at(-1) ?? ""),
      date: tagOf(heading, "Date").replace(/[.?]+$/, ""),
      result: (tagOf(heading, "Result") || tagOf(heading, "Winners")).replace("1/2-1/2", "½-½"),
    };
    const spans = Object.entries(cells).map(([name, text]) => html("span", { class: name }, text));
    const row = actionButton(
      { "aria-current": number === tabStorage.get(markKey(file)) },
      () => this.openGame(file, number),
      ...spans,
    );
    row.disabled = !ok;
    return html("li", {}, row);
  }
}
