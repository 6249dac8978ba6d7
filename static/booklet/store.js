// The booklet that she is building, as its query. Every tab shares it, and the masthead leads to it.

import { find } from "../site/elements.js";
import { deviceStore, tabStore } from "../site/storage.js";

/**
 * A part that is open on its own page.
 * @typedef {{page: string, query: string, index: number, isMine: boolean}} Editing
 */

const KEY = "mazesheets.booklet";
const EDITING = "mazesheets.booklet-editing";
const menuLink = find("#booklet-link", HTMLAnchorElement);
const blank = menuLink.href;
const longest = Number(menuLink.dataset.longest);

/**
 * One that she has only looked at has no work in it, and may be replaced.
 * @returns {{query: string, hasWork: boolean}}
 */
export const mine = () => deviceStore.read(KEY) ?? { query: "", hasWork: false };

/** @param {string} query */
export const partsOf = (query) => new URLSearchParams(query).getAll("part");

/**
 * @param {string} query
 * @returns {boolean} Whether the browser could keep it.
 */
export function keep(query, hasWork = true) {
  const isKept = deviceStore.write(KEY, { query, hasWork: hasWork && partsOf(query).length > 0 });
  showInMenu();
  return isKept;
}

/**
 * @param {string | URLSearchParams} query
 * @param {string[]} parts
 */
export function withParts(query, parts) {
  const changed = new URLSearchParams(query);
  changed.delete("part");
  for (const part of parts) changed.append("part", part);
  return String(changed);
}

/**
 * A query that is too long to be sent goes after the `#`, and the page posts it.
 * @param {string} query
 */
export function addressOf(query) {
  const address = new URL(blank);
  if (query.length <= longest) return `${address.pathname}?${query}`;
  return `${address.pathname}?lang=${new URLSearchParams(query).get("lang")}&long=true#${query}`;
}

/** @returns {Editing | null} The part that this tab has opened. */
export const editing = () => tabStore.read(EDITING);

/** @param {Editing | null} part */
export const setEditing = (part) => tabStore.write(EDITING, part);

function showInMenu() {
  const { query } = mine();
  const count = partsOf(query).length;
  menuLink.href = count ? addressOf(query) : blank;
  find(".count", HTMLElement, menuLink).textContent = count ? String(count) : "";
}

addEventListener("storage", showInMenu);
addEventListener("pageshow", showInMenu);
showInMenu();
