// The computer's turns.

import { button, pause } from "../dom.js";
import { ask, Job } from "../engine/engine.js";
import { complain, onClick } from "../messages.js";

/** @import {Game} from "../model/game.js" */
/** @import {Session} from "../model/session.js" */
/** @import {Move, Offer, Terms} from "../types.js" */
/** @import {Turns} from "./turns.js" */

/** Time to take one move in before the next begins. On a clock, it is a small part of what is left. */
const BREATH_MS = 450;
const BREATHS_IN_A_CLOCK = 200;
/** What a move may take to reach the page, which the engine must keep in hand. */
const DELAY_SECONDS = 0.3;

/** @param {Game} game */
const hasPeopleIn = (game) => game.humans.some((player) => game.end.state?.players_in.includes(player));

/**
 * @param {Session} session
 * @param {Turns} turns
 */
export function setUpOpponent(session, turns) {
  const job = new Job();
  /** The id of a game that nobody is watching any more. */
  let skipped = "";

  /**
   * @param {string} player
   * @param {AbortSignal} signal
   */
  async function takeTurn(player, signal) {
    const { game } = session;
    const request = game.request(game.end);
    if (!hasPeopleIn(game)) {
      /** @type {Offer} */
      const { ending } = await ask("offer", request, { signal });
      if (ending) return turns.agree(ending);
    }
    const hurried = skipped === game.item.id;
    const { clock } = /** @type {Terms} */ (game.item.terms);
    const left = Math.max((clock?.left[player] ?? Infinity) - DELAY_SECONDS, 0);
    /** @type {[Move, unknown]} */
    const [{ move }] = await Promise.all([
      ask(
        "move",
        { ...request, hurried, clock: clock && { ...clock, left: { [player]: left } } },
        { signal },
      ),
      pause(hurried ? 0 : Math.min(BREATH_MS, (1000 * left) / BREATHS_IN_A_CLOCK)),
    ]);
    signal.throwIfAborted();
    await turns.move(move, !hurried);
  }

  session.listen(() => {
    const { game } = session;
    const player = game.end.state?.to_move;
    const isDue = session.isLive && !turns.isBusy && player && !game.humans.includes(player);
    if (job.turnsTo(isDue ? [game.end, game.item.terms] : []) && isDue)
      takeTurn(player, job.begin()).catch(complain);

    if (hasPeopleIn(game)) skipped = "";
    button("skip").hidden = !game.isInPlay || hasPeopleIn(game) || skipped === game.item.id;
  });

  onClick("skip", () => {
    skipped = session.game.item.id;
    session.changed();
  });
}
