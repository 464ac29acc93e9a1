// Turns the pointer and the keys into squares that are pressed and released.

/** @import {Board} from "./board.js" */
/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Hand
 * @property {(square: string) => void} press
 * @property {(from: string, to: string | undefined) => void} release
 * @property {(square: string) => boolean} holds Whether the piece there follows the pointer.
 */

/** @type {Record<string, Point>} */
const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/**
 * The nearest square that way. Up and down go by rows, zigzagging where the board is chequered.
 * @param {Board} board
 * @param {string} from
 * @param {Point} way
 */
function neighbour(board, from, way) {
  const start = board.centreOf(from);
  /** @param {string} square */
  const cost = (square) => {
    const { x, y } = board.centreOf(square);
    const ahead = (x - start.x) * way.x + (y - start.y) * way.y;
    const aside = Math.abs(way.x === 0 ? x - start.x : y - start.y);
    const drift = Math.floor(x / 2) === Math.floor(start.x / 2) ? 0 : 0.1;
    return ahead <= 0 ? Infinity : way.x === 0 ? 10 * ahead + aside + drift : ahead + 10 * aside;
  };
  return [...board.squares.keys()].reduce(
    (best, square) => (cost(square) < cost(best) ? square : best),
    from,
  );
}

/**
 * @param {Board} board
 * @param {() => Hand} hand Whoever is using the board at the moment.
 */
export function listenToBoard(board, hand) {
  const { element } = board;
  /** @param {PointerEvent} event */
  const pointOf = (event) =>
    new DOMPoint(event.clientX, event.clientY).matrixTransform(element.getScreenCTM()?.inverse());
  /** @type {string | undefined} */
  let pressed;

  // The arrow keys go on walking the moves after a click.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    if (document.activeElement instanceof HTMLElement || document.activeElement instanceof SVGElement)
      document.activeElement.blur();
    pressed = board.squareAt(pointOf(event));
    if (!pressed) return;
    element.setPointerCapture(event.pointerId);
    hand().press(pressed);
  });
  element.addEventListener("pointermove", (event) => {
    if (pressed && event.isPrimary && hand().holds(pressed)) board.drag(pressed, pointOf(event));
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (!pressed || !event.isPrimary) return;
      hand().release(pressed, type === "pointerup" ? board.squareAt(pointOf(event)) : undefined);
      pressed = undefined;
    });
  }

  element.addEventListener("keydown", (event) => {
    const square = event.target instanceof SVGElement ? event.target.dataset.square : undefined;
    if (!square || !(event.key in ARROWS || event.key === "Enter" || event.key === " ")) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.key in ARROWS) {
      const next = board.squares.get(neighbour(board, square, ARROWS[event.key]));
      board.squares.get(square)?.setAttribute("tabindex", "-1");
      next?.setAttribute("tabindex", "0");
      next?.focus();
    } else {
      hand().press(square);
      hand().release(square, square);
    }
  });
}
