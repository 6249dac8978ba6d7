// The class of this tab, which outlasts a reload and a visit to another page.

import { field, form } from "../form/form.js";
import { tabStore } from "../site/storage.js";
import { visit } from "../site/visit.js";
import { className, isEmpty, isGuest, section, showClass, shownClass } from "./shown.js";

/** @import { KeptClass } from "./shown.js" */

const KEY = isGuest ? "mazesheets.guest-class" : "mazesheets.class";
let isLeaving = false;

function keep() {
  // In a full store, an older list would come back in place of this one.
  if (!isLeaving && !tabStore.write(KEY, shownClass())) tabStore.remove(KEY);
}

/**
 * Load the page of `kept`'s settings, which then finds the class in the tab's memory.
 * @param {KeptClass} kept
 * @param {"assign" | "replace"} how
 * @returns {boolean} Whether the tab could hold the class.
 */
export function load(kept, how) {
  isLeaving = tabStore.write(KEY, kept);
  if (isLeaving) location[how](location.pathname + kept.link);
  return isLeaving;
}

function resume() {
  /** @type {KeptClass | null} */
  const kept = tabStore.read(KEY);
  const { type, redirectCount } = visit;
  const { arrival } = section.dataset;
  history.replaceState(null, "", location.href); // so that a reload posts no old form again
  if (!kept || isEmpty(kept)) return;
  if (arrival === "posted" && type === "navigate") {
    className.value = kept.name;
    return;
  }
  if (field("names").value !== field("names").defaultValue) return; // typed before this script came
  if (arrival !== "starter" || !redirectCount || !kept.link) return showClass(kept);
  // The menu's link has no settings, so the server has just made some up.
  const link = new URLSearchParams(kept.link);
  link.set("lang", document.documentElement.lang);
  if (!load({ ...kept, link: `?${link}` }, "replace")) showClass(kept);
}

resume();
keep();

form.addEventListener("input", keep);
document.addEventListener("edited", keep);
document.addEventListener("shown", keep);
// A page that the browser kept alive for Back may hold an older list than the tab does.
addEventListener("pageshow", ({ persisted }) => {
  if (persisted && tabStore.read(KEY)) location.reload();
});
