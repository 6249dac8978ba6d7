// Telling the pupil that the page is waiting, once that is long enough to notice.

import { dataOf, find } from "../site/elements.js";

const NOTICED_MS = 300;

const notice = find("#waiting", HTMLElement);
let timer = 0;

/** @param {"opening" | "checking" | "retrying"} what */
export function startWaiting(what) {
  clearTimeout(timer);
  timer = setTimeout(() => notice.replaceChildren(dataOf(notice)[what]), NOTICED_MS);
}

export function stopWaiting() {
  clearTimeout(timer);
  notice.replaceChildren();
}

/** @param {string} address */
export function goTo(address) {
  startWaiting("opening");
  location.assign(address);
}

addEventListener("submit", () => startWaiting("opening"));
addEventListener("pageshow", stopWaiting); // Back can restore the page as it was left
