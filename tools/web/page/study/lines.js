// Trying moves, and arranging them. Only a study changes: a change to a game is made in a study of it.

import { button, find, part } from "../dom.js";
import { ask } from "../engine/engine.js";
import { announce, guarded, onClick, onFirstClick, toast } from "../messages.js";
import { Game } from "../model/game.js";
import { newItem, withTags } from "../store/item.js";

/** @import {Session} from "../model/session.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {State} from "../types.js" */

/**
 * Puts a study on the board, at the same position. A game has just one, until it moves on.
 * @param {Session} session
 */
async function enterStudy(session) {
  const { game, current, library } = session;
  if (game.item.kind === "study") return;
  const { id, stamp, name, variant, position, nodes, tags, comment, result, review } = structuredClone(
    game.toItem(),
  );
  const source = game.isInPlay ? `${id}:${stamp}` : id;
  const known = (await library.listed()).find((other) => other.source === source);
  const item =
    known ??
    newItem({
      kind: "study",
      source,
      name: name && `Study: ${name}`,
      variant,
      position,
      nodes,
      tags,
      comment,
      result,
      review,
    });
  const study = new Game(item);
  item.review = study.review ?? review;
  current
    .path()
    .reduce((parent, node) => Object.assign(addMove(study, parent, node), { state: node.state }), study.root);
  await session.show(study, { ...session.place, mode: "analyse" });
  toast(
    known ? "This is your study of the game." : "This is now a study. The game stays as it was, in My games.",
  );
}

/**
 * What is tried after a game's last move was not played in it.
 * @param {Game} study
 * @param {MoveNode} parent
 * @param {{move: string, player: string}} move
 */
export function addMove(study, parent, move) {
  const isAfterEnd = study.item.source !== "" && parent === study.end && parent.children.length === 0;
  const node = parent.after(move);
  node.aside ||= isAfterEnd;
  return node;
}

/**
 * A result belongs to the main line that it ended.
 * @param {Session} session
 * @param {(node: MoveNode) => MoveNode} change Is given the current move, and returns where to go.
 */
export async function edit(session, change) {
  await enterStudy(session);
  const { game } = session;
  const { end } = game;
  session.goal = change(session.current);
  if (game.end !== end)
    Object.assign(game.item, {
      result: null,
      tags: withTags(game.item.tags, { Result: "", Winners: "", Termination: "" }),
    });
  game.item.blank = false;
  session.save();
}

/**
 * Goes to the first of some moves from the current position, and adds those that are new.
 * @param {Session} session
 * @param {string[]} moves
 * @param {boolean} animated
 */
export async function tryMoves(session, moves, animated) {
  const { game, current } = session;
  /** @type {State} */
  const state = await ask("state", game.request(current, moves));
  if (session.goal !== current) return;
  const played = state.played.slice(current.ply);
  if (current.follow(played.map(({ move }) => move)).ply < state.played.length) {
    await edit(session, (from) => {
      let last = from;
      for (const move of played) last = addMove(session.game, last, move);
      last.state = state;
      return from.after(played[0]);
    });
  }
  await session.goTo(session.current.after(played[0]), { animated });
}

/** @param {Session} session */
export function setUpLineTools(session) {
  const note = find("note", HTMLTextAreaElement);
  let isTyping = false;

  session.listen(() => {
    const { current, game } = session;
    const isStudy = game.item.kind === "study";
    button("promote").hidden = current.isMainLine();
    button("delete-line").hidden = !current.parent || (!isStudy && current.isMainLine());
    part("line-tools").hidden = button("promote").hidden && button("delete-line").hidden;
    const comment = current.parent ? current.comment : game.item.comment;
    if (note.value.trim() !== comment && !isTyping) note.value = comment;
  });

  note.addEventListener(
    "input",
    guarded(async () => {
      if (isTyping) return;
      isTyping = true;
      try {
        await edit(session, (node) => {
          (node.parent ? node : session.game.item).comment = note.value.trim();
          return node;
        });
        session.changed();
      } finally {
        isTyping = false;
      }
    }),
  );

  onClick("promote", async () => {
    await edit(session, (node) => (node.makeMainLine(), node));
    session.changed();
    announce("It is now the main line.");
  });

  onClick("delete-line", onFirstClick(deleteLine));

  async function deleteLine() {
    await enterStudy(session);
    const { game, current, place } = session;
    const before = structuredClone(game.toItem());
    await edit(session, (node) => {
      // The line then ends here, and its side lines stay side lines.
      if (node.isMainLine()) for (const sibling of node.parent?.children ?? []) sibling.aside = true;
      node.detach();
      return node.parent ?? node;
    });
    await session.goTo(session.goal);
    const { stamp } = game.item;
    toast(`${current.move} is deleted, with all that followed.`, {
      async Undo() {
        if (game.item.stamp !== stamp)
          throw new Error("the study has changed since, so that cannot be undone");
        const restored = { ...before, stamp };
        session.library.save(restored);
        await session.show(restored, place);
      },
    });
  }
}
