// Hints, and the verdict on the player's last move, in the engine's words.

import { arrow } from "../board/overlays.js";
import { button } from "../dom.js";
import { ask, Job } from "../engine/engine.js";
import { onClick, say } from "../messages.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */
/** @import {Advice} from "../types.js" */

/**
 * @param {Session} session
 * @param {Board} board
 */
export function setUpAdvice(session, board) {
  const job = new Job();

  session.listen(() => {
    const { current, mode, game, view, takesMoves } = session;
    if (job.turnsTo([current, mode, view, game.isInPlay])) board.overlay("advice", []);
    button("hint").disabled = !takesMoves;
    button("why").disabled = !current.path().some(({ player }) => game.humans.includes(player));
  });

  for (const route of ["hint", "why"]) {
    onClick(route, async () => {
      say("Thinking…");
      /** @type {Advice} */
      const advice = await ask(route, session.game.request(session.current), { signal: job.begin() });
      board.overlay("advice", advice.route ? [arrow(board, advice.route, "best")] : []);
      say(advice.words, advice.numbers);
    });
  }
}
