// All that changes a game in play. The engine says what each action comes to, and this writes it down.

import { ask } from "../engine/engine.js";
import { resultOf } from "../model/game.js";
import { followResult } from "./auto_level.js";

/** @import {Game} from "../model/game.js" */
/** @import {Session} from "../model/session.js" */
/** @import {MoveNode} from "../model/tree.js" */
/** @import {State} from "../types.js" */

/**
 * Sets each clock as it stood after that player's last move.
 * @param {Game} game
 */
function rewindClocks(game) {
  const clock = game.item.terms?.clock;
  if (!clock) return;
  for (const { name } of game.info.players) {
    const last = game.end.path().findLast(({ player }) => player === name);
    clock.left[name] = last ? (last.left ?? clock.left[name]) : clock.start;
  }
}

export class Turns {
  /** While an action is under way, no clock runs and no computer thinks. */
  isBusy = false;
  #session;
  #queue = Promise.resolve();
  /** @type {MoveNode[]} The first move of each line that was taken back, the latest last. */
  #takenBack = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  get canRedo() {
    return this.#session.game.isInPlay && this.#takenBack.at(-1)?.parent === this.#session.game.end;
  }

  /**
   * @param {string} move
   * @param {boolean} animated
   */
  move(move, animated) {
    const from = this.#session.game.end;
    return this.#act(async (game) => {
      if (game.end === from)
        await this.#record(game, await ask("state", game.request(from, [move])), animated);
    });
  }

  /** @param {string} player */
  resign(player) {
    return this.#act(async (game) =>
      this.#record(game, await ask("resign", { ...game.request(game.end), player })),
    );
  }

  timeUp() {
    const from = this.#session.game.end;
    return this.#act(async (game) => {
      if (game.end === from) await this.#record(game, await ask("time-up", game.request(from)));
    });
  }

  /** @param {State} ending Of an offer that everyone has accepted. */
  agree(ending) {
    return this.#act(async (game) => {
      if (game.end.ply === ending.played.length) await this.#record(game, ending);
    });
  }

  undo() {
    return this.#act(async (game) => {
      /** @type {State} */
      const state = await ask("undo", game.request(game.end));
      const first = game.end.path()[state.played.length];
      first.detach();
      this.#takenBack.push(first);
      await this.#rewound(game);
    });
  }

  redo() {
    return this.#act(async (game) => {
      const first = this.canRedo && this.#takenBack.pop();
      if (!first) return;
      game.end.children.push(first);
      await this.#rewound(game);
    });
  }

  /** @param {(game: Game) => Promise<void>} action */
  #act(action) {
    const session = this.#session;
    const { game } = session;
    const done = this.#queue.then(async () => {
      if (!game.isInPlay) return;
      this.isBusy = true;
      session.changed();
      try {
        await action(game);
      } finally {
        this.isBusy = false;
        session.changed();
      }
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @param {Game} game */
  async #rewound(game) {
    rewindClocks(game);
    followResult(game, (await game.stateOf(game.end)).level_step);
    this.#session.save(game);
    if (this.#session.game === game) await this.#session.goTo(game.end, { animated: false });
  }

  /**
   * @param {Game} game
   * @param {State} state After a move, or an ending off the board.
   * @param {boolean} [animated]
   */
  async #record(game, state, animated = false) {
    const session = this.#session;
    const from = game.end;
    const clock = game.item.terms?.clock;
    if (state.last && state.played.length > from.ply) {
      const node = Object.assign(from.after(state.last), { state });
      if (clock) node.left = clock.left[node.player] += clock.left[node.player] > 0 ? clock.increment : 0;
      this.#takenBack = [];
    }
    game.item.result = resultOf(state);
    // The computer's own first move is not worth keeping.
    game.item.blank &&= !state.result && game.humans.length > 0 && !game.humans.includes(game.end.player);
    followResult(game, state.level_step);
    session.save(game);
    // A player who is looking back is left to look.
    if (session.game === game && (session.goal === from || state.result) && session.goal !== game.end)
      await session.goTo(game.end, { animated: animated && session.current === from });
  }
}
