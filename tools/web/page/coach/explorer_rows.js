// The explorer's table: a row for each move, with its games, their results, and its scores.

import { html, setText } from "../dom.js";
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
 * @param {(move: string) => unknown} play
 * @returns {(opinions: Opinion[]) => HTMLElement[]} A move keeps its row when the scores come, so that no tap is lost.
 */
export function moveRows(info, found, play) {
  const score = () => html("span", { class: "score" });
  /** @type {(move: string, tally?: Tally) => HTMLElement} */
  const row = (move, tally) => {
    const games = tally?.games ?? 0;
    const name = tally?.opening !== found.opening && tally?.opening;
    const cells = [
      html("b", {}, move),
      html("span", { class: "count", "aria-label": counted(games, "game") }, games.toLocaleString("en")),
      tally ? resultsBar(info, tally) : html("span"),
      score(),
      score(),
      ...(name ? [html("span", { class: "opening quiet" }, name)] : []),
    ];
    return html(
      "li",
      {},
      actionButton({ "data-move": move }, () => play(move), ...cells),
    );
  };
  const rows = new Map(found.moves.map((one) => [one.move, row(one.move, one)]));
  const heading = html(
    "li",
    { class: "quiet", "aria-hidden": true },
    html("span", {}, "Move"),
    html("span", { class: "count" }, "Games"),
    html("span", {}, "Results"),
    score(),
    score(),
  );
  /** @type {(line: HTMLElement, ...texts: string[]) => void} */
  const setScores = (line, ...texts) =>
    line.querySelectorAll(".score").forEach((cell, index) => setText(cell, texts[index]));

  return (opinions) => {
    const hasBook = opinions.some(({ book }) => book !== null);
    setScores(heading, "Engine", hasBook ? "Book" : "");
    opinions.forEach(({ move, score_text: engine, book_text: book }, rank) => {
      if (!rows.has(move) && (rank === 0 || book)) rows.set(move, row(move));
      const line = rows.get(move);
      if (line) setScores(line, engine.replace(/ moves?$/, ""), book ?? (hasBook ? "–" : ""));
    });
    return rows.size > 0 ? [heading, ...rows.values()] : [];
  };
}
