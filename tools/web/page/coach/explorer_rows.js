// The explorer's table: a row for each move, with its games, their results, and its scores.

import { html } from "../dom.js";
import { sideTitle } from "../engine/catalogue.js";
import { actionButton, counted } from "../messages.js";

/** @import {GameInfo} from "../types.js" */
/** @import {Exploration, Opinion, Tally} from "./types.js" */

/**
 * @param {GameInfo} info
 * @param {Tally} tally
 */
function resultsBar(info, tally) {
  const finished = tally.games - tally.unfinished;
  const parts = info.players.slice(0, info.sides).map(({ name }, side) => ({
    look: `owner-${name}`,
    words: `${sideTitle(info, side)} won`,
    count: Number(Reflect.get(tally, name)),
  }));
  parts.splice(info.sides === 2 ? 1 : info.sides, 0, { look: "drawn", words: "drawn", count: tally.draws });
  const blocks = parts
    .filter(({ count }) => count > 0)
    .map(({ look, count }) => {
      const percent = Math.round((100 * count) / finished);
      const block = html("span", { class: look }, percent < 22 ? "" : `${percent}%`);
      block.style.flexGrow = String(count);
      return block;
    });
  const title = parts.map(({ words, count }) => `${words} ${count}`).join(", ");
  return html("span", { class: "results", role: "img", title, "aria-label": title }, ...blocks);
}

/**
 * The moves that were played, and then the engine's choice and the book's, where nobody made them.
 * @param {GameInfo} info
 * @param {Exploration} found
 * @param {Opinion[]} opinions Empty, until they have come.
 * @param {(move: string) => unknown} play
 */
export function moveRows(info, found, opinions, play) {
  const hasBook = opinions.some(({ book }) => book !== null);
  const unplayed = opinions.filter(
    ({ move, book }, rank) => (rank === 0 || book !== null) && !found.moves.some((one) => one.move === move),
  );
  /** @type {(engine: string, book: string) => HTMLElement[]} */
  const scores = (engine, book) =>
    [engine, ...(hasBook ? [book] : [])].map((text) => html("span", { class: "score" }, text));
  /** @type {(move: string, tally?: Tally) => HTMLElement} */
  const row = (move, tally) => {
    const opinion = opinions.find((one) => one.move === move);
    const games = tally?.games ?? 0;
    const name =
      tally?.opening && tally.opening !== found.opening
        ? [html("span", { class: "opening quiet" }, tally.opening)]
        : [];
    const cells = [
      html("b", {}, move),
      html("span", { class: "count", "aria-label": counted(games, "game") }, games.toLocaleString("en")),
      tally ? resultsBar(info, tally) : html("span"),
      ...scores(opinion?.score_text.replace(/ moves?$/, "") ?? "", opinion?.book_text ?? "–"),
    ];
    return html(
      "li",
      {},
      actionButton({ "data-move": move }, () => play(move), ...cells, ...name),
    );
  };
  const rows = [...found.moves.map((one) => row(one.move, one)), ...unplayed.map(({ move }) => row(move))];
  if (rows.length === 0) return [];
  const heading = html(
    "li",
    { class: "quiet", "aria-hidden": true },
    html("span", {}, "Move"),
    html("span", { class: "count" }, "Games"),
    html("span", {}, "Results"),
    ...scores("Engine", "Book"),
  );
  return [heading, ...rows];
}
