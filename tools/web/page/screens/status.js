// What game this is, who is playing, whose turn it is, and what has just happened.

import { pieceIcon } from "../board/pieces.js";
import { sound } from "../board/sounds.js";
import { arrange, html, input, part, redraw, setText, update } from "../dom.js";
import { levelText, titleOf } from "../engine/catalogue.js";
import { announce, say } from "../messages.js";
import { nameOf, seatName } from "../model/labels.js";
import { autoLevel } from "../play/auto_level.js";

/** @import {Session} from "../model/session.js" */
/** @import {PlayerInfo} from "../types.js" */

/** @param {Session} session */
function statusOf({ game, info, state, mode, current, isElsewhere }) {
  const mover = titleOf(info, state.to_move);
  if (game.item.deleted) return "This game is deleted";
  if (mode === "edit") return "Pick a piece, and place it";
  if (game.item.result && current === game.end) return game.item.result.status;
  if (state.result) return state.status;
  if (mode === "play" && current !== game.end) return "Looking back";
  if (mode === "play" && !game.humans.includes(state.to_move))
    return isElsewhere ? "This game is going on in another tab" : `${mover} is thinking…`;
  const turn = mode === "play" && game.humans.length === 1 ? `Your move, as ${mover}` : state.status;
  return state.must_capture ? `${turn}: must capture` : turn;
}

/** @param {Session} session */
function levelNews({ game: { item } }) {
  if (!item.rating || !item.result) return "";
  const verb = item.rating.moved > 0 ? "moves up to" : item.rating.moved < 0 ? "moves down to" : "stays at";
  return `For your next game, the computer ${verb} ${levelText(autoLevel(item.variant))}.`;
}

/**
 * A seat is made once for each game, since its clock is another module's to write.
 * @param {Session} session
 * @param {PlayerInfo} player
 */
function drawSeat({ game, info, state, view, current, mode }, player) {
  const { name, title } = player;
  const seat =
    part("seats").querySelector(`[data-seat="${name}"]`) ??
    html(
      "li",
      { "data-seat": name },
      html("span", { class: "token" }),
      html("b", {}, title),
      html("span", { class: "who" }),
      html("span", { class: "clock", role: "timer", "data-player": name }),
    );
  const isIn = mode === "edit" || state.players_in.includes(name);
  const isOver = state.result !== null || (game.item.result !== null && current === game.end);
  redraw(seat.children[0], [pieceIcon(info, name, info.kinds[0], view)]);
  setText(seat.children[2], isIn ? seatName(game.item, player) : "is out");
  return update(seat, {
    class: isIn ? "" : "out",
    "aria-current": !isOver && mode !== "edit" && state.to_move === name,
  });
}

/**
 * A crowning or an exit stays on show until the player has moved again.
 * @param {Session} session
 */
function newsOf(session) {
  const { state, game, info, mode } = session;
  const isAlone = mode === "play" && game.humans.length === 1 && state.last?.player !== game.humans[0];
  const moves = isAlone
    ? state.round.slice(
        Math.max(
          state.round.findLastIndex(({ player }) => player === game.humans[0]),
          0,
        ),
      )
    : state.round.slice(-1);
  return moves
    .filter(({ crowns, puts_out: out }) => crowns || (out.length > 0 && info.players.length > 2))
    .map(({ news }) => news);
}

/** @param {Session} session */
function followMoves(session) {
  let shown = { id: "", ply: 0, position: "", mode: "", status: "", isOver: false };
  session.listen(() => {
    const { game, state, current, mode, isShown } = session;
    const now = {
      id: game.item.id,
      ply: current.ply,
      position: state.position,
      mode,
      status: statusOf(session),
      isOver: game.item.result !== null,
    };
    const isSameGame = now.id === shown.id && mode === shown.mode;
    const hasMoved = now.ply !== shown.ply || now.position !== shown.position;
    const isStep = isSameGame && now.ply === shown.ply + 1;
    if (!isSameGame || hasMoved || now.isOver !== shown.isOver)
      say(mode === "play" ? newsOf(session).join(" ") : "");
    if (isShown && isSameGame && hasMoved) announce(state.last?.news ?? "The first position.");
    if (isShown && now.status !== shown.status && !now.status.endsWith("…")) announce(now.status);
    if (isSameGame && now.isOver && !shown.isOver) sound("end");
    else if (isStep && state.last?.crowns) sound("crown");
    if (!isSameGame) input("typed-move").value = "";
    shown = now;
  });
}

/** @param {Session} session */
export function setUpStatus(session) {
  followMoves(session);
  session.listen(() => {
    const { game, info, mode, isShown, current } = session;
    update(document.body, { "data-mode": mode, "data-players": info.players.length });
    if (isShown) document.title = `${nameOf(game.item)} · Crownhead`;
    setText(part("game-title"), nameOf(game.item));
    arrange(
      part("seats"),
      info.players.map((player) => drawSeat(session, player)),
    );
    setText(part("status"), statusOf(session));
    setText(part("level-news"), levelNews(session));
    part("status").classList.toggle("over", game.item.result !== null && current === game.end);
    update(input("typed-move"), { placeholder: `or type ${info.sample_move.split(" ")[0]}` });
  });
}
