// The engine's live opinion: the bar, the best lines, and their arrows.

import { arrow, values } from "../board/overlays.js";
import { button, html, input, part, pause, setText, update } from "../dom.js";
import { sideTitle, titleOf } from "../engine/catalogue.js";
import { ask, Job } from "../engine/engine.js";
import { actionButton, complain } from "../messages.js";
import { remember, settings } from "../store/settings.js";
import { tryMoves } from "./lines.js";

/** @import {Board} from "../board/board.js" */
/** @import {Session} from "../model/session.js" */
/** @import {Analysis, GameInfo, Line} from "../types.js" */

const LINES = 3;
const SEARCH_MS = 30_000;
/** A position that is only being walked through is not worth a search. */
const SETTLE_MS = 90;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });

/**
 * @param {GameInfo} info
 * @param {number[]} prospects
 */
function showBar(info, prospects) {
  const bar = part("bar");
  const percents = prospects.map((share) => `${Math.round(100 * share)}%`);
  if (bar.children.length !== prospects.length) bar.replaceChildren(...prospects.map(() => html("div")));
  prospects.forEach((share, side) => {
    const block = update(/** @type {HTMLElement} */ (bar.children[side]), {
      class: `owner-${info.players[side].name}`,
    });
    block.style.flexGrow = String(share * 100);
    setText(block, share < 0.12 ? "" : `${info.players[side].title} ${percents[side]}`);
  });
  const title = percents.map((percent, side) => `${sideTitle(info, side)} ${percent}`).join(", ");
  update(bar, { title, "aria-label": `Chances: ${title}` });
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
  const isOn = input("engine-on");
  const job = new Job();
  /** @type {Analysis | null} */
  let latest = null;

  /** @param {number} rank */
  const lineButton = (rank) =>
    html(
      "li",
      {},
      actionButton(
        {},
        () => latest && tryMoves(session, [latest.lines[rank].move], true),
        html("b"),
        html("span"),
      ),
    );

  function show() {
    const { info, state, game, current } = session;
    const lines = latest?.lines ?? [];
    const verdict = game.verdictOn(current);
    // The review's arrow is about the move before, and would be lost among these.
    const arrows = verdict?.better_route
      ? []
      : lines.map(({ route }, rank) => arrow(board, route, rank === 0 ? "best" : "other"));
    board.overlay("engine", info.solved ? values(board, lines) : arrows.reverse());

    // The buttons stay as the lines change, so that a click is not lost between two depths.
    const list = part("lines");
    const listed = lines.slice(0, LINES);
    if (list.children.length !== listed.length)
      list.replaceChildren(...listed.map((_, rank) => lineButton(rank)));
    listed.forEach(({ text_in_moves: text, pv }, rank) => {
      const [score, moves] = list.children[rank].querySelectorAll("b, span");
      setText(score, text);
      setText(moves, pv.join(" "));
    });
    list.hidden = part("proof").hidden = !isOn.checked;
    setText(part("engine-state"), latest ? `for ${titleOf(info, state.to_move)} · ${effortOf(latest)}` : "");
    setText(
      part("proof"),
      [latest?.proof ?? chancesOf(lines[0]), lines[0]?.words].filter(Boolean).join("\n"),
    );
    button("whole-line").disabled = state.result !== null;
    part("bar").classList.toggle("turned", session.view !== info.players[0].quarter_turns);
    const prospects = state.prospects ?? lines[0]?.prospects ?? verdict?.after;
    if (prospects) showBar(info, prospects);
    else if (!isOn.checked || part("bar").children.length !== info.sides)
      showBar(info, Array(info.sides).fill(1 / info.sides));
  }

  /** @param {AbortSignal} signal */
  async function analyse(signal) {
    const request = {
      ...session.game.request(session.current),
      time_ms: SEARCH_MS,
      lines: session.info.solved ? null : LINES,
    };
    /** @param {Analysis} step */
    const onStep = (step) => {
      latest = step;
      show();
    };
    await pause(SETTLE_MS);
    onStep(await ask("analyze", request, { signal, onStep }));
  }

  function follow() {
    if (!session.game) return;
    const { isShown, mode, isReviewing, state, current } = session;
    const isWanted =
      isShown && mode === "analyse" && isOn.checked && !isReviewing && !document.hidden && !state.result;
    if (job.turnsTo(isWanted ? [current] : [])) {
      latest = null;
      if (isWanted) analyse(job.begin()).catch(complain);
    }
    show();
  }

  isOn.checked = settings().engine;
  isOn.addEventListener("change", () => {
    remember({ engine: isOn.checked });
    follow();
  });
  session.listen(follow);
  document.addEventListener("visibilitychange", follow);
}
