// The engine's live opinion: the bar, the best lines, and their arrows.

import { Job, search } from "./api.js";
import { complain, find, guarded, html, part, pause } from "./dom.js";
import { arrow, badge, values } from "./overlays.js";

/** @import {Board} from "./board.js" */
/** @import {Session} from "./session.js" */
/** @import {MoveNode} from "./tree.js" */
/** @import {Analysis, Line} from "./types.js" */

const LINES = 3;
const SEARCH_MS = 30_000;
/** A position that is only being walked through is not worth a search. */
const SETTLE_MS = 90;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/**
 * @param {Session} session
 * @param {number[]} prospects
 */
function showBar(session, prospects) {
  const bar = part("bar");
  const percents = prospects.map((share) => `${Math.round(100 * share)}%`);
  if (bar.children.length !== prospects.length) bar.replaceChildren(...prospects.map(() => html("div")));
  prospects.forEach((share, side) => {
    const block = /** @type {HTMLElement} */ (bar.children[side]);
    const { name, title } = session.game.players[side];
    block.className = `owner-${name}`;
    block.style.flexGrow = String(share * 100);
    block.replaceChildren(
      ...(share < 0.1 ? [] : [html("span", {}, title), html("span", {}, percents[side])]),
    );
  });
  bar.title = percents.map((percent, side) => `${session.sideTitle(side)} ${percent}`).join(", ");
  bar.setAttribute("aria-label", `Chances: ${bar.title}`);
}

/** @param {Line | undefined} line */
function chancesOf(line) {
  return Object.entries(line?.chances ?? {})
    .map(([outcome, chance]) => `${Math.round(100 * chance)}% ${outcome}`)
    .join(" · ");
}

/** @param {Analysis} analysis */
function effortOf({ depth, nodes, seconds, source, done }) {
  if (source === "table" && done) return "from the table";
  return `depth ${depth} · ${compact.format(nodes / Math.max(seconds, 1e-3))} nodes/s${done ? " · done" : ""}`;
}

/**
 * @param {Session} session
 * @param {Board} board
 */
export function setUpAnalysis(session, board) {
  const isOn = find("engine-on", HTMLInputElement);
  const job = new Job();
  /** @type {MoveNode | null} */
  let subject = null;
  /** @type {Analysis | null} */
  let latest = null;

  function show() {
    const lines = latest?.lines ?? [];
    const { verdict } = session.current;
    const moved = session.state.last?.route.at(-1);
    const arrows = () =>
      lines.map(({ route }, rank) => arrow(board, route, rank === 0 ? "best" : "other")).reverse();
    const marks = session.mode === "analyse" && verdict?.mark && moved ? [badge(board, moved, verdict)] : [];
    board.overlay.replaceChildren(...(session.game.solved ? values(board, lines) : arrows()), ...marks);

    // The buttons stay as the lines change, so that a click is not lost between two depths.
    const list = part("lines");
    if (list.children.length !== lines.length)
      list.replaceChildren(...lines.map((_, rank) => lineButton(rank)));
    lines.forEach(({ text, pv }, rank) => {
      const [score, moves] = list.children[rank].querySelectorAll("b, span");
      score.textContent = text;
      moves.textContent = pv.join(" ");
    });
    part("engine-state").textContent = latest
      ? `for ${session.titleOf(session.state.to_move)} · ${effortOf(latest)}`
      : "";
    part("proof").textContent = latest?.proof ?? chancesOf(lines[0]);
    const prospects = session.state.prospects ?? lines[0]?.prospects ?? verdict?.after;
    if (prospects) showBar(session, prospects);
    else if (!subject) showBar(session, Array(session.game.sides).fill(1 / session.game.sides));
  }

  /** @param {number} rank */
  function lineButton(rank) {
    const line = html("button", {}, html("b"), html("span"));
    line.addEventListener(
      "click",
      guarded(() => latest && session.play(latest.lines[rank].move)),
    );
    return html("li", {}, line);
  }

  /** @param {AbortSignal} signal */
  async function analyse(signal) {
    await pause(SETTLE_MS);
    /** @param {Analysis} step */
    const onStep = (step) => {
      latest = step;
      show();
    };
    const onBusy = () => (part("engine-state").textContent = "waiting: other tabs are using it");
    const request = { ...session.request(), time_ms: SEARCH_MS, lines: session.game.solved ? null : LINES };
    onStep(await search("analyze", request, signal, { onStep, onBusy }));
  }

  function update() {
    const isWanted =
      session.mode === "analyse" &&
      isOn.checked &&
      !session.isReviewing &&
      !document.hidden &&
      !session.state.result;
    if (subject !== (isWanted ? session.current : null)) {
      subject = isWanted ? session.current : null;
      latest = null;
      subject ? analyse(job.begin()).catch(complain) : job.stop();
    }
    show();
  }

  session.listen(update);
  isOn.addEventListener("change", update);
  document.addEventListener("visibilitychange", update);
}
