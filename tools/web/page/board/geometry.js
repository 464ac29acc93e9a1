// Where a game's squares are on the screen. One unit is a square.

/** @import {GameInfo} from "../types.js" */

/** @typedef {{x: number, y: number}} Point */

/**
 * @param {GameInfo} info
 * @param {number} view Clockwise quarter turns.
 * @returns {Map<string, Point>}
 */
export function centresOf({ squares, size }, view) {
  return new Map(
    squares.map(({ name, column, row }) => {
      let [x, y] = [column, row];
      for (let turn = 0; turn < view; ++turn) [x, y] = [size - 1 - y, x];
      return [name, { x: x + 0.5, y: y + 0.5 }];
    }),
  );
}

/**
 * The whole board, as a path.
 * @param {GameInfo} info
 */
export function outlineOf({ size, corner }) {
  const far = size - corner;
  return `M${corner} 0H${far}V${corner}H${size}V${far}H${far}V${size}H${corner}V${far}H0V${corner}H${corner}Z`;
}

/**
 * The side of the board that some squares lie along, in clockwise quarter turns from the top.
 * @param {GameInfo} info
 * @param {string[]} names
 * @param {number} view
 */
export function sideOf({ squares, size }, names, view) {
  const edge = squares.filter(({ name }) => names.includes(name));
  const sides = [
    edge.every(({ row }) => row === 0),
    edge.every(({ column }) => column === size - 1),
    edge.every(({ row }) => row === size - 1),
    true,
  ];
  return (sides.indexOf(true) + view) % 4;
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @type {(point: Point, from: Point, to: Point) => boolean} */
export const isBetween = (point, from, to) =>
  distance(from, point) + distance(point, to) < distance(from, to) + 0.01;

/** @param {Point} point */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;
