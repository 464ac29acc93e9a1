// Setting a position up piece by piece, to copy a real board.

import { ask } from "./api.js";
import { find, html, onClick, part, say, sentence } from "./dom.js";
import { kindTitle, pieceIcon } from "./pieces.js";

/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
/** @import {Piece, State} from "./types.js" */

export class Editor {
  #session;
  #board;
  /** @type {{owner: string, kind: string} | null} What a click puts down. Null erases. */
  #brush = null;
  #mover = find("edit-mover", HTMLSelectElement);

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    session.listen(() => this.#draw());
    this.#mover.addEventListener("change", () => this.#change({ to_move: this.#mover.value }));
    onClick("edit-clear", () => this.#change({ pieces: [] }));
    onClick("edit-start", async () => {
      /** @type {State} */
      const { pieces, to_move } = await ask("state", session.variant());
      this.#change({ pieces, to_move });
    });
    onClick("edit-analyse", () => this.#finish("analyse"));
    onClick("edit-play", () => this.#finish("play"));
  }

  get #draft() {
    return (
      this.#session.draft ?? { pieces: this.#session.state.pieces, to_move: this.#session.state.to_move }
    );
  }

  /** @param {string} square */
  holds(square) {
    return this.#draft.pieces.some((piece) => piece.square === square);
  }

  press() {}

  /**
   * A click puts the chosen piece down, or takes the same one up. A drag moves a piece, or takes it
   * off the board.
   * @param {string} from
   * @param {string | undefined} to
   */
  release(from, to) {
    const old = this.#draft.pieces.find(({ square }) => square === from);
    const isSame = old?.owner === this.#brush?.owner && old?.kind === this.#brush?.kind;
    const piece = from !== to ? old : isSame ? null : this.#brush;
    if (from !== to && !old) return;
    const others = this.#draft.pieces.filter(({ square }) => square !== from && square !== to);
    this.#change({ pieces: piece && to ? [...others, { ...piece, square: to }] : others });
  }

  /** @param {{pieces?: Piece[], to_move?: string}} change */
  #change(change) {
    this.#session.draft = { ...this.#draft, ...change };
    say("");
    this.#session.changed();
  }

  /** @param {"play" | "analyse"} mode */
  async #finish(mode) {
    const variant = this.#session.variant();
    /** @type {State} */
    const { position, warnings } = await ask("set-up", { ...variant, ...this.#draft });
    await this.#session.open({
      ...variant,
      position,
      mode,
      humans: this.#session.humans,
      view: this.#session.view,
    });
    say(warnings.map(sentence).join(" "));
  }

  #draw() {
    const { game, view, mode } = this.#session;
    if (mode !== "edit") return;
    if (part("palette").dataset.laid !== `${game.title} ${view}`) this.#layPalette();
    this.#mover.value = this.#draft.to_move;
    this.#board.lay(game, view);
    this.#board.show({ pieces: this.#draft.pieces });
  }

  #layPalette() {
    const { game, view } = this.#session;
    const palette = part("palette");
    /**
     * @param {{owner: string, kind: string} | null} brush
     * @param {string} label
     */
    const choice = (brush, label) => {
      const button = html(
        "button",
        { "aria-label": label, title: label },
        brush ? pieceIcon(game, brush.owner, brush.kind, view) : label,
      );
      button.addEventListener("click", () => {
        this.#brush = brush;
        for (const other of palette.querySelectorAll("button"))
          other.setAttribute("aria-pressed", String(other === button));
      });
      return button;
    };
    const rows = game.players.map(({ name, title }) =>
      game.kinds.map((kind) => choice({ owner: name, kind }, `${title} ${kindTitle(kind)}`)),
    );
    palette.replaceChildren(
      ...[...rows, [choice(null, "Erase")]].map((row) => html("div", { class: "row" }, ...row)),
    );
    palette.dataset.laid = `${game.title} ${view}`;
    rows[0][0].click();
    this.#mover.replaceChildren(
      ...game.players.map(({ name, title }) => html("option", { value: name }, title)),
    );
  }
}
