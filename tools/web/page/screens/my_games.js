// The list of all that has been played or opened.

import { button, html, icon, input, part, select, setText } from "../dom.js";
import { actionButton, askName, counted, guarded, onClick, onFirstClick, toast } from "../messages.js";
import { isInPlay } from "../model/game.js";
import { nameOf } from "../model/labels.js";
import { download } from "../model/pdn.js";
import { DAYS_TO_RESTORE } from "../store/library.js";
import { factsOf, itemLink } from "./item_link.js";
import { matcher, Pager } from "./pager.js";

/** @import {Files, GameFile} from "../store/files.js" */
/** @import {Item} from "../store/item.js" */
/** @import {Library} from "../store/library.js" */
/** @import {Router} from "./router.js" */

/** @type {Record<string, (item: Item) => boolean>} */
const SHELVES = {
  all: ({ deleted }) => !deleted,
  playing: (item) => !item.deleted && isInPlay(item),
  finished: (item) => !item.deleted && item.kind === "game" && !isInPlay(item),
  studies: ({ deleted, kind }) => !deleted && kind !== "game",
  deleted: ({ deleted }) => deleted > 0,
};

/**
 * @param {string} glyph
 * @param {string} label
 * @param {() => unknown} action
 */
const iconButton = (glyph, label, action) =>
  actionButton({ "aria-label": label, title: label }, onFirstClick(action), icon(glyph));

/**
 * @param {Library} library
 * @param {Files} files
 * @param {Router} router
 */
export function setUpMyGames(library, files, router) {
  /** @type {{item: Item, text: string}[]} */
  let entries = [];
  /** @type {Item[]} */
  let found = [];

  /**
   * @param {Item} item
   * @param {Partial<Item>} fields
   */
  async function change({ id }, fields) {
    await library.change(id, fields);
    await refresh();
    // The button that was pressed has gone with its line.
    const line = part("items").querySelector(`[href="#open=${id}"]`) ?? part("my-games").querySelector("h2");
    if (line instanceof HTMLElement) line.focus({ preventScroll: true });
  }

  /** @param {Item} item */
  function lineOf(item) {
    const name = nameOf(item);
    const actions = item.deleted
      ? [actionButton({ "aria-label": `Restore ${name}` }, () => change(item, { deleted: 0 }), "Restore")]
      : [
          iconButton("edit", `Rename ${name}`, async () => {
            const given = await askName(name);
            if (given !== null) await change(item, { name: given });
          }),
          iconButton("download", `Download ${name}`, () => download([item], name)),
          iconButton("delete", `Delete ${name}`, async () => {
            await change(item, { deleted: Date.now() });
            toast(`“${name}” is deleted.`, { Undo: () => change(item, { deleted: 0 }) });
          }),
        ];
    return html("li", {}, itemLink(item), html("div", { class: "row" }, ...actions));
  }

  /** @param {GameFile} file */
  function fileLine({ id, name, count }) {
    const link = html(
      "a",
      { class: "item", href: `#file=${id}` },
      icon("open"),
      html("b", {}, name),
      html("span", { class: "quiet" }, counted(count, "game")),
    );
    return html(
      "li",
      {},
      link,
      html(
        "div",
        { class: "row" },
        iconButton("close", `Close ${name}`, () => files.forget(id).then(refresh)),
      ),
    );
  }

  const pager = new Pager(part("items"), part("item-pages"), lineOf);

  /** @param {number} [index] */
  function list(index) {
    const [search, shelf] = [input("search").value, select("shelf").value];
    const matches = matcher(search);
    found = entries.filter(({ item, text }) => SHELVES[shelf](item) && matches(text)).map(({ item }) => item);
    pager.show(found, index);
    const empty =
      search || shelf !== "all" ? "No game fits." : "Every game that you play or open is kept here.";
    setText(
      part("shelf-note"),
      shelf === "deleted"
        ? `A deleted game is kept for ${DAYS_TO_RESTORE} days.`
        : found.length === 0
          ? empty
          : "",
    );
    button("download-all").disabled = found.length === 0;
    setText(button("download-all"), search || shelf !== "all" ? "Download these" : "Download all");
  }

  async function refresh() {
    entries = (await library.all())
      .filter(({ blank }) => !blank)
      .map((item) => ({
        item,
        text: [...Object.values(factsOf(item)), ...item.tags.map(({ value }) => value)].join(" "),
      }));
    const opened = await files.all();
    part("opened-files").hidden = opened.length === 0;
    part("file-links").replaceChildren(...opened.map(fileLine));
    list();
  }

  router.add("my-games", async (_, signal) => {
    await refresh();
    signal.throwIfAborted();
    router.show("my-games", "#my-games", "My games");
  });
  library.listen(
    guarded(({ kind }) => kind === "saved" && document.body.dataset.screen === "my-games" && refresh()),
  );
  input("search").addEventListener("input", () => list(0));
  select("shelf").addEventListener("change", () => list(0));
  onClick("download-all", () => download(found.toReversed(), "My games"));
}
