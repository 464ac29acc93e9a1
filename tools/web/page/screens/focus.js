// Someone who uses the keys must not lose their place when a button that they pressed goes away.

import { part } from "../dom.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */

/**
 * @param {Session} session
 * @param {Board} board
 */
export function keepFocus(session, board) {
  let usesFocus = false;
  addEventListener("keydown", ({ target }) => (usesFocus = target !== document.body), { capture: true });
  addEventListener("pointerdown", () => (usesFocus = false), { capture: true });

  function restore() {
    const focused = document.activeElement;
    const isLost = !focused || focused.matches("body, :disabled") || focused.getClientRects().length === 0;
    if (!usesFocus || !session.isShown || !isLost) return;
    // On the board the arrow keys choose squares, and in analysis they are wanted for walking the moves.
    const square = [...board.squares.values()].find(({ tabIndex }) => tabIndex === 0);
    (session.mode === "analyse" || session.game.item.result ? part("status") : square)?.focus();
  }

  // Once every other listener has drawn.
  session.listen(() => queueMicrotask(restore));
}
