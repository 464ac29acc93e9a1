// How pieces look. Each is drawn round the origin, to fit a square of side 1. Four colours are too many
// to tell apart by shade, so there each player has a shape too.

import { svg } from "../dom.js";
import { sideOf } from "./geometry.js";

/** @import {GameInfo} from "../types.js" */

export const CROWN = "M-.22 .17-.27-.14-.12-.02 0-.22 .12-.02 .27-.14 .22 .17Z";
const STAR = "M0-.38 .1-.13 .36-.12 .16 .05 .22 .31 0 .17-.22 .31-.16 .05-.36-.12-.1-.13Z";
const CHEVRON = "M-.14 .07 0-.09 .14 .07";
const TWO_CHEVRONS = "M-.14 0 0-.15 .14 0M-.14 .16 0 .01 .14 .16";

const DISC = "M-.41 0a.41 .41 0 1 0 .82 0a.41 .41 0 1 0-.82 0Z";
const SHAPES = [
  "M-.45 0a.45 .45 0 1 0 .9 0a.45 .45 0 1 0-.9 0Z",
  "M-.33-.41H.33Q.41-.41 .41-.33V.33Q.41 .41 .33 .41H-.33Q-.41 .41-.41 .33V-.33Q-.41-.41-.33-.41Z",
  "M-.07-.5Q0-.57 .07-.5L.5-.07Q.57 0 .5 .07L.07 .5Q0 .57-.07 .5L-.5 .07Q-.57 0-.5-.07Z",
  "M-.5 0-.25-.43H.25L.5 0 .25 .43H-.25Z",
];

/** @type {Record<string, string>} */
const RANKS = {
  man: "man",
  king: "King",
  "queen-left": "Queen",
  "queen-right": "Queen",
  super: "Super Checker",
};

/**
 * @param {GameInfo} info
 * @param {string} kind
 */
export const rankOf = (info, kind) => (info.players.length > 2 ? RANKS[kind] : kind);

/**
 * With the side that a Queen was crowned on.
 * @param {GameInfo} info
 * @param {string} kind
 */
export function kindTitle(info, kind) {
  const side = kind.split("-")[1];
  return rankOf(info, kind) + (side ? ` crowned on the ${side}` : "");
}

/**
 * A man and a Queen point to the row that crowns them.
 * @param {string} kind
 * @param {string} transform
 * @returns {SVGElement[]}
 */
function emblem(kind, transform) {
  if (kind === "man") return [svg("path", { class: "heading", d: CHEVRON, transform })];
  if (kind === "king") return [svg("path", { class: "emblem", d: CROWN })];
  if (kind === "super") return [svg("path", { class: "gold", d: STAR })];
  return [
    svg("circle", { class: "gold", r: 0.28 }),
    svg("path", { class: "heading dark", d: TWO_CHEVRONS, transform }),
  ];
}

/**
 * @param {GameInfo} info
 * @param {string} owner
 * @param {string} kind
 * @param {number} view Clockwise quarter turns of the board.
 * @returns {SVGElement[]}
 */
function partsOf(info, owner, kind, view) {
  const seat = info.players.findIndex(({ name }) => name === owner);
  if (kind === "mark") {
    return [
      svg("path", {
        class: "stroke",
        d:
          seat === 0
            ? "M-.25-.25 .25 .25M-.25 .25 .25-.25"
            : "M-.28 0a.28 .28 0 1 0 .56 0a.28 .28 0 1 0-.56 0Z",
      }),
    ];
  }
  const isOfTwo = info.players.length === 2;
  const d = isOfTwo ? DISC : SHAPES[seat];
  const scale = !isOfTwo && kind === "man" ? 0.8 : 1;
  const body = [
    svg("path", { class: "shadow", d, transform: `translate(0 .04) scale(${scale})` }),
    svg("path", { class: "disc", d, transform: `scale(${scale})` }),
  ];
  if (isOfTwo)
    return [...body, ...(kind === "man" ? [svg("circle", { class: "groove", r: 0.28 })] : emblem(kind, ""))];
  return [
    ...body,
    ...emblem(kind, `rotate(${90 * sideOf(info, info.players[seat].crowned_on[kind], view)})`),
  ];
}

/**
 * @param {GameInfo} info
 * @param {string} owner
 * @param {string} kind
 * @param {number} view
 */
export const drawPiece = (info, owner, kind, view) =>
  svg("g", { class: `piece owner-${owner}` }, ...partsOf(info, owner, kind, view));

/**
 * The same, to stand in a line of text.
 * @param {GameInfo} info
 * @param {string} owner
 * @param {string} kind
 * @param {number} view
 */
export const pieceIcon = (info, owner, kind, view) =>
  svg(
    "svg",
    { class: "icon", viewBox: "-.56 -.56 1.12 1.12", "aria-hidden": true },
    drawPiece(info, owner, kind, view),
  );
