// The ways into a game from the board: again, from here, or the same game with other players.

import { shortTitle } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { say } from "../messages.js";
import { lineOf } from "../model/tree.js";
import { withTags } from "../store/item.js";
import { autoLevel } from "./auto_level.js";
import { choicesOf, freshClock, freshRating, startGame, usualChoices } from "./new_game.js";
import { askPlayers } from "./players_dialog.js";

/** @import {Session} from "../model/session.js" */
/** @import {State} from "../types.js" */
/** @import {Start} from "./new_game.js" */

/**
 * Asks who will play. A person has the move unless they say otherwise, since it may be a problem's key.
 * @param {Session} session
 * @param {Start} start
 * @param {string} toMove
 * @param {() => void} [onStart]
 */
export function playFrom(session, start, toMove, onStart) {
  const usual = choicesOf(session.game.item);
  const keepsSeats = session.game.humans.includes(toMove);
  return askPlayers({
    title:
      start.nodes.length > 0 ? `Play on after ${start.nodes.at(-1)?.move}` : "Play from the first position",
    verb: "Start",
    info: session.info,
    choices: keepsSeats ? usual : { ...usual, humans: [toMove], names: {} },
    then: (choices, info) => (onStart?.(), startGame(session, info, choices, start)),
  });
}

/** @param {Session} session */
export function playFromHere(session) {
  const { game, current, state } = session;
  if (state.result) throw new Error("the game is over here, so go back to a move to play from");
  return playFrom(session, { position: game.item.position, nodes: lineOf(current.path()) }, state.to_move);
}

/** @param {Session} session */
export function playAgain(session) {
  const { info, game } = session;
  const choices = choicesOf(game.item);
  if (game.item.position !== info.start)
    return startGame(session, info, choices, { position: game.item.position, nodes: [] });
  const isByLot = choices.ballot && usualChoices(info).ballot === "random";
  return startGame(session, info, isByLot ? { ...choices, ballot: "random" } : choices);
}

/**
 * A finished game stays as it is, and a new one goes on from before its end.
 * @param {Session} session
 */
export async function takeBackEnding(session) {
  const { info, game } = session;
  const { position, terms, result } = game.item;
  /** @type {State} */
  const { played } = await ask("undo", { ...game.request(game.end), ...result });
  const start = { position, nodes: lineOf(played), ballot: terms?.ballot, level: terms?.level };
  await startGame(session, info, choicesOf(game.item), start);
  say("This is a new game, from just before the end. The finished one is in My games.");
}

/** @param {Session} session */
export function changePlayers(session) {
  const { game, info } = session;
  const before = choicesOf(game.item);
  return askPlayers({
    title: shortTitle(info),
    verb: "Go on",
    info,
    choices: before,
    async then({ humans, level, clock, names }) {
      const { item } = session.game;
      if (item.id !== game.item.id || !item.terms || !session.game.isInPlay) return;
      const differs = (/** @type {unknown} */ a, /** @type {unknown} */ b) =>
        JSON.stringify(a) !== JSON.stringify(b);
      const isReseated = differs(humans, before.humans);
      // Once a person has moved, a result with other seats or another level says nothing of them.
      if (level !== before.level || isReseated)
        item.rating = item.blank ? freshRating(info, { humans, level }) : null;
      item.tags = withTags(item.tags, names);
      if (differs(clock, before.clock)) for (const node of session.game.end.path()) node.left = undefined;
      item.terms = {
        ...item.terms,
        humans,
        level: level === before.level ? item.terms.level : level === "auto" ? autoLevel(info) : level,
        auto: level === "auto",
        clock: differs(clock, before.clock) ? freshClock(info, clock) : item.terms.clock,
      };
      session.save();
      const seat = info.players.find(({ name }) => name === humans[0]);
      await session.show(session.game, {
        mode: "play",
        view: isReseated && seat ? seat.quarter_turns : session.view,
      });
    },
  });
}
