// Draws a board and its pieces, and moves them. It knows squares and no rules, and touches only what
// has changed.

import { arrange, find, pause, redraw, svg, update } from "../dom.js";
import { titleOf } from "../engine/catalogue.js";
import { centresOf, isBetween, outlineOf, translation } from "./geometry.js";
import { crownMark, ring, trail } from "./overlays.js";
import { drawPiece, kindTitle } from "./pieces.js";

/** @import {GameInfo, Move, Piece} from "../types.js" */
/** @import {Point} from "./geometry.js" */

/**
 * @typedef {object} Scene
 * @property {Piece[]} pieces
 * @property {Move[]} [latest] Moves whose trails show.
 * @property {string[]} [movable]
 * @property {string[]} [forced] Pieces that must capture.
 * @property {string[]} [held] The route of the piece in hand.
 * @property {string[]} [targets]
 * @property {string[]} [taken]
 * @property {string[]} [goal] Where the piece in hand would be crowned.
 */

const LEG_MS = 220;
const BETWEEN_LEGS_MS = 110;

export class Board {
  element = find("board", SVGSVGElement);
  /** @type {Map<string, SVGGElement>} */
  squares = new Map();
  /** Is told as each leg of a move lands, and whether it has taken a piece. */
  onLeg = /** @type {(captures: boolean) => void} */ (() => {});

  info = /** @type {GameInfo} */ (/** @type {unknown} */ (null));
  #view = 0;
  /** @type {Map<string, Point>} */
  #centres = new Map();
  /** @type {Map<string, SVGGElement>} By square. */
  #pieces = new Map();
  #layers = {
    marks: svg("g"),
    pieces: svg("g"),
    engine: svg("g"),
    review: svg("g"),
    advice: svg("g"),
    lesson: svg("g"),
  };

  /**
   * @param {GameInfo} info
   * @param {number} view Clockwise quarter turns.
   */
  lay(info, view) {
    if (info === this.info && view === this.#view) return;
    this.info = info;
    this.#view = view;
    this.#centres = centresOf(info, view);
    this.#pieces.clear();
    this.squares.clear();
    // In reading order, which is how a screen reader walks them.
    for (const [name, { x, y }] of [...this.#centres].sort(([, a], [, b]) => a.y - b.y || a.x - b.x)) {
      this.squares.set(
        name,
        svg(
          "g",
          { "data-square": name, role: "button", tabindex: this.squares.size === 0 ? 0 : -1 },
          svg("rect", { x: x - 0.5, y: y - 0.5, width: 1, height: 1 }),
          svg("text", { class: "name", x: x - 0.46, y: y - 0.38, "aria-hidden": true }, name),
        ),
      );
    }
    update(this.element, {
      viewBox: `0 0 ${info.size} ${info.size}`,
      class: !info.chequered ? "plain" : info.corner > 0 ? "large" : "",
    });
    this.element.replaceChildren(
      svg("path", { class: "cloth", d: outlineOf(info) }),
      svg("g", { class: "squares" }, ...this.squares.values()),
      svg("g", { "aria-hidden": true }, ...Object.values(this.#layers)),
    );
  }

  /** @param {string} square */
  centreOf(square) {
    return this.#centres.get(square) ?? { x: 0, y: 0 };
  }

  /** @param {Point} point */
  squareAt({ x, y }) {
    return [...this.#centres].find(
      ([, centre]) => Math.abs(centre.x - x) <= 0.5 && Math.abs(centre.y - y) <= 0.5,
    )?.[0];
  }

  /**
   * Draws over the pieces.
   * @param {"engine" | "review" | "advice" | "lesson"} layer
   * @param {SVGElement[]} shapes
   */
  overlay(layer, shapes) {
    redraw(this.#layers[layer], shapes);
  }

  /** @param {Scene} scene */
  show(scene) {
    const { pieces, latest = [], forced = [], held = [], targets = [], taken = [], goal = [] } = scene;
    this.#place(pieces, taken);
    this.#label(scene);
    redraw(this.#layers.marks, [
      ...goal.map((square) => crownMark(this, square)),
      ...latest.filter(({ route }) => route.length > 1).map((move) => trail(this, move)),
      ...(held.length > 1 ? [trail(this, { route: held, captured: [], player: "hand" })] : []),
      ...forced.map((square) => ring(this, square, "forced", 0.47)),
      ...targets.map((square) => ring(this, square, "dot", this.info.chequered ? 0.19 : 0.1)),
    ]);
  }

  /**
   * Lifts a piece to a point, or with none puts it back.
   * @param {string} square
   * @param {Point} [point]
   */
  drag(square, point = this.centreOf(square)) {
    const piece = this.#pieces.get(square);
    if (!piece) return;
    if (piece.nextSibling) this.#layers.pieces.append(piece);
    piece.style.transform = translation(point);
  }

  /**
   * Carries a piece along its route, a leg at a time, and fades each piece that it passes over.
   * @param {Pick<Move, "route" | "captured">} move
   * @param {() => boolean} [isWanted]
   */
  async animate({ route, captured }, isWanted = () => true) {
    const piece = this.#pieces.get(route[0]);
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches || document.hidden;
    if (!piece || isStill || route.length < 2) return this.onLeg(captured.length > 0);
    for (let leg = 1; leg < route.length && isWanted(); ++leg) {
      if (leg > 1) await pause(BETWEEN_LEGS_MS);
      if (!isWanted()) return;
      const [from, to] = [this.centreOf(route[leg - 1]), this.centreOf(route[leg])];
      this.drag(route[0], to);
      piece.animate([{ transform: translation(from) }, { transform: translation(to) }], {
        duration: LEG_MS,
        easing: "ease-in-out",
      });
      await pause(LEG_MS);
      if (!isWanted()) return;
      const victims = captured.filter((square) => isBetween(this.centreOf(square), from, to));
      for (const square of victims) this.#pieces.get(square)?.classList.add("taken");
      this.onLeg(victims.length > 0);
    }
  }

  /**
   * A piece keeps its element as it moves.
   * @param {Piece[]} pieces
   * @param {string[]} taken
   */
  #place(pieces, taken) {
    const lookOf = (/** @type {Piece} */ { owner, kind }) => `${owner} ${kind}`;
    const old = this.#pieces;
    const unmoved = new Set(
      pieces
        .filter((piece) => old.get(piece.square)?.dataset.look === lookOf(piece))
        .map(({ square }) => square),
    );
    const spare = [...old].filter(([square]) => !unmoved.has(square)).map(([, element]) => element);
    this.#pieces = new Map();
    for (const piece of pieces) {
      const moved = unmoved.has(piece.square)
        ? -1
        : spare.findIndex(({ dataset }) => dataset.look === lookOf(piece));
      const known = unmoved.has(piece.square)
        ? old.get(piece.square)
        : moved >= 0
          ? spare.splice(moved, 1)[0]
          : undefined;
      const element =
        known ??
        update(drawPiece(this.info, piece.owner, piece.kind, this.#view), { "data-look": lookOf(piece) });
      const transform = translation(this.centreOf(piece.square));
      if (element.style.transform !== transform) element.style.transform = transform;
      element.classList.toggle("taken", taken.includes(piece.square));
      this.#pieces.set(piece.square, element);
    }
    const wanted = new Set(/** @type {Iterable<Element>} */ (this.#pieces.values()));
    const kept = [...this.#layers.pieces.children].filter((element) => wanted.delete(element));
    arrange(this.#layers.pieces, [...kept, ...wanted]);
  }

  /** @param {Scene} scene */
  #label({ pieces, latest = [], movable = [], forced = [], held = [], targets = [], goal = [] }) {
    const last = latest.at(-1)?.route ?? [];
    const classes = Object.entries({ last, goal, movable, held, target: targets });
    const notes = Object.entries({
      selected: held.slice(-1),
      "must capture": forced,
      "can move": held.length > 0 || forced.length > 0 ? [] : movable,
      "legal target": targets,
      "crowns it": goal,
    });
    for (const [name, square] of this.squares) {
      const those = (/** @type {[string, string[]][]} */ lists) =>
        lists.filter(([, squares]) => squares.includes(name)).map(([word]) => word);
      const piece = pieces.find((candidate) => candidate.square === name);
      const content = piece
        ? `${titleOf(this.info, piece.owner)} ${kindTitle(this.info, piece.kind)}`
        : "empty";
      update(square, {
        class: ["square", ...those(classes)].join(" "),
        "aria-label": [name, content, ...those(notes)].join(", "),
      });
    }
  }
}
