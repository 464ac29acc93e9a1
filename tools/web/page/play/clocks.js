// Runs the clock of the player to move, for as long as the game is in sight and the engine answers.

import { sound } from "../board/sounds.js";
import { dialog, setText } from "../dom.js";
import { engineEvents, whyAway } from "../engine/engine.js";
import { announce, complain } from "../messages.js";

/** @import {Game} from "../model/game.js" */
/** @import {Session} from "../model/session.js" */
/** @import {Clock} from "../types.js" */
/** @import {Turns} from "./turns.js" */

const TICK_MS = 100;
const HURRY_SECONDS = 10;

/**
 * "4:57", "1:02:03", or under ten seconds "0:08.3".
 * @param {number} time
 */
function timeText(time) {
  const whole = Math.floor(time);
  const two = (/** @type {number} */ number) => String(Math.floor(number) % 60).padStart(2, "0");
  if (time < HURRY_SECONDS) return `0:${two(whole)}.${Math.floor(time * 10) % 10}`;
  return `${whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${two(whole / 60)}`}:${two(whole)}`;
}

/**
 * @param {Session} session
 * @param {Turns} turns
 */
export function setUpClocks(session, turns) {
  /** @type {{game: Game, clock: Clock, player: string, since: number} | null} */
  let running = null;
  /** @type {number | undefined} */
  let timer;

  function charge() {
    if (!running) return;
    const { game, clock, player, since } = running;
    const before = clock.left[player];
    running.since = performance.now();
    clock.left[player] = Math.max(before - (running.since - since) / 1000, 0);
    if (before >= HURRY_SECONDS && clock.left[player] < HURRY_SECONDS && game.humans.includes(player)) {
      sound("hurry");
      announce(`${HURRY_SECONDS} seconds left.`);
    }
  }

  function draw() {
    const left = session.game.item.terms?.clock?.left;
    for (const face of document.querySelectorAll(".clock")) {
      const player = face.getAttribute("data-player") ?? "";
      setText(face, left ? timeText(left[player]) : "");
      face.classList.toggle("running", running?.player === player);
      face.classList.toggle("low", (left?.[player] ?? Infinity) < HURRY_SECONDS);
    }
  }

  /** A new game's clocks wait for a person's first move. */
  function wanted() {
    const { game } = session;
    const clock = game.item.terms?.clock;
    const player = game.end.state?.to_move;
    const isStopped = !session.isLive || turns.isBusy || document.hidden || whyAway() || game.item.blank;
    return clock && player && !isStopped ? { game, clock, player, since: performance.now() } : null;
  }

  function update() {
    if (!session.game) return;
    charge();
    const last = running;
    running = wanted();
    // A turn saves the clocks itself, and another tab's version must not be written over.
    const isReplaced =
      session.isElsewhere || (last?.game !== session.game && last?.game.item.id === session.game.item.id);
    if (last && last.game !== running?.game && !turns.isBusy && !isReplaced) session.save(last.game);
    clearTimeout(timer);
    draw();
    if (!running) return;
    if (running.clock.left[running.player] > 0) {
      timer = setTimeout(update, TICK_MS);
    } else {
      // It is too late for what these ask.
      for (const id of ["choice-dialog", "players-dialog"]) dialog(id).close("");
      turns.timeUp().catch(complain);
    }
  }

  session.listen(update);
  engineEvents.addEventListener("change", update);
  document.addEventListener("visibilitychange", update);
}
