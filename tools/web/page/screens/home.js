// The first screen: one tap starts a game.

import { thumbnail } from "../board/thumbnail.js";
import { html, icon, part, setText } from "../dom.js";
import { catalogue, infoOf, levelText, shortTitle, titleOf, variantOf } from "../engine/catalogue.js";
import { ask } from "../engine/engine.js";
import { actionButton } from "../messages.js";
import { isInPlay } from "../model/game.js";
import { autoLevel } from "../play/auto_level.js";
import { startGame, usualChoices } from "../play/new_game.js";
import { askPlayers } from "../play/players_dialog.js";
import { remember, settings } from "../store/settings.js";
import { itemLink } from "./item_link.js";
import { LESSONS } from "./lessons.js";

/** @import {Session} from "../model/session.js" */
/** @import {GameInfo, State} from "../types.js" */
/** @import {Router} from "./router.js" */

const MOST_UNFINISHED = 3;

/** @param {GameInfo} info */
function termsText(info) {
  const { humans, level, clock, ballot } = usualChoices(info);
  const computer = levelText(level === "auto" ? autoLevel(info) : level);
  const seats =
    humans.length === info.players.length
      ? "People only"
      : humans.length === 0
        ? `Computers only, at ${computer}`
        : `${humans.map((name) => titleOf(info, name)).join(" and ")} against ${computer}`;
  return [seats, clock && `${Number((clock.start / 60).toFixed(2))}+${clock.increment}`, ballot && "ballot"]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {Session} session
 * @param {GameInfo} info
 */
export function startAsUsual(session, info) {
  const choices = usualChoices(info);
  return startGame(session, infoOf(choices.variant), choices);
}

/**
 * @param {Session} session
 * @param {GameInfo} info
 */
function chooseAndStart(session, info) {
  const usual = usualChoices(info);
  return askPlayers({
    title: shortTitle(info),
    verb: "Start",
    info: infoOf(usual.variant),
    choices: usual,
    isNew: true,
    then(choices, chosen) {
      remember({
        choices: { ...settings().choices, [info.game]: { ...choices, variant: variantOf(chosen) } },
      });
      return startGame(session, chosen, choices);
    },
  });
}

/**
 * @param {Session} session
 * @param {GameInfo} info
 */
async function cardOf(session, info) {
  const title = shortTitle(info);
  const lesson = LESSONS[info.game];
  /** @type {State} */
  const { pieces } = await ask("state", { ...variantOf(info), position: lesson?.picture });
  const words = html(
    "span",
    {},
    html("b", {}, title),
    html("span", {}, lesson?.blurb ?? ""),
    html("span", { class: "quiet terms" }),
  );
  return html(
    "li",
    { class: "card" },
    actionButton(
      { class: "start", "aria-label": `Play ${title}` },
      () => startAsUsual(session, info),
      thumbnail(info, pieces),
      words,
    ),
    html(
      "div",
      { class: "row" },
      ...(lesson
        ? [
            html(
              "a",
              { class: "button", href: `#lesson=${info.game}`, "aria-label": `Learn ${title}` },
              icon("learn"),
              "Learn",
            ),
          ]
        : []),
      actionButton(
        { "aria-label": `Options for ${title}` },
        () => chooseAndStart(session, info),
        icon("players"),
        "Options",
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {Router} router
 */
export function setUpHome(session, router) {
  const games = catalogue.games.filter((info) => infoOf({ game: info.game }) === info);
  router.add("new", async (_, signal) => {
    const cards = part("game-cards");
    if (cards.children.length === 0)
      cards.replaceChildren(...(await Promise.all(games.map((info) => cardOf(session, info)))));
    cards.querySelectorAll(".terms").forEach((terms, index) => setText(terms, termsText(games[index])));
    const unfinished = (await session.library.listed()).filter(isInPlay).slice(0, MOST_UNFINISHED);
    part("unfinished").hidden = unfinished.length === 0;
    part("unfinished-list").replaceChildren(...unfinished.map((item) => html("li", {}, itemLink(item))));
    signal.throwIfAborted();
    router.show("home", "#new", "");
  });
}
