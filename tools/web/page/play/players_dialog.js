// The dialog that sets who plays, at what level, and with what clock and opening.

import { button, dialog, html, input, part, select, setText } from "../dom.js";
import { catalogue, variantOf } from "../engine/catalogue.js";
import { onSubmit, showDialog } from "../messages.js";
import { pieceIcon } from "../board/pieces.js";
import { autoLevel } from "./auto_level.js";
import { ballotsOf } from "./new_game.js";

/** @import {Choices} from "../store/settings.js" */
/** @import {GameInfo} from "../types.js" */

/**
 * @typedef {object} Question
 * @property {string} title
 * @property {string} verb On its button.
 * @property {GameInfo} info
 * @property {Choices} choices
 * @property {boolean} [isNew] Whether the house rule and the opening are still open.
 * @property {(choices: Choices, info: GameInfo) => Promise<void>} then
 */

/** Seconds at the start, and after each move. */
const CLOCKS = [
  [60, 0],
  [180, 2],
  [300, 3],
  [600, 5],
  [900, 10],
  [1800, 20],
];

/** @type {(label: string, value: string | number) => HTMLOptionElement} */
const option = (label, value) => html("option", { value }, label);

/** @param {Question} question */
function laySeats({ info, choices }) {
  const rows = info.players.map(({ name, title }) => {
    const who = html(
      "select",
      { name, "aria-label": `${title} is played by` },
      option("Person", "person"),
      option("Computer", "computer"),
    );
    const called = html("input", {
      name: `${name}-name`,
      "aria-label": `${title}'s name`,
      placeholder: "Name",
      maxlength: 60,
    });
    who.value = choices.humans.includes(name) ? "person" : "computer";
    called.value = choices.names[title] ?? "";
    const follow = () => (called.disabled = who.value !== "person");
    who.addEventListener("change", follow);
    follow();
    return html(
      "div",
      { class: "seat-choice" },
      html("span", {}, pieceIcon(info, name, info.kinds[0], info.players[0].quarter_turns), title),
      who,
      called,
    );
  });
  part("seat-choices").replaceChildren(...rows);
}

/** @param {Question} question */
function layLevels({ info, choices }) {
  select("level").replaceChildren(
    option(`Automatic (now ${autoLevel(info)})`, "auto"),
    ...catalogue.level_names.map((name, index) => option(`${index + 1} (${name})`, index + 1)),
  );
  select("level").value = String(choices.level);
}

function followClock() {
  part("own-clock").hidden = select("clock").value !== "own";
  input("clock-minutes").disabled = input("clock-increment").disabled = part("own-clock").hidden;
}

/** @param {Question} question */
function layClocks({ choices: { clock } }) {
  select("clock").replaceChildren(
    option("None", ""),
    ...CLOCKS.map(([start, increment]) =>
      option(`${start / 60} min + ${increment} s`, `${start}+${increment}`),
    ),
    option("Other…", "own"),
  );
  select("clock").value = clock ? `${clock.start}+${clock.increment}` : "";
  if (select("clock").selectedIndex < 0) select("clock").value = "own";
  input("clock-minutes").value = String((clock?.start ?? 600) / 60);
  input("clock-increment").value = String(clock?.increment ?? 0);
  followClock();
}

/** @param {Question} question */
async function layOpenings({ info, choices, isNew }) {
  const ballots = isNew ? await ballotsOf(info) : [];
  part("ballot-field").hidden = ballots.length === 0;
  select("ballot").replaceChildren(
    option("Go as you please", ""),
    option("A ballot, drawn by lot", "random"),
    ...ballots.map(({ ballot, moves, name, barred }) =>
      option(`${ballot}: ${moves}${name ? `, ${name}` : ""}${barred ? " (barred)" : ""}`, ballot),
    ),
  );
  select("ballot").value = String((isNew && choices.ballot) || "");
}

/** @param {Question} question */
function layHouseRules({ info, isNew }) {
  const rivals = catalogue.games.filter(({ game }) => game === info.game);
  part("house-field").hidden = !isNew || rivals.length < 2;
  const label = (/** @type {GameInfo} */ rival) =>
    Object.entries(variantOf(rival))
      .slice(1)
      .map((rule) => rule.join(": "))
      .join();
  select("house").replaceChildren(
    ...rivals.map((rival) => option(label(rival), catalogue.games.indexOf(rival))),
  );
  select("house").value = String(catalogue.games.indexOf(info));
}

/**
 * @param {GameInfo} info
 * @returns {Choices}
 */
function readChoices(info) {
  const form = new FormData(/** @type {HTMLFormElement} */ (part("players-form")));
  const [level, clock, ballot] = ["level", "clock", "ballot"].map((id) => select(id).value);
  const [start, increment] =
    clock === "own"
      ? [60 * input("clock-minutes").valueAsNumber, input("clock-increment").valueAsNumber]
      : clock.split("+").map(Number);
  return {
    humans: info.players.map(({ name }) => name).filter((name) => form.get(name) === "person"),
    level: level === "auto" ? level : Number(level),
    clock: clock ? { start, increment } : null,
    ballot: ballot === "random" ? ballot : Number(ballot) || null,
    names: Object.fromEntries(
      info.players.map(({ name, title }) => [title, String(form.get(`${name}-name`) ?? "").trim()]),
    ),
  };
}

/** @type {Question} */
let asked;

/** @param {Question} question */
export async function askPlayers(question) {
  await layOpenings(question);
  for (const lay of [layHouseRules, laySeats, layLevels, layClocks]) lay(question);
  asked = question;
  setText(part("players-title"), question.title);
  setText(button("players-done"), question.verb);
  showDialog("players-dialog");
}

export function setUpPlayersDialog() {
  select("clock").addEventListener("change", followClock);
  onSubmit("players-form", () => {
    dialog("players-dialog").close();
    return asked.then(readChoices(asked.info), catalogue.games[Number(select("house").value)]);
  });
}
