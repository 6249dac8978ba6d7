// The line that tells the teacher what has happened.

import { dataOf, find } from "./elements.js";

export const status = find("#status", HTMLElement);
export const messages = dataOf(status);
let hiding = 0;

/**
 * Show `message` for `ms`, or until the next one if that is 0.
 * @param {string} message
 */
export function say(message, ms = 4000) {
  clearTimeout(hiding);
  status.textContent = message;
  if (ms) hiding = setTimeout(() => status.replaceChildren(), ms);
}
