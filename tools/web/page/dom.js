// Making and finding elements. Text only ever goes in as text.

/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 * @returns {T}
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof type)) throw new TypeError(`#${id} is not a ${type.name}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/** @param {string} text */
export const sentence = (text) =>
  text.replace(/^[a-z](?!\d)/, (first) => first.toUpperCase()) + (/[.?]$|^$/.test(text) ? "" : ".");

/** @param {string} text */
export function say(text) {
  part("message").className = "";
  part("message").textContent = text;
}

/**
 * Shows what went wrong, unless it is only that something was called off.
 * @param {unknown} problem
 */
export function complain(problem) {
  if (problem instanceof DOMException && problem.name === "AbortError") return;
  if (problem instanceof TypeError) console.error(problem);
  say(sentence(problem instanceof Error ? problem.message : String(problem)));
  part("message").className = "problem";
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
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  button(id).addEventListener("click", guarded(action));
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
