// What there is to practise: what is due, a file's problems, the player's own mistakes, and the puzzles.

import { html, setText } from "../dom.js";
import { infoOf, shortTitle } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { actionButton, choose, counted, guarded, sentence } from "../messages.js";
import { saveAs } from "../model/pdn.js";
import { whileLoading } from "../screens/notices.js";
import { tagOf } from "../store/item.js";
import { remember, settings } from "../store/settings.js";
import { posedIn } from "./file_puzzles.js";
import { drawHabits, keptReview, reviewedGames } from "./habits.js";
import { dayText, standing, storedProgress, storeProgress } from "./progress.js";

/** @import {Page} from "./on_demand.js" */
/** @import {PracticeBoard} from "./practice_board.js" */
/** @import {Entry, Habits, Practice, Puzzle} from "./types.js" */

const STATES = { new: "not tried", due: "due today", waiting: "will come back", learnt: "learnt" };
const MOST_PROBLEMS = 1000;

/** @type {(puzzles: Puzzle[]) => Entry[]} */
const entriesOf = (puzzles) =>
  puzzles.map((puzzle, index) => ({ number: index + 1, state: puzzle.state, puzzle }));

export class PracticeList {
  #page;
  #board;
  /** The file whose problems are on show, if any. */
  #fileId = "";
  #summary = html("p", { id: "practice-summary" });
  #sets = html("div", { id: "practice-sets" });
  #player = html("input", { id: "practice-player", type: "search", placeholder: "As opened games have it" });
  #playerField = html("label", { class: "field" }, "My name", this.#player);
  #habits = html("div", { id: "habits" });
  #download = actionButton({}, () => saveAs("practice.json", storedProgress() ?? ""), "Download progress");
  #chooser = html("input", { id: "progress-chooser", type: "file", hidden: "" });

  /**
   * @param {Page} page
   * @param {PracticeBoard} board
   */
  constructor(page, board) {
    this.#page = page;
    this.#board = board;
    this.#player.addEventListener(
      "change",
      guarded(() => (remember({ player: this.#player.value.trim() }), this.#draw())),
    );
    this.#chooser.addEventListener(
      "change",
      guarded(async () => {
        const text = await this.#chooser.files?.[0]?.text();
        this.#chooser.value = "";
        if (text !== undefined) await this.#replaceProgress(text);
      }),
    );
    const keeping = [
      this.#download,
      actionButton({}, () => this.#chooser.click(), "Load progress"),
      actionButton({}, () => this.#replaceProgress(null), "Start afresh"),
      this.#chooser,
    ];
    document
      .querySelector("main")
      ?.append(
        html(
          "section",
          { id: "practice", class: "sheet" },
          html("h2", { tabindex: -1 }, "Practice"),
          this.#summary,
          this.#sets,
          html("div", { class: "card" }, html("h3", {}, "Where I go wrong"), this.#playerField, this.#habits),
          html("div", { class: "row" }, ...keeping),
        ),
      );
  }

  /**
   * @param {string} fileId Empty for none.
   * @param {AbortSignal} signal
   */
  async show(fileId, signal) {
    this.#fileId = fileId;
    this.#player.value = settings().player;
    await this.#draw();
    signal.throwIfAborted();
    this.#page.router.show("practice", fileId ? `#practice=${fileId}` : "#practice", "Practice");
  }

  /** @param {string | null} text */
  async #replaceProgress(text) {
    // It fails if the text is no progress.
    await ask("practice", { ...standing(), progress: text });
    const question =
      text === null ? "Forget all that you have practised?" : "Replace the progress in this browser?";
    if (
      storedProgress() !== null &&
      (await choose(question, [text === null ? "Forget it" : "Replace it"])) < 0
    )
      return;
    storeProgress(text);
    await this.#draw();
  }

  async #draw() {
    const { files, session } = this.#page;
    const id = this.#fileId;
    const opened = id ? await whileLoading("Reading the file…", () => files.open(id)) : null;
    const reviewed = await reviewedGames(session.library);
    const own = { games: reviewed.map(keptReview), player: settings().player };
    // Without a name, both sides' mistakes are worth practising, but are not one player's habits.
    const mine = reviewed.filter(({ item }) => item.terms || own.player);
    /** @type {Habits} */
    const habits = await ask("habits", { ...own, games: mine.map(keptReview) });
    const none =
      reviewed.length === 0
        ? "Review some of your games, and this sums them up."
        : own.player
          ? "No reviewed game has that player."
          : "Give your name, so that this can tell which side was yours.";
    this.#habits.replaceChildren(
      ...(habits.games > 0 ? drawHabits(habits, mine, session) : [html("p", { class: "quiet" }, none)]),
    );
    this.#playerField.hidden = reviewed.every(({ item }) => item.terms);
    this.#download.disabled = storedProgress() === null;

    const posed = posedIn(id);
    /** @type {Practice | Error} */
    const practice = await ask("practice", { ...standing(), ...own, puzzles: Object.values(posed) }).catch(
      (problem) => problem,
    );
    this.#summary.className = practice instanceof Error ? "problem" : "";
    if (practice instanceof Error) {
      setText(this.#summary, `${sentence(practice.message)} It is left as it is.`);
      return this.#sets.replaceChildren();
    }
    const { tried, learnt, due, next_due: next } = practice.summary;
    setText(
      this.#summary,
      tried === 0
        ? "Find the move, and the engine defends. What you miss comes back on a later day."
        : `${tried} tried, ${learnt} learnt, ${due} due today.${next ? ` More come back on ${dayText(next)}.` : ""}`,
    );

    const states = new Map(
      Object.keys(posed).map((number, index) => [Number(number), practice.puzzles[index]]),
    );
    const problems = (opened?.headings ?? [])
      .filter((heading) => heading.ok && tagOf(heading, "FEN"))
      .map(({ number }) => ({ number, state: states.get(number)?.state ?? "new", puzzle: posed[number] }));
    const games = [...new Set(practice.shipped.map(infoOf))];
    this.#sets.replaceChildren(
      ...(opened ? [this.#card(opened.file.name, problems, "This file has no set-up positions.", id)] : []),
      ...(due > 0 ? [this.#card("Due today", entriesOf(practice.due))] : []),
      ...games.map((info) =>
        this.#card(
          `Puzzles: ${shortTitle(info)}`,
          entriesOf(practice.shipped.filter((one) => infoOf(one) === info)),
        ),
      ),
      this.#card(
        "My mistakes",
        entriesOf(practice.mistakes),
        "Review a game of yours, and its mistakes come here.",
      ),
      ...(opened ? [] : [await this.#filesCard()]),
    );
  }

  async #filesCard() {
    const links = (await this.#page.files.all()).map(({ id, name }) =>
      html("a", { href: `#practice=${id}` }, name),
    );
    const advice = html("p", { class: "quiet" }, "Open a file of problems, and choose Practise.");
    return html("div", { class: "card" }, html("h3", {}, "Problems from a file"), advice, ...links);
  }

  /**
   * @param {string} title
   * @param {Entry[]} entries
   * @param {string} [ifEmpty]
   * @param {string} [fileId] That they are from.
   */
  #card(title, entries, ifEmpty = "", fileId = "") {
    const heading = html("h3", {}, title);
    if (entries.length === 0)
      return html("div", { class: "card" }, heading, html("p", { class: "quiet" }, ifEmpty));
    const begin = (/** @type {number} */ index) => this.#board.begin({ title, fileId, entries, index });
    const next = entries.findIndex(({ state }) => state === "new" || state === "due");
    const tried = entries.filter(({ state }) => state !== "new").length;
    const chips = entries.slice(0, MOST_PROBLEMS).flatMap(({ number, state, puzzle }, index) => {
      const label = `Number ${number}, ${STATES[state]}`;
      const chip = actionButton(
        { class: state, title: label, "aria-label": label },
        () => begin(index),
        String(number),
      );
      const isNewGrade = puzzle?.grade && puzzle.grade !== entries[index - 1]?.puzzle?.grade;
      return isNewGrade ? [html("span", { class: "quiet" }, `Grade ${puzzle.grade}`), chip] : [chip];
    });
    const verb = next < 0 ? "Again" : next > 0 ? "Go on" : "Start";
    return html(
      "div",
      { class: "card" },
      html(
        "div",
        { class: "row heading" },
        heading,
        actionButton(
          { class: "primary", "aria-label": `${verb}: ${title}` },
          () => begin(Math.max(next, 0)),
          verb,
        ),
      ),
      html(
        "details",
        {},
        html("summary", {}, `${counted(entries.length, "position")}, ${tried} tried`),
        html("div", { class: "chips" }, ...chips),
      ),
    );
  }
}
