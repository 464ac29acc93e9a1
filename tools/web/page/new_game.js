// The dialog that starts a game.

import { find, guarded, html, onClick, part, say } from "./dom.js";

/** @import {Session} from "./session.js" */
/** @import {GameInfo} from "./types.js" */

/**
 * @param {Session} session
 * @param {GameInfo} game
 * @param {string[]} humans
 * @param {number} level
 */
async function start(session, game, humans, level) {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((number) => String(number).padStart(2, "0"))
    .join(".");
  const tags = Object.entries({
    Event: game.title,
    Date: date,
    Program: "Crownhead",
    Level: String(level),
  }).map(([name, value]) => ({ name, value }));
  await session.open({ ...session.variant(game), mode: "play", humans, level, tags });
  say("");
}

/**
 * @param {Session} session
 * @returns {() => void} Shows the dialog.
 */
export function setUpNewGame(session) {
  const { games, level_names: names } = session.catalogue;
  const variant = find("new-variant", HTMLSelectElement);
  const level = find("new-level", HTMLSelectElement);
  variant.replaceChildren(...games.map(({ title }) => html("option", {}, title)));
  level.replaceChildren(
    ...names.map((name, index) => html("option", { value: index + 1 }, `${index + 1} (${name})`)),
  );

  function laySeats() {
    const game = games[variant.selectedIndex];
    const seats = game.players.map(({ name, title }, seat) => {
      const select = html("select", { name }, html("option", {}, "Person"), html("option", {}, "Computer"));
      select.selectedIndex = (game === session.game ? session.humans.includes(name) : seat === 0) ? 0 : 1;
      return html("label", { class: "field" }, seat === 0 ? `${title} (starts)` : title, select);
    });
    part("new-seats").replaceChildren(...seats);
  }

  function show() {
    variant.selectedIndex = games.indexOf(session.game);
    level.value = String(session.level);
    laySeats();
    find("new-dialog", HTMLDialogElement).showModal();
  }

  variant.addEventListener("change", laySeats);
  part("new-form").addEventListener(
    "submit",
    guarded(() => {
      const people = [...part("new-seats").querySelectorAll("select")].filter(
        ({ selectedIndex }) => selectedIndex === 0,
      );
      return start(
        session,
        games[variant.selectedIndex],
        people.map(({ name }) => name),
        Number(level.value),
      );
    }),
  );
  onClick("new-game", show);
  onClick("play-again", () => start(session, session.game, session.humans, session.level));
  return show;
}
