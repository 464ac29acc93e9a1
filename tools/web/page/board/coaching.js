// What to tell a player about the piece in their hand, and about the turns since their own.

import { counted } from "../messages.js";
import { sideOf } from "./geometry.js";
import { rankOf } from "./pieces.js";

/** @import {Session} from "../model/session.js" */
/** @import {Entry, GameInfo, Piece} from "../types.js" */

const SIDES = ["at the top", "on the right", "at the bottom", "on the left"];

/**
 * Where a piece rises a rank, if its game shows that.
 * @param {GameInfo} info
 * @param {Piece | undefined} piece
 */
export const goalOf = (info, piece) =>
  info.players.find(({ name }) => name === piece?.owner)?.crowned_on[piece?.kind ?? ""] ?? [];

/**
 * @param {Session} session
 * @param {Piece} piece
 */
export function goalText({ info, view }, piece) {
  const goal = goalOf(info, piece);
  if (goal.length === 0) return "";
  const higher = info.kinds
    .slice(info.kinds.indexOf(piece.kind))
    .map((kind) => rankOf(info, kind))
    .find((rank) => rank !== rankOf(info, piece.kind));
  const where = piece.kind === "king" ? "Either gold row" : `The gold row ${SIDES[sideOf(info, goal, view)]}`;
  return `${where} makes it a ${higher}.`;
}

/**
 * @param {Session} session
 * @param {Piece} piece
 * @param {Entry} entry
 * @param {number} legs So far.
 */
export function handText(session, piece, entry, legs) {
  const advice =
    legs === 0
      ? goalText(session, piece)
      : entry.move
        ? "Go on, or end your turn here."
        : entry.must_capture
          ? "You must go on capturing."
          : "Go on.";
  // A run of jumps is one action, which may go on after the last has been counted.
  if (!entry.actions_left) return advice;
  return `This ${rankOf(session.info, piece.kind)} has ${counted(entry.actions_left, "action")} left. ${advice}`;
}

/**
 * In play, the others' turns since the last by the player to move. Otherwise just the last.
 * @param {Session} session
 */
export function latestMoves({ state, mode }) {
  if (mode !== "play") return state.round.slice(-1);
  const own = state.round.findLastIndex(({ player }) => player === state.to_move);
  return state.round.slice(Math.min(own + 1, state.round.length - 1));
}
