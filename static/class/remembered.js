// The classes that are remembered by name in this browser.

import { settled } from "../form/form.js";
import { dataOf, find } from "../site/elements.js";
import { say } from "../site/status.js";
import { deviceStore, tabStore } from "../site/storage.js";
import { Undo } from "../site/undo.js";
import { filled } from "../site/words.js";
import { load } from "./memory.js";
import { className, isEmpty, isGuest, showClass, shownClass } from "./shown.js";

/** @import { KeptClass } from "./shown.js" */

const PREFIX = "mazesheets.remembered.";
const DISPLACED = "mazesheets.displaced-class"; // held only while the next page loads
const LONG_MS = 12000;
const shelf = find("#remembered", HTMLElement);
const rememberButton = find("#remember", HTMLButtonElement);
const words = { ...dataOf(shelf), ...dataOf(rememberButton) };
// She came from a sheet to have one for each pupil, so a class brings only its names.
const keepsSheet = isGuest || location.hash === "#this-sheet";
const undo = new Undo("#undo-class");

/** @param {string} name @returns {KeptClass | null} */
const remembered = (name) => deviceStore.read(PREFIX + name);

/**
 * Whether most pupils of the larger are in both. A corrected name is known by its list's entry.
 * @param {KeptClass} one
 * @param {KeptClass} other
 */
function isSameClass(one, other) {
  const known = new Set(other.rows.flatMap((row) => [row.pupil, row.pupil_origin]).filter(Boolean));
  const shared = one.rows.filter((row) => known.has(row.pupil) || known.has(row.pupil_origin));
  return 2 * shared.length > Math.max(one.rows.length, other.rows.length);
}

/**
 * Remember `kept` in place of its earlier self, and beside any other class of its name.
 * @param {KeptClass} kept
 * @returns {string | null} The name that it got, if the browser could keep it.
 */
function shelve(kept) {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${kept.name} (${number})` : kept.name;
    const holder = remembered(name);
    if (holder && !isSameClass(kept, holder)) continue;
    const link = kept.link || (holder?.link ?? "");
    const isKept = deviceStore.write(PREFIX + name, { ...kept, name, link });
    showShelf();
    return isKept ? name : null;
  }
}

async function remember() {
  if (!className.value.trim()) {
    className.focus();
    return say(words.unnamed);
  }
  if (!(await settled())) return;
  const shown = shownClass();
  const name = shelve(shown);
  if (!name) return say(words.failed, LONG_MS);
  className.value = name;
  document.dispatchEvent(new Event("edited"));
  if (name === shown.name) say(words.done);
  else say(filled(words.renamed, { name }), LONG_MS);
}

/** @param {KeptClass} kept */
function forget(kept) {
  deviceStore.remove(PREFIX + kept.name);
  showShelf();
  undo.offer(filled(words.forgotten, { name: kept.name }), () => {
    if (!shelve(kept)) say(words.failed, LONG_MS);
    find("#add", HTMLElement).focus({ preventScroll: true });
  });
  undo.button.focus();
}

/** @param {KeptClass} kept */
function show(kept) {
  if (keepsSheet) showClass(kept);
  else if (!load(kept, "assign")) say(words.failed, LONG_MS);
}

/**
 * Show `kept`, with a way back to a list that is remembered nowhere.
 * @param {KeptClass} kept
 */
function open(kept) {
  const shown = shownClass();
  /** @param {KeptClass | null} each */
  const pupils = (each) => String(each?.rows.map((row) => [row.pupil, row.pupil_level]));
  if (!isEmpty(shown) && pupils(shown) !== pupils(remembered(shown.name))) {
    tabStore.write(DISPLACED, { displaced: shown, name: kept.name });
  }
  show(kept);
  if (keepsSheet) offerDisplaced();
}

function offerDisplaced() {
  const { displaced, name } = tabStore.read(DISPLACED) ?? {};
  tabStore.remove(DISPLACED);
  if (displaced) undo.offer(filled(words.opened, { name }), () => show(displaced));
}

function showShelf() {
  const keys = deviceStore.keys().filter((key) => key.startsWith(PREFIX));
  shelf.replaceChildren(...keys.sort().map((key) => shelfItem(key.slice(PREFIX.length))));
}

/** @param {string} name */
function shelfItem(name) {
  /**
   * @param {Partial<HTMLButtonElement>} properties
   * @param {(kept: KeptClass) => void} act
   */
  function button(properties, act) {
    const made = Object.assign(document.createElement("button"), { type: "button" }, properties);
    made.addEventListener("click", () => {
      const kept = remembered(name);
      if (kept) act(kept);
    });
    return made;
  }
  const label = filled(words.forget, { name });
  const item = document.createElement("li");
  item.append(
    button({ className: "button small", textContent: name }, open),
    button({ className: "remove", textContent: "×", ariaLabel: label, title: label }, forget),
  );
  return item;
}

showShelf();
offerDisplaced();

addEventListener("storage", showShelf);
rememberButton.addEventListener("click", remember);
className.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  remember();
});
