// The review of the main line. It is kept beside the moves, and so never changes them.

import { arrow, badge } from "../board/overlays.js";
import { button, find, html, input, part, redraw, setText, update } from "../dom.js";
import { titleOf } from "../engine/catalogue.js";
import { ask, Job } from "../engine/engine.js";
import { announce, guarded, onClick } from "../messages.js";
import { drawGraph, HEIGHT, WIDTH } from "./graph.js";
import { tryMoves } from "./lines.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */
/** @import {GameInfo, Review} from "../types.js" */

/**
 * Just what the page shows.
 * @param {Review} answer
 * @returns {Review}
 */
function essenceOf({ opening, ballot, turning_point, summary, result_conflict, players, moves }) {
  const verdicts = moves.map(
    ({ move, before, after, grade, mark, better, better_route, comment, by_ballot }) => ({
      move,
      before,
      after,
      grade,
      mark,
      better,
      better_route,
      comment,
      ...(by_ballot && { by_ballot }),
    }),
  );
  return { opening, ballot, turning_point, summary, result_conflict, players, moves: verdicts };
}

/**
 * @param {GameInfo} info
 * @param {Review} review
 */
function figuresOf(info, { players, opening, ballot }) {
  const names = [opening, ballot && `ballot ${ballot}`].filter(Boolean).join(", ");
  const headings = Object.entries({
    Player: names,
    Accuracy: "Accuracy",
    Inaccuracies: "?!",
    Mistakes: "?",
    Blunders: "??",
  });
  const rows = Object.entries(players).map(([name, { accuracy, inaccuracies, mistakes, blunders }]) => {
    const cells = [accuracy === null ? "–" : `${Math.round(accuracy)}%`, inaccuracies, mistakes, blunders];
    return html(
      "tr",
      {},
      html("th", { scope: "row" }, titleOf(info, name)),
      ...cells.map((cell) => html("td", {}, String(cell))),
    );
  });
  return [
    html(
      "tr",
      {},
      ...headings.map(([title, text]) => html("th", { class: "quiet", title, "aria-label": title }, text)),
    ),
    ...rows,
  ];
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function setUpReview(session, board) {
  const progress = find("review-progress", HTMLProgressElement);
  const graph = update(find("graph", SVGSVGElement), { viewBox: `0 0 ${WIDTH} ${HEIGHT}` });
  const job = new Job();

  function drawVerdict() {
    const verdict = session.mode === "analyse" ? session.game.verdictOn(session.current) : undefined;
    const square = session.state.last?.route.at(-1);
    board.overlay("review", [
      ...(verdict?.better_route ? [arrow(board, verdict.better_route, "best")] : []),
      ...(verdict?.mark && square ? [badge(board, square, verdict)] : []),
    ]);
    setText(part("verdict"), verdict?.comment ?? "");
    button("better").hidden = !verdict?.better;
  }

  session.listen(() => {
    const { game, info, current, isReviewing } = session;
    // It goes on when a comment turns the game into a study.
    job.turnsTo([game.item.source.split(":")[0] || game.item.id, session.isShown]);
    const review = isReviewing ? null : game.review;
    part("review").hidden = !review && !isReviewing;
    part("review-result").hidden = !review;
    part("reviewing").hidden = !isReviewing;
    button("start-review").disabled = !game.root.next || isReviewing;
    drawVerdict();
    if (!review) return;
    redraw(
      graph,
      drawGraph(info, review, game.root.continuation(), current.isMainLine() ? current.ply : null),
    );
    redraw(part("accuracy"), figuresOf(info, review));
    setText(button("turning-point"), review.summary);
    button("turning-point").disabled = review.turning_point === null;
    setText(part("conflict"), review.result_conflict ?? "");
    part("by-ballot-field").hidden = review.ballot === null;
    input("by-ballot").checked = review.moves[0].by_ballot ?? false;
  });

  /** @param {boolean} [byBallot] By default, as the last review had it, or as the game's tags say. */
  async function startReview(byBallot = session.game.review?.moves[0].by_ballot) {
    await session.setMode("analyse");
    const { game } = session;
    Object.assign(progress, { max: game.end.ply, value: 0 });
    session.isReviewing = true;
    session.changed();
    part("review").scrollIntoView({ block: "nearest" });
    try {
      /** @param {{reviewed: number}} step */
      const onStep = ({ reviewed }) => (progress.value = reviewed);
      const request = { ...game.record(), by_ballot: byBallot };
      const review = essenceOf(await ask("review", request, { signal: job.begin(), onStep }));
      for (const reviewed of new Set([game, session.game])) {
        reviewed.item.review = review;
        session.save(reviewed);
      }
      announce(review.summary);
    } finally {
      session.isReviewing = false;
      session.changed();
    }
  }

  /** @param {number} ply */
  const goToPly = (ply) => session.goTo(session.game.root.continuation()[ply - 1] ?? session.game.root);

  for (const id of ["start-review", "review-game"]) onClick(id, () => startReview());
  onClick("by-ballot", () => startReview(input("by-ballot").checked));
  onClick("stop-review", () => job.stop());
  onClick("turning-point", () => goToPly(session.game.review?.turning_point ?? 0));
  onClick("better", async () => {
    const { current, game } = session;
    const better = game.verdictOn(current)?.better;
    if (!better || !current.parent) return;
    await session.goTo(current.parent);
    await tryMoves(session, better, true);
  });
  graph.addEventListener(
    "click",
    guarded((event) => {
      const { left, width } = graph.getBoundingClientRect();
      return goToPly(Math.round(((event.clientX - left) / width) * (session.game.review?.moves.length ?? 0)));
    }),
  );
}
