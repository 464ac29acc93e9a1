// Puts the study tools together.

import { Explorer } from "./explorer.js";
import { PracticeBoard } from "./practice_board.js";
import { PracticeList } from "./practice_list.js";
import { ProblemList } from "./problem_list.js";
import { setUpWholeLine } from "./whole_line.js";

/** @param {import("./on_demand.js").Page} page */
export function start(page) {
  const explorer = new Explorer(page);
  const problems = new ProblemList(page);
  const solving = new PracticeBoard(page);
  const practice = new PracticeList(page, solving);
  return {
    explore: (/** @type {string} */ id) => explorer.startOn(id),
    problems: (/** @type {string} */ id) => problems.show(id),
    practice: (/** @type {string} */ id) => practice.show(id),
    solve: async () => void ((await solving.resume()) || (await practice.show(""))),
    toggleExplorer: () => explorer.toggle(),
    showWholeLine: setUpWholeLine(page.session),
  };
}
