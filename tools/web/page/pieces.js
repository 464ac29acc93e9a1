// How pieces look. Each is drawn round the origin, to fit a square of side 1.

import { svg } from "./dom.js";

/** @import {GameInfo} from "./types.js" */

const CROWN = "M-.19 .14-.23-.11-.1 0 0-.18 .1 0 .23-.11 .19 .14Z";
const STAR = "M0-.24 .06-.08 .23-.07 .1 .03 .14 .2 0 .1-.14 .2-.1 .03-.23-.07-.06-.08Z";

/** @type {Record<string, string>} */
const TITLES = {
  "queen-left": "Queen crowned on the left",
  "queen-right": "Queen crowned on the right",
  super: "Super Checker",
};

/** @param {string} kind */
export const kindTitle = (kind) => TITLES[kind] ?? kind;

/**
 * @param {string} kind
 * @returns {SVGElement[]}
 */
function emblem(kind) {
  const halo = (/** @type {Record<string, string>} */ more = {}) =>
    svg("circle", { class: "halo", r: 0.43, ...more });
  if (kind === "king") return [svg("path", { class: "emblem", d: CROWN })];
  if (kind === "super")
    return [halo({ "stroke-dasharray": ".1 .069" }), svg("path", { class: "emblem", d: STAR })];
  if (!kind.startsWith("queen")) return [];
  const side = svg("tspan", { "font-size": 0.3 }, kind === "queen-left" ? "L" : "R");
  return [halo(), svg("text", { class: "emblem" }, "Q", side)];
}

/**
 * @param {GameInfo} game
 * @param {string} owner
 * @param {string} kind
 * @param {number} view Clockwise quarter turns of the board.
 */
export function drawPiece(game, owner, kind, view) {
  const piece = svg("g", { class: `piece owner-${owner}` });
  const seat = game.players.findIndex(({ name }) => name === owner);
  if (kind === "mark") {
    piece.append(
      seat === 0
        ? svg("path", { class: "stroke", d: "M-.25-.25 .25 .25M-.25 .25 .25-.25" })
        : svg("circle", { class: "stroke", r: 0.28 }),
    );
    return piece;
  }
  piece.append(
    svg("circle", { class: "shadow", r: 0.4, cy: 0.04 }),
    svg("circle", { class: "disc", r: 0.4 }),
    ...emblem(kind),
  );
  if (game.players.length === 2) {
    piece.append(svg("circle", { class: "groove", r: 0.31 }));
  } else {
    // Four colours are too many to tell apart by shade, so each piece points away from its home.
    const d = kind === "man" ? "M-.15 .06 0-.11 .15 .06" : "M-.07-.28 0-.34 .07-.28";
    if (kind !== "man") piece.querySelector(".emblem")?.setAttribute("transform", "scale(.85)");
    piece.append(
      svg("path", {
        class: "heading",
        d,
        transform: `rotate(${90 * (view - game.players[seat].quarter_turns)})`,
      }),
    );
  }
  return piece;
}

/**
 * The same, to stand in a line of text.
 * @param {GameInfo} game
 * @param {string} owner
 * @param {string} kind
 * @param {number} view
 */
export function pieceIcon(game, owner, kind, view) {
  return svg(
    "svg",
    { class: "icon", viewBox: "-.5 -.5 1 1", "aria-hidden": true },
    drawPiece(game, owner, kind, view),
  );
}
