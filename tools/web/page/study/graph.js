// A review's graph of each side's chances, move by move.

import { svg } from "../dom.js";
import { sideTitle } from "../engine/catalogue.js";

/** @import {MoveNode} from "../model/tree.js" */
/** @import {GameInfo, Review} from "../types.js" */

export const WIDTH = 360;
export const HEIGHT = 64;

/** @type {Record<string, number>} */
const DOT_SIZES = { inaccuracy: 3, mistake: 4, blunder: 5.5 };

/**
 * @param {GameInfo} info
 * @param {Review} review
 * @param {MoveNode[]} line The moves that it is of.
 * @param {number | null} ply The one on the board.
 * @returns {SVGElement[]}
 */
export function drawGraph(info, { moves }, line, ply) {
  const { sides, players } = info;
  const shares = [moves[0].before, ...moves.map(({ after }) => after)];
  const x = (/** @type {number} */ plies) => (WIDTH * plies) / moves.length;
  const y = (/** @type {number} */ share) => HEIGHT * (1 - share);
  const points = (/** @type {number} */ side) =>
    shares.map((share, plies) => `${x(plies)},${y(share[side])}`).join(" ");

  /** @type {SVGElement[]} */
  const parts = [svg("line", { class: "par", x2: WIDTH, y1: y(1 / sides), y2: y(1 / sides) })];
  if (sides === 2) {
    parts.push(
      svg("polygon", { class: "area", points: `0,${y(0.5)} ${points(0)} ${WIDTH},${y(0.5)}` }),
      svg("polyline", { class: "curve", points: points(0) }),
      svg("text", { x: 3, y: 11 }, sideTitle(info, 0)),
      svg("text", { x: 3, y: HEIGHT - 4 }, sideTitle(info, 1)),
    );
  } else {
    players.forEach(({ name, title }, side) => {
      const left = 6 + 62 * side;
      parts.push(
        svg("polyline", { class: `curve ${name}`, points: points(side) }),
        svg("polyline", { class: `curve ${name}`, points: `${left},8 ${left + 18},8` }),
        svg("text", { x: left + 21, y: 11 }, title),
      );
    });
  }
  if (ply !== null && ply <= moves.length)
    parts.push(svg("line", { class: "cursor", x1: x(ply), x2: x(ply), y2: HEIGHT }));
  moves.forEach(({ move, grade, mark, after }, index) => {
    if (!(grade in DOT_SIZES)) return;
    const side = sides === 2 ? 0 : players.findIndex(({ name }) => name === line[index].player);
    parts.push(
      svg(
        "circle",
        { class: grade, cx: x(index + 1), cy: y(after[side]), r: DOT_SIZES[grade] },
        svg("title", {}, move + mark),
      ),
    );
  });
  return parts;
}
