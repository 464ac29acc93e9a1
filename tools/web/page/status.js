// The card that says what game this is, who is playing, and whose turn it is.

import { button, find, html, part } from "./dom.js";
import { pieceIcon } from "./pieces.js";

/** @import {Session} from "./session.js" */

/** @param {Session} session */
function statusOf(session) {
  const { state, mode, humans } = session;
  if (mode === "edit") return "Choose a piece, and click squares";
  if (session.resigner && session.current === session.live) {
    const winner = session.game.players.find(({ name }) => name !== session.resigner);
    return `${winner?.title} wins: ${session.titleOf(session.resigner)} resigned`;
  }
  if (state.result) return state.status;
  if (mode === "play" && !session.isHumansTurn) {
    return session.current === session.live
      ? `${session.titleOf(state.to_move)} is thinking…`
      : "Looking back: » returns to the game";
  }
  const turn =
    mode === "play" && humans.length === 1 ? `Your move, as ${session.titleOf(state.to_move)}` : state.status;
  return state.must_capture ? `${turn}: must capture` : turn;
}

/**
 * @param {Session} session
 * @param {import("./types.js").PlayerInfo} player
 */
function seatOf(session, { name, title }) {
  const isIn = session.state.players_in.includes(name);
  const named = session.tags.find((tag) => tag.name === title)?.value ?? "";
  const seated = !session.humans.includes(name)
    ? `level ${session.level}`
    : session.humans.length === 1
      ? "you"
      : "person";
  return html(
    "li",
    { class: isIn ? "" : "out", "aria-current": !session.isOver && session.state.to_move === name },
    pieceIcon(session.game, name, session.game.kinds[0], session.view),
    title,
    html("span", { class: "quiet" }, !isIn ? "is out" : session.mode === "play" ? seated : named),
  );
}

/** @param {Session} session */
export function setUpStatus(session) {
  session.listen(() => {
    const { game, mode } = session;
    const event = session.tags.find(({ name }) => name === "Event")?.value ?? "";
    document.body.dataset.mode = mode;
    document.title = `${game.title} · Crownhead`;
    for (const other of ["play", "analyse", "edit"])
      button(`mode-${other}`).setAttribute("aria-pressed", String(other === mode));
    part("game-title").textContent =
      /^\??$/.test(event) || event === game.title ? game.title : `${game.title}: ${event}`;
    part("seats").replaceChildren(...game.players.map((player) => seatOf(session, player)));
    part("status").textContent = statusOf(session);
    part("status").classList.toggle("over", mode !== "edit" && session.isOver);
    part("rules").replaceChildren(...game.rules.map((rule) => html("li", {}, rule)));
    find("typed-move", HTMLInputElement).placeholder = `or type ${game.sample_move}`;
  });
}
