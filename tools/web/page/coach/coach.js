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
  /** @type {Record<string, import("../screens/router.js").Opener>} */
  const screens = {
    explore: (id, signal) => explorer.startOn(id, signal),
    problems: (id, signal) => problems.show(id, signal),
    practice: (id, signal) => practice.show(id, signal),
    solve: async (_, signal) => void ((await solving.resume()) || (await practice.show("", signal))),
  };
  return {
    screens,
    toggleExplorer: () => explorer.toggle(),
    showWholeLine: setUpWholeLine(page.session),
  };
}
