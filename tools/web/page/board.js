// Draws a board and its pieces, and moves them. It knows squares, and no rules.

import { find, pause, svg } from "./dom.js";
import { drawPiece, kindTitle } from "./pieces.js";

/** @import {GameInfo, Move, Piece} from "./types.js" */

/**
 * @typedef {{x: number, y: number}} Point
 *
 * @typedef {object} Scene
 * @property {Piece[]} pieces
 * @property {string[][]} [trails] The routes of the latest moves.
 * @property {string[]} [movable]
 * @property {string[]} [forced] Pieces that must capture.
 * @property {string[]} [held] The route of the piece in hand.
 * @property {string[]} [targets]
 * @property {string[]} [taken]
 */

const LEG_MS = 240;
const BETWEEN_LEGS_MS = 130;

/** @param {Point} point */
const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

export class Board {
  element = find("board", SVGSVGElement);
  /** For arrows and labels. */
  overlay = svg("g");
  /** @type {Map<string, SVGGElement>} */
  squares = new Map();

  /** @type {GameInfo | undefined} */
  #game;
  #view = 0;
  /** @type {Map<string, Point>} */
  #centres = new Map();
  /** @type {Map<string, SVGGElement>} */
  #pieces = new Map();
  #markLayer = svg("g");
  #pieceLayer = svg("g");

  /**
   * @param {GameInfo} game
   * @param {number} view Clockwise quarter turns.
   */
  lay(game, view) {
    if (game === this.#game && view === this.#view) return;
    this.#game = game;
    this.#view = view;
    this.#centres.clear();
    this.squares.clear();
    const { size, corner } = game;
    for (const { name, column, row } of game.squares) {
      let [x, y] = [column, row];
      for (let turn = 0; turn < view; ++turn) [x, y] = [size - 1 - y, x];
      this.#centres.set(name, { x: x + 0.5, y: y + 0.5 });
      const attributes = { "data-square": name, role: "button", tabindex: this.squares.size === 0 ? 0 : -1 };
      this.squares.set(
        name,
        svg(
          "g",
          attributes,
          svg("rect", { x, y, width: 1, height: 1 }),
          svg("text", { class: "name", x: x + 0.04, y: y + 0.12 }, name),
        ),
      );
    }
    const arm = size - 2 * corner;
    const cloth = svg("path", {
      class: "cloth",
      d: `M${corner} 0h${arm}v${size}h${-arm}zM0 ${corner}h${size}v${arm}H0z`,
    });
    this.element.setAttribute("viewBox", `0 0 ${size} ${size}`);
    this.element.classList.toggle("plain", !game.chequered);
    this.element.classList.toggle("large", corner > 0);
    this.element.replaceChildren(
      cloth,
      svg("g", { class: "squares" }, ...this.squares.values()),
      this.#markLayer,
      this.#pieceLayer,
      this.overlay,
    );
  }

  /** @param {string} square */
  centreOf(square) {
    return this.#centres.get(square) ?? { x: 0, y: 0 };
  }

  /** @param {string[]} route */
  pointsOf(route) {
    return route.map((square) => `${this.centreOf(square).x},${this.centreOf(square).y}`).join(" ");
  }

  /** @param {Point} point */
  squareAt({ x, y }) {
    return [...this.#centres].find(
      ([, centre]) => Math.abs(centre.x - x) <= 0.5 && Math.abs(centre.y - y) <= 0.5,
    )?.[0];
  }

  /** @param {Scene} scene */
  show({ pieces, trails = [], movable = [], forced = [], held = [], targets = [], taken = [] }) {
    const game = /** @type {GameInfo} */ (this.#game);
    this.#pieces.clear();
    for (const { square, owner, kind } of pieces) {
      const piece = drawPiece(game, owner, kind, this.#view);
      piece.classList.toggle("taken", taken.includes(square));
      piece.style.transform = translation(this.centreOf(square));
      this.#pieces.set(square, piece);
    }
    this.#pieceLayer.replaceChildren(...this.#pieces.values());

    for (const [name, square] of this.squares) {
      const piece = pieces.findLast((candidate) => candidate.square === name);
      const kinds = { last: trails.flat(), movable, held, target: targets };
      const classes = Object.entries(kinds).filter(([, squares]) => squares.includes(name));
      square.setAttribute("class", ["square", ...classes.map(([kind]) => kind)].join(" "));
      const words = [name, piece ? `${piece.owner} ${kindTitle(piece.kind)}` : "empty"];
      if (forced.includes(name)) words.push("must capture");
      if (targets.includes(name)) words.push("legal target");
      square.setAttribute("aria-label", words.join(", "));
    }
    /** @type {(kind: string, r: number) => (square: string) => SVGElement} */
    const ring = (kind, r) => (square) =>
      svg("circle", { class: kind, cx: this.centreOf(square).x, cy: this.centreOf(square).y, r });
    this.#markLayer.replaceChildren(
      ...[...trails, held].map((route) => svg("polyline", { class: "trail", points: this.pointsOf(route) })),
      ...forced.map(ring("forced", 0.46)),
      ...targets.map(ring("dot", game.chequered ? 0.17 : 0.1)),
    );
  }

  /**
   * Lifts a piece to a point, or with none puts it back.
   * @param {string} square
   * @param {Point} [point]
   */
  drag(square, point = this.centreOf(square)) {
    const piece = this.#pieces.get(square);
    if (!piece) return;
    if (piece.nextSibling) this.#pieceLayer.append(piece);
    piece.style.transform = translation(point);
  }

  /**
   * Carries a piece along its route, a leg at a time, and fades each piece that it passes over.
   * @param {Pick<Move, "route" | "captured">} move
   * @param {() => boolean} [isWanted]
   */
  async animate({ route, captured }, isWanted = () => true) {
    const piece = this.#pieces.get(route[0]);
    const duration = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden ? 0 : LEG_MS;
    for (let leg = 1; piece && duration > 0 && leg < route.length && isWanted(); ++leg) {
      if (leg > 1) await pause(BETWEEN_LEGS_MS);
      const [from, to] = [this.centreOf(route[leg - 1]), this.centreOf(route[leg])];
      this.drag(route[0], to);
      piece.animate([{ transform: translation(from) }, { transform: translation(to) }], {
        duration,
        easing: "ease-in-out",
      });
      await pause(duration);
      const distance = (/** @type {Point} */ a, /** @type {Point} */ b) => Math.hypot(a.x - b.x, a.y - b.y);
      for (const square of captured) {
        const at = this.centreOf(square);
        if (distance(from, at) + distance(at, to) < distance(from, to) + 0.01)
          this.#pieces.get(square)?.classList.add("taken");
      }
    }
  }
}
