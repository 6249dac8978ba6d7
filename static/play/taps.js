// A button in the panel brings up the next card, or the next page, under the same finger.
// So for a moment after a press the cards take no other, and a double tap counts once.

import { find } from "../site/elements.js";
import { tabStore } from "../site/storage.js";

export const DOUBLE_TAP_MS = 500;
const LAST_PRESS = "play press";

const panel = find("#panel", HTMLElement);
let waking = 0;

/** @param {number} ms */
function pause(ms) {
  panel.classList.add("paused");
  clearTimeout(waking);
  waking = setTimeout(() => panel.classList.remove("paused"), ms);
}

panel.addEventListener("click", () => {
  tabStore.write(LAST_PRESS, Date.now());
  pause(DOUBLE_TAP_MS);
});

const sincePress = Date.now() - (tabStore.read(LAST_PRESS) ?? 0);
if (sincePress >= 0 && sincePress < DOUBLE_TAP_MS) pause(DOUBLE_TAP_MS - sincePress);
