// One puzzle after another, on the board. The engine judges each move and defends, and this shows it.

import { arrow } from "../board/overlays.js";
import { html, icon, part, pause, setText } from "../dom.js";
import { variantOf } from "../engine/catalogue.js";
import { ask, Job } from "../engine/engine.js";
import { actionButton, guarded, sentence, toast } from "../messages.js";
import { flatten } from "../model/tree.js";
import { whileLoading } from "../screens/notices.js";
import { newItem } from "../store/item.js";
import { tabStorage } from "../store/web_storage.js";
import { pose } from "./file_puzzles.js";
import { dayText, record } from "./progress.js";
import { graft } from "./whole_line.js";

/** @import {MoveNode} from "../model/tree.js" */
/** @import {State} from "../types.js" */
/** @import {Page} from "./on_demand.js" */
/** @import {Answer, Clue, Puzzle, PuzzleSet, WholeLine} from "./types.js" */

/**
 * @typedef {object} Work At one puzzle.
 * @property {Puzzle} puzzle
 * @property {"open" | "waiting" | "wrong" | "solved" | "shown"} stage
 * @property {MoveNode} reached After the last move that was right, and its reply.
 * @property {number} clues That have been given there.
 * @property {boolean} isRecorded
 * @property {string} words
 * @property {string} comeback
 */

const KEY = "crownhead-solving-1";
const LAST_CLUE = 3;
const BETWEEN_MOVES_MS = 550;

/** @type {(name: string, label: string, action: () => unknown) => HTMLButtonElement} */
const tool = (name, label, action) => actionButton({}, action, icon(name), label);

export class PracticeBoard {
  #page;
  #session;
  #job = new Job();
  #set = /** @type {PuzzleSet} */ (/** @type {unknown} */ (null));
  #work = /** @type {Work} */ (/** @type {unknown} */ (null));

  #place = html("a", { id: "puzzle-place" });
  #task = html("p", { id: "task" });
  #ruling = html("p", { id: "ruling", role: "status" });
  #comeback = html("p", { id: "comeback", class: "quiet" });
  #again = actionButton({ class: "primary" }, () => this.#takeBack(), "Try again");
  #next = actionButton({ class: "primary" }, () => this.#goOn(), "Next");
  #analyse = actionButton({}, () => this.#study(), "Analyse");
  #hint = tool("hint", "Hint", () => this.#giveClue());
  #solution = tool("why", "Solution", () => this.#showSolution());
  #restart = tool("undo", "Restart", () => this.#show(this.#work.puzzle, this.#work));
  #skip = tool("forward", "Skip", () => this.#goOn());

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#session = page.session;
    const choices = html("div", { class: "row" }, this.#again, this.#next, this.#analyse);
    part("news").prepend(
      html(
        "div",
        { id: "puzzle", class: "practice-only" },
        this.#task,
        this.#ruling,
        choices,
        this.#comeback,
      ),
    );
    part("news").after(
      html(
        "div",
        { id: "puzzle-tools", class: "tools practice-only" },
        this.#hint,
        this.#solution,
        this.#restart,
        this.#skip,
      ),
    );
    part("more").before(html("p", { class: "quiet practice-only" }, this.#place));
    for (const id of ["record", "steps"]) part(id).classList.add("in-practice");
    page.session.attempt = (move, animated) => this.#attempt(move, animated);
    page.session.listen(() => this.#draw());
  }

  /** After a reload, or by the browser's Back. Returns whether this tab has a puzzle to come back to. */
  async resume() {
    const set = tabStorage.get(KEY);
    if (set) await this.begin(set);
    return Boolean(set);
  }

  /** @param {PuzzleSet} set */
  async begin(set) {
    const { entries, fileId } = set;
    const entry = entries[set.index];
    entry.puzzle ??=
      (await whileLoading("Setting the problem…", () => pose(this.#page.files, fileId, entry.number))) ??
      undefined;
    this.#set = set;
    if (!entry.puzzle) {
      toast(`Number ${entry.number} has no move to find.`);
      return this.#goOn();
    }
    tabStorage.set(KEY, set);
    await this.#show(entry.puzzle);
  }

  /**
   * To the next that is new or due, or if none is, to the next of all.
   * @returns {Promise<void>}
   */
  async #goOn() {
    const { entries, index, title } = this.#set;
    const wanted = entries.findIndex(({ state }, other) => other > index && ["new", "due"].includes(state));
    const next = wanted < 0 ? index + 1 : wanted;
    if (next < entries.length) return this.begin({ ...this.#set, index: next });
    toast(`That was the last of “${title}”.`);
    location.hash = this.#listAddress;
  }

  get #listAddress() {
    return this.#set.fileId ? `#practice=${this.#set.fileId}` : "#practice";
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Work} [earlier] A second go does not count.
   */
  async #show(puzzle, earlier) {
    const session = this.#session;
    const { position, title: name } = puzzle;
    await session.show(newItem({ kind: "practice", name, variant: variantOf(puzzle), position }));
    const { isRecorded = false, comeback = "" } = earlier ?? {};
    this.#work = {
      puzzle,
      stage: "open",
      reached: session.game.root,
      clues: 0,
      isRecorded,
      words: "",
      comeback,
    };
    this.#change({});
  }

  /** @param {Partial<Work>} change */
  #change(change) {
    const work = Object.assign(this.#work, change);
    this.#session.toSolve = work.stage === "open" ? work.reached : null;
    this.#session.changed();
  }

  #draw() {
    const { game, isShown, mode } = this.#session;
    this.#job.turnsTo([game, isShown]);
    if (mode !== "practice" || !this.#work) return;
    const { puzzle, stage, clues, words, comeback, reached } = this.#work;
    const { title, entries, index } = this.#set;
    const isOver = stage === "solved" || stage === "shown";
    setText(
      this.#place,
      `${title} · ${index + 1} of ${entries.length}${puzzle.grade ? ` · grade ${puzzle.grade}` : ""}`,
    );
    this.#place.href = this.#listAddress;
    setText(this.#task, stage === "solved" ? "Solved!" : puzzle.task);
    setText(this.#ruling, words);
    setText(this.#comeback, isOver ? comeback : "");
    this.#task.className = this.#ruling.className = stage;
    this.#again.hidden = stage !== "wrong";
    this.#next.hidden = this.#analyse.hidden = !isOver;
    this.#hint.disabled = isOver || stage === "waiting" || clues === LAST_CLUE;
    this.#solution.disabled = stage === "shown" || stage === "waiting";
    this.#restart.disabled = stage === "open" && reached === game.root;
  }

  /**
   * Only the first miss or solution counts.
   * @param {boolean} missed
   */
  async #record(missed) {
    const work = this.#work;
    if (work.isRecorded) return;
    work.isRecorded = true;
    const due = await record(work.puzzle, missed);
    work.comeback = due ? `It comes back on ${dayText(due)}.` : "";
    this.#draw();
  }

  /**
   * Asks about the puzzle as it stands. Until the answer comes, the board takes no move.
   * @param {string} route
   * @param {object} more
   * @param {AbortSignal} signal
   */
  async #ask(route, more, signal) {
    const { puzzle, reached } = this.#work;
    this.#change({ stage: "waiting", words: "Thinking…" });
    try {
      // With no server, the game says which weights and tables the engine needs.
      return await ask(route, { ...this.#session.game.request(reached), puzzle, ...more }, { signal });
    } catch (problem) {
      if (!signal.aborted) await this.#takeBack();
      throw problem;
    }
  }

  /**
   * @param {MoveNode} from
   * @param {string} move
   * @param {AbortSignal} signal
   */
  async #after(from, move, signal) {
    /** @type {State} */
    const state = await ask("state", this.#session.game.request(from, [move]), { signal });
    return Object.assign(from.after(state.played[from.ply]), { state });
  }

  /**
   * @param {string} move
   * @param {boolean} animated
   */
  async #attempt(move, animated) {
    const signal = this.#job.begin();
    const tried = await this.#after(this.#work.reached, move, signal);
    await this.#session.goTo(tried, { animated });
    // The board goes on taking clicks meanwhile, and so has none left over for the next position.
    guarded(() => this.#answer(tried, signal))();
  }

  /**
   * @param {MoveNode} tried
   * @param {AbortSignal} signal
   */
  async #answer(tried, signal) {
    /** @type {Answer} */
    const { judgement, replies, words } = await this.#ask("attempt", { move: tried.move }, signal);
    if (judgement !== "right") guarded(() => this.#record(judgement === "wrong"))();
    if (judgement === "wrong") {
      tried.mark = "?";
      this.#change({ stage: "wrong", words });
      this.#again.focus({ preventScroll: true });
    }
    let last = tried;
    for (const reply of replies) {
      await pause(
        matchMedia("(prefers-reduced-motion: reduce)").matches && judgement !== "wrong"
          ? 0
          : BETWEEN_MOVES_MS,
      );
      last = await this.#after(last, reply, signal);
      await this.#session.goTo(last);
    }
    if (judgement === "wrong") return;
    signal.throwIfAborted();
    this.#change({ stage: judgement === "solved" ? "solved" : "open", reached: last, clues: 0, words });
    if (judgement === "solved") this.#next.focus({ preventScroll: true });
  }

  async #takeBack() {
    const { reached } = this.#work;
    this.#job.stop();
    reached.children = [];
    await this.#session.goTo(reached, { animated: false });
    this.#change({ stage: "open", words: "" });
  }

  async #giveClue() {
    await this.#takeBack();
    const { reached, clues } = this.#work;
    const signal = this.#job.begin();
    /** @type {Clue} */
    const {
      step,
      words,
      square,
      move,
      is_miss: isMiss,
    } = await this.#ask("clue", { step: clues + 1 }, signal);
    /** @type {State | null} */
    const after = move ? await ask("state", this.#session.game.request(reached, [move]), { signal }) : null;
    this.#change({ stage: "open", clues: step, words });
    const route = after?.last?.route ?? (square ? [square] : null);
    const { board } = this.#page;
    board.overlay("advice", route ? [arrow(board, route, "best")] : []);
    if (isMiss) await this.#record(true);
  }

  async #showSolution() {
    if (this.#work.stage === "solved") this.#work.reached = this.#session.game.root;
    await this.#takeBack();
    /** @type {WholeLine} */
    const line = await this.#ask("solution", {}, this.#job.begin());
    const first = graft(line, this.#work.reached, (parent, move) => parent.after(move));
    this.#change({
      stage: "shown",
      words: `${sentence(line.words)} Step through the moves to follow it.`.trim(),
    });
    await Promise.all([this.#record(true), this.#session.goTo(first)]);
  }

  /** It is kept in My games only once it is changed. */
  async #study() {
    const session = this.#session;
    const { name, variant, position } = session.game.item;
    const item = newItem({
      kind: "study",
      blank: true,
      name,
      variant,
      position,
      nodes: flatten(session.game.root),
    });
    session.library.save(item);
    await session.show(item, { ...session.place, mode: "analyse" });
  }
}
