// The buttons that take back, start again, and change between playing and analysing.

import { button, part, update } from "../dom.js";
import { onClick, say } from "../messages.js";
import { changePlayers, playAgain, playFromHere, takeBackEnding } from "./seating.js";

/** @import {Session} from "../model/session.js" */
/** @import {Turns} from "./turns.js" */

const BALLOT_PLIES = 3;

/**
 * @param {Session} session
 * @param {Turns} turns
 */
export function setUpControls(session, turns) {
  session.listen(() => {
    const { game, mode, current } = session;
    const { terms, result } = game.item;
    const own = game.end.path().slice(terms?.ballot ? BALLOT_PLIES : 0);
    const endedOffBoard = result !== null && !game.end.state?.result;
    button("undo").disabled = !endedOffBoard && !own.some(({ player }) => game.humans.includes(player));
    button("redo").hidden = !turns.canRedo;
    button("why").hidden = turns.canRedo;
    part("looking-back").hidden = current === game.end || session.goal === game.end;
    part("game-over").hidden = !result || current !== game.end;
    button("restore").hidden = !game.item.deleted;
    button("players").hidden = !game.isInPlay;
    button("play-from-here").hidden = mode !== "analyse";
    for (const other of ["play", "analyse"])
      update(button(`mode-${other}`), { "aria-pressed": other === mode });
  });

  onClick("undo", async () => {
    if (!session.game.isInPlay) return takeBackEnding(session);
    await turns.undo();
    say("Your move is taken back.");
  });
  onClick("restore", () => {
    session.save();
    session.changed();
  });
  onClick("redo", () => turns.redo());
  onClick("return", () => session.goTo(session.game.end));
  onClick("play-again", () => playAgain(session));
  onClick("players", () => changePlayers(session));
  for (const id of ["branch", "play-from-here"]) onClick(id, () => playFromHere(session));
  onClick("mode-play", () => (session.game.item.terms ? session.setMode("play") : playFromHere(session)));
  onClick("mode-analyse", () => session.setMode("analyse"));
}
