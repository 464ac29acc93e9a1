// A lesson, played on the board a step at a time. Nothing of it is kept.

import { arrow } from "../board/overlays.js";
import { button, part, setText } from "../dom.js";
import { infoOf, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { onClick, say } from "../messages.js";
import { newItem } from "../store/item.js";
import { startAsUsual } from "./home.js";
import { LESSONS } from "./lessons.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */
/** @import {GameInfo, Move, State} from "../types.js" */
/** @import {Step} from "./lessons.js" */
/** @import {Router} from "./router.js" */

/**
 * @param {Move} move
 * @param {Step} step
 */
const does = (move, { wants, route }) =>
  ({
    any: true,
    capture: move.captured.length > 0,
    crown: move.crowns,
    route: String(move.route) === String(route),
  })[wants];

/**
 * @param {Session} session
 * @param {Board} board
 * @param {Router} router
 * @returns {(move: string, animated: boolean) => Promise<void>} Takes the player's move.
 */
export function setUpLesson(session, board, router) {
  /** @type {Step[]} */
  let steps = [];
  let index = 0;

  /** @param {GameInfo} info */
  const showStep = (info) =>
    session.show(
      newItem({ kind: "lesson", variant: variantOf(info), position: steps[index].position ?? info.start }),
    );

  router.add("lesson", (game) => {
    const info = infoOf({ game });
    const lesson = LESSONS[game];
    if (!lesson) throw new Error(`there is no lesson in ${info.title}`);
    [steps, index] = [lesson.steps, 0];
    return showStep(info);
  });

  session.listen(() => {
    const isDone = session.current.parent !== null;
    board.overlay(
      "lesson",
      session.mode === "lesson" && !isDone ? [arrow(board, steps[index].route, "best")] : [],
    );
    if (session.mode !== "lesson") return;
    setText(part("lesson-count"), `Step ${index + 1} of ${steps.length}`);
    setText(part("lesson-text"), isDone ? steps[index].praise : steps[index].task);
    const wasHidden = button("lesson-next").hidden;
    button("lesson-next").hidden = !isDone || index === steps.length - 1;
    if (wasHidden) button("lesson-next").focus({ preventScroll: true });
    const isOver = isDone && index === steps.length - 1;
    button("lesson-play").className = isOver ? "primary" : "bare";
    setText(button("lesson-play"), isOver ? "Play a game" : "Skip the lesson");
  });

  onClick("lesson-next", () => {
    index = Math.min(index + 1, steps.length - 1);
    return showStep(session.info);
  });
  onClick("lesson-play", () => startAsUsual(session, session.info));

  return async (move, animated) => {
    const { game, current } = session;
    /** @type {State} */
    const state = await ask("state", game.request(current, [move]));
    if (session.current !== current || !state.last) return;
    if (does(state.last, steps[index]))
      await session.goTo(Object.assign(current.after(state.last), { state }), { animated });
    else say("That is a legal move, but try the one that the arrow shows.");
  };
}
