// The review of the main line: its graph, its marks and its figures.

import { Job, search } from "./api.js";
import { button, find, guarded, html, onClick, part, svg } from "./dom.js";

/** @import {Session} from "./session.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {ReviewSummary, Verdict} from "./types.js" */

const WIDTH = 360;
const HEIGHT = 64;

/** @type {Record<string, number>} */
const DOT_SIZES = { inaccuracy: 3, mistake: 4, blunder: 5.5 };

/**
 * The main line, for as far as it has been reviewed.
 * @param {Session} session
 */
function reviewedMoves(session) {
  const line = session.root.continuation();
  const end = line.findIndex(({ verdict }) => !verdict);
  return /** @type {(MoveNode & {verdict: Verdict})[]} */ (end < 0 ? line : line.slice(0, end));
}

/** @param {Session} session */
function drawGraph(session) {
  const { sides, players } = session.game;
  const moves = reviewedMoves(session);
  const shares = [moves[0].verdict.before, ...moves.map(({ verdict }) => verdict.after)];
  const x = (/** @type {number} */ ply) => (WIDTH * ply) / moves.length;
  const y = (/** @type {number} */ share) => HEIGHT * (1 - share);
  const points = (/** @type {number} */ side) =>
    shares.map((share, ply) => `${x(ply)},${y(share[side])}`).join(" ");

  /** @type {SVGElement[]} */
  const parts = [svg("line", { class: "par", x2: WIDTH, y1: y(1 / sides), y2: y(1 / sides) })];
  if (sides === 2) {
    parts.push(
      svg("polygon", { class: "area", points: `0,${y(0.5)} ${points(0)} ${WIDTH},${y(0.5)}` }),
      svg("polyline", { class: "curve", points: points(0) }),
      svg("text", { x: 3, y: 11 }, session.sideTitle(0)),
      svg("text", { x: 3, y: HEIGHT - 4 }, session.sideTitle(1)),
    );
  } else {
    players.forEach(({ name, title }, side) => {
      const left = 6 + 62 * side;
      parts.push(
        svg("polyline", { class: `curve ${name}`, points: points(side) }),
        svg("polyline", { class: `curve ${name}`, points: `${left},8 ${left + 18},8` }),
        svg("text", { x: left + 21, y: 11 }, title),
      );
    });
  }
  const shown = moves.findIndex((move) => move === session.current) + 1;
  if (shown > 0 || session.current === session.root)
    parts.push(svg("line", { class: "cursor", x1: x(shown), x2: x(shown), y2: HEIGHT }));
  moves.forEach(({ verdict: { grade, mark, after }, player, move }, index) => {
    if (!(grade in DOT_SIZES)) return;
    const side = sides === 2 ? 0 : players.findIndex(({ name }) => name === player);
    parts.push(
      svg(
        "circle",
        { class: grade, cx: x(index + 1), cy: y(after[side]), r: DOT_SIZES[grade] },
        svg("title", {}, move + mark),
      ),
    );
  });
  const graph = find("graph", SVGSVGElement);
  graph.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  graph.replaceChildren(...parts);
}

/**
 * @param {Session} session
 * @param {ReviewSummary} review
 */
function drawFigures(session, { players, summary, opening, ballot, turning_point: turningPoint }) {
  const names = [opening, ballot && `ballot ${ballot}`].filter(Boolean).join(", ");
  const headings = [names, "Accuracy", "?!", "?", "??"].map((text) => html("th", { class: "quiet" }, text));
  const rows = Object.entries(players).map(([name, { accuracy, inaccuracies, mistakes, blunders }]) => {
    const cells = [accuracy === null ? "–" : `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders];
    return html(
      "tr",
      {},
      html("th", {}, session.titleOf(name)),
      ...cells.map((cell) => html("td", {}, String(cell))),
    );
  });
  part("accuracy").replaceChildren(html("tr", {}, ...headings), ...rows);
  button("turning-point").textContent = summary;
  button("turning-point").disabled = turningPoint === null;
  part("verdict").textContent = session.current.verdict?.comment ?? "";
}

/** @param {Session} session */
export function setUpReview(session) {
  const progress = find("review-progress", HTMLProgressElement);
  const job = new Job();
  /** @type {MoveNode | null} The game under review. */
  let subject = null;

  session.listen(() => {
    if (subject && subject !== session.root) job.stop();
    const review = reviewedMoves(session).length > 0 && !subject ? session.review : null;
    part("review").hidden = !review && !subject;
    part("review-result").hidden = !review;
    progress.hidden = !subject;
    button("start-review").textContent = subject ? "Stop review" : "Review";
    button("start-review").disabled = session.root.children.length === 0;
    if (!review) return;
    drawGraph(session);
    drawFigures(session, review);
  });

  async function reviewOrStop() {
    if (subject) return job.stop();
    const line = session.root.continuation();
    subject = session.root;
    Object.assign(progress, { max: line.length, value: 0 });
    session.isReviewing = true;
    session.setMode("analyse");
    try {
      /** @type {ReviewSummary & {moves: (Verdict & {better_players: string[]})[]}} */
      const { moves, ...summary } = await search("review", session.request(line.at(-1)), job.begin(), {
        onStep: ({ reviewed }) => (progress.value = reviewed),
      });
      session.review = summary;
      moves.forEach(({ before, after, grade, mark, better, better_players: movers, comment }, index) => {
        line[index].verdict = { before, after, grade, mark, better, comment };
        better?.reduce(
          (node, move, ply) => node.after(move, movers[ply]),
          line[index].parent ?? session.root,
        );
      });
    } finally {
      subject = null;
      session.isReviewing = false;
      session.changed();
    }
  }

  onClick("start-review", reviewOrStop);
  onClick("review-game", reviewOrStop);
  onClick("turning-point", () =>
    session.goTo(reviewedMoves(session)[(session.review?.turning_point ?? 0) - 1] ?? session.current),
  );
  const graph = find("graph", SVGSVGElement);
  graph.addEventListener(
    "click",
    guarded((event) => {
      const { left, width } = graph.getBoundingClientRect();
      const moves = reviewedMoves(session);
      return session.goTo(
        moves[Math.round(((event.clientX - left) / width) * moves.length) - 1] ?? session.root,
      );
    }),
  );
}
