// Whether the problems of a file are right, checked one after another.

import { html, setText } from "../dom.js";
import { ask, Job } from "../engine/engine.js";
import { actionButton, say, sentence } from "../messages.js";
import { Game } from "../model/game.js";
import { readGame } from "../model/pdn.js";
import { whileLoading } from "../screens/notices.js";
import { Pager } from "../screens/pager.js";
import { tagOf } from "../store/item.js";
import { tabStorage } from "../store/web_storage.js";

/** @import {GameFile} from "../store/files.js" */
/** @import {Heading} from "../types.js" */
/** @import {Page} from "./on_demand.js" */
/** @import {Checked} from "./types.js" */

const SECONDS = [1, 3, 10, 30];
const SHOWN = {
  "": "Every problem",
  wrong: "Wrong",
  unproved: "Unproved",
  sound: "Sound",
  unreadable: "Unreadable",
};

/** @param {GameFile} file */
const keyOf = ({ id, reading }) => `crownhead-checked-1-${id}-${Object.values(reading)}`;

/** @param {Heading} heading */
const problemTitle = (heading) =>
  tagOf(heading, "Title") || tagOf(heading, "Event") || `Problem ${heading.number}`;

export class ProblemList {
  #page;
  #job = new Job();
  #file = /** @type {GameFile} */ (/** @type {unknown} */ (null));
  /** @type {Heading[]} */
  #headings = [];
  /** @type {Record<number, Checked>} By number. */
  #checked = {};
  #isRunning = false;

  #title = html("h2", { tabindex: -1 });
  #back = html("a", { class: "button" }, "The file");
  #toggle = actionButton({ class: "primary" }, () => (this.#isRunning ? this.#job.stop() : this.#run()));
  #seconds = html(
    "select",
    { "aria-label": "Time for each problem" },
    ...SECONDS.map((value) => html("option", { value }, `${value} s each`)),
  );
  #shown = html(
    "select",
    { id: "verdicts", "aria-label": "Show" },
    ...Object.entries(SHOWN).map(([value, label]) => html("option", { value }, label)),
  );
  #progress = html("progress", { "aria-label": "Problems checked" });
  #tally = html("p", { id: "problem-tally" });
  #list = html("ol", { id: "problem-rows", class: "items" });
  #pages = html("div", { class: "row pages" });
  /** @type {Map<number, HTMLElement>} Those on show, by number. */
  #rows = new Map();
  #pager = new Pager(
    this.#list,
    this.#pages,
    (/** @type {Heading} */ heading) => this.#rowOf(heading),
    "problem",
  );

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#seconds.value = "3";
    this.#seconds.addEventListener("change", () => this.#count());
    this.#shown.addEventListener("change", () => this.#pager.show(this.#found(), 0));
    document
      .querySelector("main")
      ?.append(
        html(
          "section",
          { id: "problems", class: "sheet" },
          html("div", { class: "row heading" }, this.#title, this.#back),
          html("div", { class: "row" }, this.#toggle, this.#seconds, this.#shown, this.#progress),
          this.#tally,
          this.#list,
          this.#pages,
        ),
      );
    // The engine is wanted for whatever the player has gone on to.
    new MutationObserver(() => document.body.dataset.screen === "problems" || this.#job.stop()).observe(
      document.body,
      { attributeFilter: ["data-screen"] },
    );
  }

  /**
   * @param {string} id
   * @param {AbortSignal} signal
   */
  async show(id, signal) {
    const { file, headings } = await whileLoading("Reading the file…", () => this.#page.files.open(id));
    signal.throwIfAborted();
    this.#job.stop();
    [this.#file, this.#headings, this.#checked] = [file, headings, tabStorage.get(keyOf(file)) ?? {}];
    setText(this.#title, `Problems in ${file.name}`);
    this.#back.href = `#file=${id}`;
    this.#pager.show(this.#found());
    this.#count();
    this.#page.router.show("problems", `#problems=${id}`, this.#title.textContent ?? "");
    if (Object.keys(this.#checked).length === 0) this.#toggle.click();
  }

  /** @param {Heading} heading */
  #verdictOn({ number, ok }) {
    return ok ? this.#checked[number]?.verdict : "unreadable";
  }

  #found() {
    const wanted = this.#shown.value;
    return this.#headings.filter((heading) => !wanted || this.#verdictOn(heading) === wanted);
  }

  /** Those that are unchecked, or that the time now chosen might prove. */
  #toDo() {
    return this.#headings.filter(({ number, ok }) => {
      const known = this.#checked[number];
      return ok && (!known || (known.verdict === "unproved" && known.seconds < Number(this.#seconds.value)));
    });
  }

  async #run() {
    const signal = this.#job.begin();
    const [file, checked] = [this.#file, this.#checked];
    this.#isRunning = true;
    this.#count();
    try {
      for (const heading of this.#toDo()) {
        const seconds = Number(this.#seconds.value);
        const { item } = await readGame(file, heading.number);
        const request = { ...new Game(item).record(), time_ms: 1000 * seconds };
        const { verdict, words, ply } = await ask("problem", request, { signal }).catch((problem) => {
          signal.throwIfAborted();
          return { verdict: "unreadable", words: sentence(problem.message), ply: 0 };
        });
        checked[heading.number] = { verdict, words, ply, seconds };
        tabStorage.set(keyOf(file), checked);
        if (this.#shown.value) this.#pager.show(this.#found());
        else this.#rows.get(heading.number)?.replaceWith(this.#rowOf(heading));
        this.#count();
      }
    } finally {
      this.#isRunning = false;
      this.#count();
    }
  }

  #count() {
    const verdicts = this.#headings.map((heading) => this.#verdictOn(heading));
    const countOf = (/** @type {string | undefined} */ wanted) =>
      verdicts.filter((one) => one === wanted).length;
    const others = Object.entries({ unreadable: countOf("unreadable"), "to check": countOf(undefined) });
    const parts = [
      ...["sound", "wrong", "unproved"].map((name) => [name, countOf(name)]),
      ...others.filter(([, count]) => count > 0),
    ];
    setText(this.#tally, parts.map(([name, count]) => `${count} ${name}`).join(" · "));
    const left = this.#toDo().length;
    Object.assign(this.#progress, {
      max: verdicts.length,
      value: verdicts.length - left,
      hidden: !this.#isRunning,
    });
    setText(
      this.#toggle,
      this.#isRunning ? "Stop" : countOf(undefined) > 0 || left === 0 ? "Check" : "Try the unproved again",
    );
    this.#toggle.disabled = !this.#isRunning && left === 0;
  }

  /** @param {Heading} heading */
  #rowOf(heading) {
    const { number, ok, problems } = heading;
    const known = this.#checked[number];
    const verdict = this.#verdictOn(heading) ?? "";
    const open = async () => {
      await this.#page.fileList.openGame(this.#file, number, known?.ply);
      if (known) say(known.words);
    };
    const row = actionButton(
      {},
      open,
      html("span", { class: "quiet" }, String(number)),
      html("b", {}, problemTitle(heading)),
      html("span", { class: `verdict ${verdict}` }, verdict),
      html("span", { class: "words quiet" }, ok ? (known?.words ?? "") : sentence(problems.at(-1) ?? "")),
    );
    row.disabled = !ok;
    const line = html("li", {}, row);
    this.#rows.set(number, line);
    return line;
  }
}
