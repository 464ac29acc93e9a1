// Telling the player things, and asking them.

import { dialog, html, icon, input, part, setText } from "./dom.js";

/** @import {Attributes} from "./dom.js" */

const TOAST_MS = 10_000;

/** @param {string} text */
export const sentence = (text) =>
  text.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) + (/[.?!…]$|^$/.test(text) ? "" : ".");

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/**
 * Beside the board.
 * @param {string} text
 * @param {string} [detail] In small print.
 */
export function say(text, detail = "") {
  part("message").classList.remove("problem");
  setText(part("message"), text);
  // A move must not be broken at its hyphen.
  if (part("detail").textContent !== detail)
    part("detail").replaceChildren(
      ...detail.split(/(\S+-\S+)/).map((words, index) => (index % 2 ? html("span", {}, words) : words)),
    );
}

/**
 * For a screen reader alone.
 * @param {string} text
 */
export function announce(text) {
  const log = part("announcer");
  log.append(html("p", {}, text));
  while (log.children.length > 8) log.firstChild?.remove();
}

/** @type {number | undefined} */
let toastTimer;

/**
 * Over any screen, for a while.
 * @param {string} text
 * @param {Record<string, () => unknown>} [actions]
 */
export function toast(text, actions = {}) {
  const close = () => part("toast").replaceChildren();
  const buttons = Object.entries(actions).map(([label, action]) =>
    actionButton({}, () => (close(), action()), label),
  );
  part("toast").replaceChildren(
    html("p", {}, text),
    ...buttons,
    actionButton({ "aria-label": "Dismiss" }, close, icon("close")),
  );
  clearTimeout(toastTimer);
  toastTimer = setTimeout(close, TOAST_MS);
}

/**
 * Shows what went wrong where the player is looking, unless it is only that something was called off.
 * @param {unknown} problem
 */
export function complain(problem) {
  if (problem instanceof DOMException && problem.name === "AbortError") return;
  if (problem instanceof TypeError) console.error(problem);
  const text = sentence(problem instanceof Error ? problem.message : String(problem));
  const inDialog = document.querySelector("dialog[open] .problem");
  if (inDialog) return setText(inDialog, text);
  if (document.body.dataset.screen !== "board") return toast(text);
  say(text);
  part("message").classList.add("problem");
}

/**
 * `action` as a listener, whose failure is shown.
 * @template {unknown[]} A
 * @param {(...values: A) => unknown} action
 * @returns {(...values: A) => Promise<void>}
 */
export function guarded(action) {
  return async (...values) => {
    try {
      await action(...values);
    } catch (problem) {
      complain(problem);
    }
  };
}

/**
 * For an action that would hit something else if a double click ran it again.
 * @param {() => unknown} action
 * @returns {(event: MouseEvent) => unknown}
 */
export const onFirstClick = (action) => (event) => event.detail < 2 && action();

/**
 * @param {string} id
 * @param {(event: MouseEvent) => unknown} action
 */
export function onClick(id, action) {
  part(id).addEventListener("click", guarded(action));
}

/**
 * @param {string} id Of a form.
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    guarded(action)();
  });
}

/**
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => unknown} action
 * @param {...(Node | string)} children
 */
export function actionButton(attributes, action, ...children) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", guarded(action));
  return element;
}

/** @param {string} id */
export function showDialog(id) {
  dialog(id).querySelector(".problem")?.replaceChildren();
  dialog(id).showModal();
}

/**
 * @param {string} question
 * @param {string[]} answers
 * @param {string} [refusal]
 * @returns {Promise<number>} The index of the answer, or -1.
 */
export function choose(question, answers, refusal = "Cancel") {
  const box = dialog("choice-dialog");
  setText(part("choice-question"), question);
  part("choice-answers").replaceChildren(
    ...answers.map((answer, value) => html("button", { value, class: "primary" }, answer)),
    html("button", { value: -1, autofocus: "" }, refusal),
  );
  box.returnValue = "-1";
  box.showModal();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(Number(box.returnValue || -1)), { once: true });
  });
}

/**
 * @param {string} name
 * @returns {Promise<string | null>} Null if the player thinks better of it.
 */
export function askName(name) {
  const box = dialog("name-dialog");
  input("name").value = name;
  box.returnValue = "";
  box.showModal();
  input("name").select();
  return new Promise((resolve) => {
    box.addEventListener("close", () => resolve(box.returnValue ? input("name").value.trim() : null), {
      once: true,
    });
  });
}
