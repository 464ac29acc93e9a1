// Setting a position up piece by piece, to copy a real board. It is one of My games until it is used.

import { kindTitle, pieceIcon } from "../board/pieces.js";
import { html, part, select, update } from "../dom.js";
import { catalogue, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { actionButton, guarded, onClick, say, sentence, toast } from "../messages.js";
import { playFrom } from "../play/seating.js";
import { newItem } from "../store/item.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */
/** @import {GameInfo, Piece, State} from "../types.js" */

/** @typedef {{pieces: Piece[], to_move: string}} Draft */

export class Editor {
  #session;
  #board;
  /** @type {{owner: string, kind: string} | null} What a click puts down. Null erases. */
  #brush = null;
  #laid = "";

  /**
   * @param {Session} session
   * @param {Board} board
   */
  constructor(session, board) {
    this.#session = session;
    this.#board = board;
    session.listen(() => this.#draw());
    const [games, mover] = [select("edit-game"), select("edit-mover")];
    games.replaceChildren(...catalogue.games.map(({ title }) => html("option", {}, title)));
    games.addEventListener(
      "change",
      guarded(() => this.#begin(catalogue.games[games.selectedIndex])),
    );
    mover.addEventListener("change", () => this.#change({ to_move: mover.value }));
    onClick("set-up", async () => {
      const unfinished = (await session.library.listed()).find(({ kind }) => kind === "setup");
      await (unfinished ? session.show(unfinished) : this.#copyBoard());
      if (unfinished) say("This is the position that you were setting up.");
    });
    onClick("edit-position", () => this.#copyBoard());
    onClick("edit-clear", () => this.#replace({ pieces: [] }));
    onClick("edit-start", async () => this.#replace(await ask("state", session.game.item.variant)));
    onClick("edit-analyse", () => this.#analyse());
    onClick("edit-play", () => this.#play());
  }

  get #draft() {
    return /** @type {Draft} */ (this.#session.game.item.draft);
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

  #copyBoard() {
    const session = this.#session;
    return session.isShown && session.mode !== "edit"
      ? this.#begin(session.info, session.state, session.view)
      : this.#begin(catalogue.games[0]);
  }

  /**
   * @param {GameInfo} info
   * @param {Draft} [board]
   * @param {number} [view]
   */
  async #begin(info, board, view) {
    const variant = variantOf(info);
    const { pieces, to_move } = board ?? (await ask("state", variant));
    const item = newItem({
      kind: "setup",
      variant,
      position: info.start,
      blank: true,
      draft: { pieces, to_move },
      place: { view },
    });
    this.#session.library.save(item);
    await this.#session.show(item);
  }

  /** @param {Partial<Draft>} change */
  #change({ pieces = this.#draft.pieces, to_move = this.#draft.to_move }) {
    Object.assign(this.#session.game.item, { draft: { pieces, to_move }, blank: false });
    say("");
    this.#session.save();
    this.#session.changed();
  }

  /** @param {Partial<Draft>} change Of the whole board. */
  #replace(change) {
    const { game } = this.#session;
    const before = this.#draft;
    if (!game.item.blank)
      toast("The board is replaced.", { Undo: () => this.#session.game === game && this.#change(before) });
    this.#change(change);
  }

  /** @returns {Promise<State>} */
  #check() {
    return ask("set-up", { ...this.#session.game.item.variant, ...this.#draft });
  }

  /** The position lives on in what was made of it. The browser's Back still finds the set-up. */
  #retire() {
    this.#session.game.item.blank = true;
    this.#session.save();
  }

  async #analyse() {
    const { library, game, view } = this.#session;
    const { position, warnings } = await this.#check();
    const study = await library.keep(newItem({ kind: "study", variant: game.item.variant, position }));
    if (this.#session.game !== game) return;
    this.#retire();
    await this.#session.show(study, { view, moves: [] });
    say(warnings.map(sentence).join(" "));
  }

  async #play() {
    const { position, to_move: mover, result, status } = await this.#check();
    if (result) throw new Error(`that game would be over already. ${status}`);
    await playFrom(this.#session, { position, nodes: [] }, mover, () => this.#retire());
  }

  #draw() {
    const { info, view, mode } = this.#session;
    if (mode !== "edit") return;
    if (this.#laid !== `${info.title} ${view}`) this.#layPalette();
    select("edit-game").selectedIndex = catalogue.games.indexOf(info);
    select("edit-mover").value = this.#draft.to_move;
    this.#board.show({ pieces: this.#draft.pieces });
  }

  #layPalette() {
    const { info, view } = this.#session;
    /**
     * @param {{owner: string, kind: string} | null} brush
     * @param {string} label
     */
    const choice = (brush, label) => {
      const take = () => {
        this.#brush = brush;
        for (const other of choices) update(other, { "aria-pressed": other === element });
      };
      const look = brush ? pieceIcon(info, brush.owner, brush.kind, view) : label;
      /** @type {HTMLButtonElement} */
      const element = actionButton({ "aria-label": label, title: label }, take, look);
      return element;
    };
    /** @type {HTMLButtonElement[]} */
    const choices = [
      ...info.players.flatMap(({ name, title }) =>
        info.kinds.map((kind) => choice({ owner: name, kind }, `${title} ${kindTitle(info, kind)}`)),
      ),
      choice(null, "Erase"),
    ];
    part("palette").replaceChildren(...choices);
    choices[0].click();
    select("edit-mover").replaceChildren(
      ...info.players.map(({ name, title }) => html("option", { value: name }, title)),
    );
    this.#laid = `${info.title} ${view}`;
  }
}
