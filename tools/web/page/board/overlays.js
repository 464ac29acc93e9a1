// What is drawn on the board besides its pieces: trails, arrows, the values of moves, and marks.

import { svg } from "../dom.js";
import { CROWN } from "./pieces.js";

/** @import {Line, Move, Verdict} from "../types.js" */
/** @import {Board} from "./board.js" */

/**
 * @param {Board} board
 * @param {string} square
 * @param {string} kind
 * @param {number} r
 */
export function ring(board, square, kind, r) {
  const { x, y } = board.centreOf(square);
  return svg("circle", { class: kind, cx: x, cy: y, r });
}

/**
 * @param {Board} board
 * @param {string} square
 */
export function crownMark(board, square) {
  const { x, y } = board.centreOf(square);
  return svg("path", { class: "crown-mark", d: CROWN, transform: `translate(${x} ${y}) scale(1.2)` });
}

/**
 * Where a move came from, in its player's colour, and what it took.
 * @param {Board} board
 * @param {Pick<Move, "route" | "captured" | "player">} move
 */
export function trail(board, { route, captured, player }) {
  const points = route.map((square) => `${board.centreOf(square).x},${board.centreOf(square).y}`).join(" ");
  const crosses = captured.map((square) => {
    const { x, y } = board.centreOf(square);
    return svg("path", { class: "cross", d: `M${x - 0.2} ${y - 0.2}l.4 .4m0-.4l-.4 .4` });
  });
  return svg(
    "g",
    { class: `trail owner-${player}` },
    svg("polyline", { class: "edge", points }),
    svg("polyline", { points }),
    ring(board, route[0], "origin", 0.13),
    ...crosses,
  );
}

/**
 * @param {Board} board
 * @param {string[]} route
 * @param {"best" | "other"} kind
 */
export function arrow(board, route, kind) {
  const points = route.map((square) => board.centreOf(square));
  const end = points[points.length - 1];
  if (points.length === 1)
    return svg("g", { class: `arrow ${kind}` }, svg("circle", { cx: end.x, cy: end.y, r: 0.36 }));
  const before = points[points.length - 2];
  const angle = Math.atan2(end.y - before.y, end.x - before.x);
  const head = kind === "best" && board.info.chequered ? 0.42 : 0.28;
  const shaft = [
    ...points.slice(0, -1),
    { x: end.x - head * Math.cos(angle), y: end.y - head * Math.sin(angle) },
  ];
  return svg(
    "g",
    { class: `arrow ${kind}` },
    svg("polyline", { points: shaft.map(({ x, y }) => `${x},${y}`).join(" ") }),
    svg("path", {
      d: `M0 0L${-head} ${head / 2}v${-head}z`,
      transform: `translate(${end.x} ${end.y}) rotate(${(angle * 180) / Math.PI})`,
    }),
  );
}

/**
 * Each move's value, on the square that it goes to. Slides to one square are stacked there, each
 * with the square that it comes from.
 * @param {Board} board
 * @param {Line[]} lines
 */
export function values(board, lines) {
  const [width, height] = [0.92, 0.2];
  return lines.map((line) => {
    const rivals = lines.filter(({ route }) => route.at(-1) === line.route.at(-1));
    const { x, y } = board.centreOf(line.route[line.route.length - 1]);
    const down = (rivals.indexOf(line) - (rivals.length - 1) / 2) * (height + 0.03);
    const text =
      line.route.length > 1
        ? `${line.route[0]}: ${line.text_in_moves.replace(/ moves?/, "")}`
        : line.text_in_moves;
    return svg(
      "g",
      { class: `value ${line.outcome}`, "data-move": line.move, transform: `translate(${x} ${y + down})` },
      svg("rect", { x: -width / 2, y: -height / 2, width, height, rx: 0.05 }),
      svg("text", {}, text),
    );
  });
}

/**
 * @param {Board} board
 * @param {string} square
 * @param {Verdict} verdict
 */
export function badge(board, square, { grade, mark }) {
  const { x, y } = board.centreOf(square);
  const scale = board.info.chequered ? 1 : 0.6;
  return svg(
    "g",
    { class: `badge ${grade}`, transform: `translate(${x + 0.29} ${y - 0.29}) scale(${scale})` },
    svg("circle", { r: 0.2 }),
    svg("text", {}, mark),
  );
}
