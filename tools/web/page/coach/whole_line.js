// The best line to its end, written into a study with its only moves, its words and the best tries.

import { ask, Job } from "../engine/engine.js";
import { say, sentence } from "../messages.js";
import { addMove, edit } from "../study/lines.js";

/** @import {Session} from "../model/session.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {WholeLine} from "./types.js" */

/**
 * What the player has written stays.
 * @param {WholeLine} line
 * @param {MoveNode} from
 * @param {(parent: MoveNode, move: {move: string, player: string}) => MoveNode} add
 * @returns {MoveNode} Its first move.
 */
export function graft({ nodes }, from, add) {
  /** @type {MoveNode[]} */
  const added = [];
  for (const { parent, mark = "", comment = "", ...move } of nodes) {
    const node = add(added[parent] ?? from, move);
    node.mark ||= mark;
    node.comment ||= comment;
    added.push(node);
  }
  return added[0];
}

/**
 * @param {Session} session
 * @returns {() => Promise<void>} Adds the line from the position on the board.
 */
export function setUpWholeLine(session) {
  const job = new Job();
  const follow = () => job.turnsTo([session.goal, session.isShown]);
  session.listen(follow);

  return async () => {
    follow();
    say("Working out the line…");
    /** @type {WholeLine} */
    const line = await ask("line", session.game.request(session.current), { signal: job.begin() });
    await edit(session, (from) => graft(line, from, (parent, move) => addMove(session.game, parent, move)));
    await session.goTo(session.goal, { animated: true });
    say(line.verdict, sentence(line.words));
  };
}
