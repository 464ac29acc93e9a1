// Playing against the computer: its turns, hints, undo and resigning.

import { ask, Job, search } from "./api.js";
import { button, complain, onClick, part, pause, say } from "./dom.js";
import { arrow } from "./overlays.js";

/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {Analysis, Move, State} from "./types.js" */

/** Time to take one move in before the next begins. */
const BREATH_MS = 450;
const HINT_MS = 500;
const RETRY_MS = 3000;

const onBusy = () => say("Waiting for the engine, which other tabs are using.");

/**
 * @param {Session} session
 * @param {Board} board
 */
export function setUpPlay(session, board) {
  const thinking = new Job();
  const hinting = new Job();
  /** @type {MoveNode | null} */
  let thinkingAbout = null;
  /** @type {MoveNode | null} The game that nobody is watching any more. */
  let skipped = null;

  async function think() {
    const signal = thinking.begin();
    const isWatched = skipped !== session.root;
    try {
      /** @type {[Move, unknown]} */
      const [move] = await Promise.all([
        search("move", { ...session.request(), level: session.level }, signal, { onBusy }),
        pause(isWatched ? BREATH_MS : 0),
      ]);
      signal.throwIfAborted();
      await session.play(move.move, { animated: isWatched });
    } catch (problem) {
      if (signal.aborted) return;
      complain(problem);
      await pause(RETRY_MS);
      if (!signal.aborted) think();
    }
  }

  const hasHumanMoved = () => session.live.path().some(({ player }) => session.humans.includes(player));

  /** The first of the moves that an undo takes back. */
  async function moveToUndo() {
    const line = session.live.path();
    /** @type {State} */
    const { played } = await ask("undo", { ...session.request(session.live), humans: session.humans });
    return line[played.length];
  }

  session.listen(() => {
    hinting.stop();
    const isLive = session.mode === "play" && session.current === session.live;
    const subject = isLive && !session.isOver && !session.isHumansTurn ? session.current : null;
    if (subject !== thinkingAbout) subject ? think() : thinking.stop();
    thinkingAbout = subject;

    const areOut = !session.state.players_in.some((player) => session.humans.includes(player));
    if (!areOut) skipped = null;
    button("hint").disabled = button("resign").disabled = !session.isHumansTurn;
    button("undo").disabled = !hasHumanMoved() && !session.resigner;
    button("skip").hidden = !areOut || session.isOver || skipped === session.root;
    part("game-over").hidden = !session.isOver;
  });

  onClick("hint", async () => {
    say("Thinking…");
    /** @type {Analysis} */
    const { lines } = await search("analyze", { ...session.request(), time_ms: HINT_MS }, hinting.begin(), {
      onBusy,
    });
    board.overlay.replaceChildren(arrow(board, lines[0].route, "best"));
    say(`Try ${lines[0].move} (${lines[0].text}).`);
  });

  onClick("undo", async () => {
    const move = session.resigner ? undefined : await moveToUndo();
    if (move && !session.live.path().includes(move)) return;
    thinking.stop();
    thinkingAbout = null;
    session.resigner = "";
    say(move ? `Took back ${move.move}.` : "The game goes on.");
    await (move ? session.cut(move) : session.goTo(session.live));
  });

  onClick("resign", async () => {
    const { current } = session;
    /** @type {State} */
    const { played, last } = await ask("resign", session.request());
    if (session.current !== current) return;
    // Where the others play on, resigning is a move.
    if (last && played.length > current.path().length) return session.play(last.move);
    Object.assign(session, { live: session.current, resigner: session.state.to_move });
    session.changed();
  });

  onClick("skip", () => {
    skipped = session.root;
    session.changed();
  });
}
