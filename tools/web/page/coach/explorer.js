// What was played from the position on the board, in a file or in My games.

import { arrange, button, html, part, pause, setText, update } from "../dom.js";
import { infoOf, variantOf } from "../engine/catalogue.js";
import { ask, Job } from "../engine/engine.js";
import { actionButton, counted, guarded, sentence } from "../messages.js";
import { whileLoading } from "../screens/notices.js";
import { newItem } from "../store/item.js";
import { tabStorage } from "../store/web_storage.js";
import { tryMoves } from "../study/lines.js";
import { moveRows } from "./explorer_rows.js";
import { EXPLORED } from "./on_demand.js";
import { MY_GAMES, Shelves } from "./shelves.js";

/** @import {Page} from "./on_demand.js" */
/** @import {Shelf} from "./shelves.js" */
/** @import {Exploration, Opinion} from "./types.js" */

/** A position that is only being walked through is not looked up. */
const SETTLE_MS = 60;

/** @type {(label: string, control: HTMLElement) => HTMLElement} */
const field = (label, control) => html("label", { class: "field" }, label, control);

export class Explorer {
  #page;
  #shelves;
  #job = new Job();
  /** @type {{key: string, shelf: Promise<Shelf>} | undefined} Looked for again with each new game. */
  #inUse;
  #wantsFocus = false;

  #source = html("select", { id: "explored", "aria-label": "Games to explore" });
  #filters = {
    player: html("input", { id: "explored-player", type: "search", placeholder: "Anyone" }),
    colour: html("select", { id: "explored-colour" }),
    year: html("input", { id: "explored-year", type: "search", placeholder: "1952, or 1950-1959" }),
  };
  #summary = html("p", { id: "explored-summary", class: "quiet", role: "status" });
  #moves = html("ol", { id: "explored-moves" });
  #games = html("ol", { id: "explored-games" });
  #gamesTitle = html("summary");
  #gamesPart = html("details", {}, this.#gamesTitle, this.#games);
  #card = html(
    "div",
    { id: "explorer", class: "card in-analyse", hidden: "" },
    this.#source,
    html(
      "details",
      { id: "explored-filters" },
      html("summary", {}, "Player, colour and year"),
      field("Player", this.#filters.player),
      field("Playing as", this.#filters.colour),
      field("Year", this.#filters.year),
    ),
    this.#moves,
    this.#summary,
    this.#gamesPart,
  );

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#shelves = new Shelves(page);
    part("engine").after(this.#card);
    this.#source.addEventListener("change", () => this.#explore(this.#source.value));
    for (const filter of Object.values(this.#filters)) filter.addEventListener("input", () => this.#follow());
    page.session.listen(() => this.#follow());
    this.#follow();
  }

  async toggle() {
    const { session, files } = this.#page;
    const usual = session.file?.id ?? (await files.all())[0]?.id ?? MY_GAMES;
    this.#explore(tabStorage.get(EXPLORED) ? null : usual);
    if (matchMedia("(orientation: landscape)").matches) this.#card.scrollIntoView({ block: "nearest" });
  }

  /**
   * From the first position, in a study that is kept only once it has a move.
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async startOn(id, signal) {
    const { session } = this.#page;
    const { variant } = await whileLoading("Reading the games…", () => this.#shelves.get(id));
    signal.throwIfAborted();
    const info = infoOf(variant);
    const item = newItem({ kind: "study", blank: true, variant: variantOf(info), position: info.start });
    session.library.save(item);
    tabStorage.set(EXPLORED, id);
    await session.show(item, { mode: "analyse" });
  }

  /** @param {string | null} id */
  #explore(id) {
    tabStorage.set(EXPLORED, id);
    this.#follow();
  }

  #follow() {
    const { session } = this.#page;
    /** @type {string | null} */
    const id = tabStorage.get(EXPLORED);
    this.#card.hidden = !id;
    update(button("explore"), { "aria-pressed": Boolean(id) });
    const isWanted = id && session.isShown && session.mode === "analyse";
    if (!isWanted) this.#inUse = undefined;
    const filters = Object.values(this.#filters).map(({ value }) => value);
    if (!this.#job.turnsTo(isWanted ? [id, session.current, ...filters] : []) || !isWanted) return;
    const signal = this.#job.begin();
    // Someone who goes from move to move by the keys keeps their place.
    this.#wantsFocus ||= this.#moves.querySelector(":focus-visible") !== null;
    this.#moves.inert = this.#games.inert = true;
    this.#lookUp(id, signal).catch((problem) => {
      if (signal.aborted) return;
      this.#moves.replaceChildren();
      this.#gamesPart.hidden = true;
      setText(this.#summary, sentence(problem.message));
    });
  }

  /** @param {string} id */
  async #takeShelf(id) {
    const { files, session } = this.#page;
    const choices = [{ id: MY_GAMES, name: "My games" }, ...(await files.all())];
    this.#source.replaceChildren(...choices.map(({ id: value, name }) => html("option", { value }, name)));
    this.#source.value = id;
    const { colour } = this.#filters;
    const seats = [{ name: "", title: "Any colour" }, ...session.info.players];
    const chosen = seats.find(({ name }) => name === colour.value)?.name ?? "";
    colour.replaceChildren(...seats.map(({ name, title }) => html("option", { value: name }, title)));
    colour.value = chosen;
    if (this.#moves.children.length === 0) setText(this.#summary, "Reading the games…");
    return this.#shelves.get(id);
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async #lookUp(id, signal) {
    const { session } = this.#page;
    const { game, current, state, info } = session;
    const key = `${id} ${game.item.id}`;
    if (this.#inUse?.key !== key) this.#inUse = { key, shelf: this.#takeShelf(id) };
    const [shelf] = await Promise.all([this.#inUse.shelf, pause(SETTLE_MS)]);
    const filters = Object.entries(this.#filters).map(([name, { value }]) => [name, value]);
    const query = { ...game.item.variant, position: state.position, ...Object.fromEntries(filters) };
    /** @type {(skip: number) => Promise<Exploration>} */
    const find = (skip) => ask("explore", { ...query, skip }, { file: shelf.index, signal });
    const found = await find(0);

    const draw = moveRows(info, found, (move) => tryMoves(session, [move], true));
    this.#moves.inert = this.#games.inert = false;
    this.#moves.replaceChildren(...draw([]));
    if (this.#wantsFocus) this.#moves.querySelector("button")?.focus({ preventScroll: true });
    this.#wantsFocus = false;
    const unread = shelf.bad > 0 ? ` Left out: ${counted(shelf.bad, "game")} that could not be read.` : "";
    setText(this.#summary, `${found.opening ? `${found.opening}. ` : ""}${found.summary}${unread}`);
    setText(
      this.#gamesTitle,
      found.games === 1 ? "Open the game" : `Open one of the ${counted(found.games, "game")}`,
    );
    this.#gamesPart.hidden = found.games === 0;
    this.#games.replaceChildren();
    this.#list(shelf, found, find);
    if (state.result) return;
    /** @type {{moves: Opinion[]}} */
    const { moves } = await ask("opinions", game.request(current), { signal });
    arrange(this.#moves, draw(moves));
  }

  /**
   * Adds to the games that are listed.
   * @param {Shelf} shelf
   * @param {Exploration} found
   * @param {(skip: number) => Promise<Exploration>} find
   */
  #list(shelf, { list, games }, find) {
    const rows = list.map(({ number, ply, move, caption }) =>
      html(
        "li",
        {},
        actionButton(
          {},
          () => shelf.open(number, ply),
          html("b", {}, move ?? "end"),
          html("span", {}, caption),
        ),
      ),
    );
    this.#games.append(...rows);
    const listed = this.#games.children.length;
    if (listed >= games) return;
    const more = html("li", {}, html("button", { class: "link" }, "More games"));
    const showMore = async () => {
      const next = await find(listed);
      more.remove();
      this.#list(shelf, next, find);
      this.#games.children[listed]?.querySelector("button")?.focus();
    };
    more.addEventListener("click", guarded(showMore), { once: true });
    this.#games.append(more);
  }
}
