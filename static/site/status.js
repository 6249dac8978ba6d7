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

/**
 * Show `message` with a button that calls `retry`, until the next message or request.
 * @param {string} message
 * @param {() => void} retry
 */
export function offerRetry(message, retry) {
  const button = document.createElement("button");
  Object.assign(button, { type: "button", className: "button small", textContent: messages.retry });
  button.addEventListener("click", retry);
  say(message, 0);
  status.append(button);
}

/**
 * Copy `link`, and say one of the sentences that its `button` holds.
 * @param {string} link
 * @param {HTMLElement} button
 */
export async function copyAndSay(link, button) {
  const { done, failed } = dataOf(button);
  try {
    await navigator.clipboard.writeText(link);
    say(done);
  } catch {
    say(failed); // browsers give the clipboard to HTTPS and localhost only
  }
}

export function withdrawRetry() {
  if (status.querySelector("button")) say("");
}
