// Where the player goes wrong, over the reviewed games of My games.

import { html } from "../dom.js";
import { actionButton } from "../messages.js";
import { Game } from "../model/game.js";

/** @import {Session} from "../model/session.js" */
/** @import {Library} from "../store/library.js" */
/** @import {Habits} from "./types.js" */

/** A request has room for the latest so many. */
const MOST_GAMES = 100;
const MOST_PLIES = 10_000;

/**
 * A study counts only if its game has no review of its own.
 * @param {Library} library
 */
export async function reviewedGames(library) {
  const games = (await library.listed())
    .filter(({ review }) => review)
    .map((item) => new Game(item))
    .filter(({ review }) => review);
  const ids = new Set(games.map(({ item }) => item.id));
  let plies = 0;
  return games
    .filter(({ item }) => !ids.has(item.source.split(":")[0]))
    .filter((game, index) => index < MOST_GAMES && (plies += game.end.ply) <= MOST_PLIES);
}

/**
 * As the engine takes it back.
 * @param {Game} game
 */
export const keptReview = (game) => ({
  ...game.record(),
  review: { moves: game.review?.moves.map(({ grade, before, after }) => ({ grade, before, after })) },
});

/**
 * @param {Habits} habits
 * @param {Game[]} games Those that it sums up.
 * @param {Session} session
 */
export function drawHabits({ findings, parts, worst }, games, session) {
  /** @type {(tag: "th" | "td", name: string, ...cells: (string | number)[]) => HTMLElement} */
  const row = (tag, name, ...cells) =>
    html("tr", {}, html("th", {}, name), ...cells.map((cell) => html(tag, {}, String(cell))));
  const rows = parts.map(({ name, accuracy, moves, errors }) =>
    row("td", name, `${Math.round(accuracy)}%`, moves, errors),
  );
  const links = worst.map(({ number, ply, text }) => {
    const game = games[number - 1];
    const moves = game.end.moves().slice(0, ply);
    return html(
      "li",
      {},
      actionButton({ class: "link" }, () => session.show(game.item, { mode: "analyse", moves }), text),
    );
  });
  return [
    html("p", {}, findings.join(" ")),
    ...(rows.length > 0 ? [html("table", {}, row("th", "", "Accuracy", "Moves", "Errors"), ...rows)] : []),
    html("ol", { "aria-label": "The worst moves" }, ...links),
  ];
}
