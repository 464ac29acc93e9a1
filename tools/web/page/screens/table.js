// Puts the board's screen together.

import { Board } from "../board/board.js";
import { MoveEntry } from "../board/entry.js";
import { listenToBoard } from "../board/input.js";
import { sound } from "../board/sounds.js";
import { input } from "../dom.js";
import { guarded, onClick } from "../messages.js";
import { setUpAdvice } from "../play/advice.js";
import { setUpClocks } from "../play/clocks.js";
import { setUpControls } from "../play/controls.js";
import { setUpOffers } from "../play/offers.js";
import { setUpOpponent } from "../play/opponent.js";
import { Turns } from "../play/turns.js";
import { setUpAnalysis } from "../study/analysis.js";
import { Editor } from "../study/editor.js";
import { setUpLineTools, tryMoves } from "../study/lines.js";
import { setUpMoveList } from "../study/move_list.js";
import { setUpReview } from "../study/review.js";
import { keepFocus } from "./focus.js";
import { readBoard, setUpHelp } from "./help.js";
import { setUpLesson } from "./lesson.js";
import { setUpSharing } from "./share.js";
import { setUpStatus } from "./status.js";

/** @import {Session} from "../model/session.js" */
/** @import {Router} from "./router.js" */

/**
 * To the next seat round the table, or if they all see the same board, by a quarter.
 * @param {Session} session
 */
function turnBoard(session) {
  const views = session.info.players.map((player) => player.quarter_turns);
  session.view =
    new Set(views).size > 1
      ? views[(views.indexOf(session.view) + 1) % views.length]
      : (session.view + 1) % 4;
  session.changed();
}

/**
 * @param {Session} session
 * @param {Record<string, () => unknown>} keys
 */
function listenToKeys(session, keys) {
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (
      !session.isShown ||
      isTyping ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      !Object.hasOwn(keys, key)
    )
      return;
    event.preventDefault();
    guarded(keys[key])();
  });
}

/**
 * @param {Session} session
 * @param {Router} router
 */
export function setUpTable(session, router) {
  const board = new Board();
  const turns = new Turns(session);
  board.onLeg = (captures) => sound(captures ? "capture" : "move");
  session.animate = (move, isWanted) => board.animate(move, isWanted);

  setUpStatus(session);
  const entry = new MoveEntry(session, board, (move, animated) => {
    if (session.mode === "lesson") return tryInLesson(move, animated);
    if (session.mode === "practice") return session.attempt(move, animated);
    return session.mode === "play" ? turns.move(move, animated) : tryMoves(session, [move], animated);
  });
  const editor = new Editor(session, board);
  const tryInLesson = setUpLesson(session, board, router);
  listenToBoard(board, () => (session.mode === "edit" ? editor : entry));
  // The clocks come first, since the computer must be told how they stand.
  for (const setUp of [setUpClocks, setUpOpponent, setUpOffers, setUpControls]) setUp(session, turns);
  for (const setUp of [setUpAdvice, setUpAnalysis, setUpReview, keepFocus]) setUp(session, board);
  for (const setUp of [setUpLineTools, setUpSharing, setUpHelp]) setUp(session);

  onClick("turn-board", () => turnBoard(session));
  listenToKeys(session, {
    ...setUpMoveList(session),
    Escape: () => entry.cancel(),
    f: () => turnBoard(session),
    b: () => readBoard(session),
    m: () => input("typed-move").focus(),
  });
  return board;
}
