// Puts the page together.

import { setUpAnalysis } from "./analysis.js";
import { catalogue } from "./api.js";
import { Board } from "./board.js";
import { listenToBoard } from "./board_input.js";
import { complain, guarded, onClick, say } from "./dom.js";
import { Editor } from "./editor.js";
import { MoveEntry } from "./entry.js";
import { setUpFiles } from "./files.js";
import { setUpMoveList } from "./move_list.js";
import { setUpNewGame } from "./new_game.js";
import { setUpPlay } from "./play.js";
import { setUpReview } from "./review.js";
import { Session } from "./session.js";
import { setUpStatus } from "./status.js";
import { restore, setUpSharing } from "./storage.js";

/**
 * To the next seat round the table, or if they all see the same board, by a quarter.
 * @param {Session} session
 */
function turnBoard(session) {
  const views = session.game.players.map((player) => player.quarter_turns);
  session.view =
    new Set(views).size > 1
      ? views[(views.indexOf(session.view) + 1) % views.length]
      : (session.view + 1) % 4;
  session.changed();
}

/** @param {Record<string, () => unknown>} keys */
function listenToKeys(keys) {
  document.addEventListener("keydown", (event) => {
    const isTyping =
      event.target instanceof Element &&
      event.target.closest("input:not([type=checkbox]), textarea, select, dialog");
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    guarded(keys[event.key])();
  });
}

/** @param {Session} session */
function announceMoves(session) {
  let shown = session.current;
  session.listen(() => {
    const isStep = session.current.parent === shown;
    if (session.mode === "play" && isStep) say(session.state.last?.news ?? "");
    else if (session.mode !== "play" && session.current !== shown) say("");
    shown = session.current;
  });
}

async function main() {
  const session = new Session(await catalogue());
  const board = new Board();
  session.animate = (move, isWanted) => board.animate(move, isWanted);
  const entry = new MoveEntry(session, board);
  const editor = new Editor(session, board);
  listenToBoard(board, () => (session.mode === "edit" ? editor : entry));
  setUpStatus(session);
  announceMoves(session);
  setUpPlay(session, board);
  setUpAnalysis(session, board);
  setUpReview(session);
  setUpFiles(session);
  setUpSharing(session);
  const chooseGame = setUpNewGame(session);
  listenToKeys({
    ...setUpMoveList(session),
    Escape: () => entry.cancel(),
    f: () => turnBoard(session),
    F: () => turnBoard(session),
  });
  onClick("turn-board", () => turnBoard(session));
  for (const mode of /** @type {const} */ (["play", "analyse", "edit"])) {
    onClick(`mode-${mode}`, () => {
      say("");
      session.setMode(mode);
    });
  }
  for (const close of document.querySelectorAll("dialog .close"))
    close.addEventListener("click", () => close.closest("dialog")?.close());

  if (!(await restore(session))) chooseGame();
}

main().catch(complain);
