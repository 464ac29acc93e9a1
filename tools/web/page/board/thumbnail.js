// A small picture of a board.

import { svg } from "../dom.js";
import { centresOf, outlineOf, translation } from "./geometry.js";
import { drawPiece } from "./pieces.js";

/** @import {GameInfo, Piece} from "../types.js" */

/**
 * @param {GameInfo} info
 * @param {Piece[]} pieces
 * @param {SVGElement[]} [over] What to draw on top.
 */
export function thumbnail(info, pieces, over = []) {
  const view = info.players[0].quarter_turns;
  const centres = centresOf(info, view);
  const squares = [...centres.values()].map(({ x, y }) =>
    svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
  );
  const drawn = pieces.map(({ square, owner, kind }) => {
    const piece = drawPiece(info, owner, kind, view);
    piece.style.transform = translation(centres.get(square) ?? { x: 0, y: 0 });
    return piece;
  });
  return svg(
    "svg",
    {
      class: `thumbnail ${info.chequered ? "" : "plain"}`,
      viewBox: `0 0 ${info.size} ${info.size}`,
      "aria-hidden": true,
    },
    svg("path", { class: "cloth", d: outlineOf(info) }),
    svg("g", { class: "square" }, ...squares),
    ...drawn,
    ...over,
  );
}
