// The class that the page shows, in the form that the browser keeps.

import { form, update } from "../form/form.js";
import { find, findAll } from "../site/elements.js";
import { rows, setRows } from "./rows.js";

/**
 * Browsers hold classes in this form, so it may only gain fields.
 * @typedef {object} KeptClass
 * @property {string} name
 * @property {string} link The query of its settings, with their seed and edition.
 * @property {Record<string, string>} source The list or file, and how it is read.
 * @property {Record<string, string>[]} rows
 */

export const section = find("#class-list", HTMLElement);
export const className = find("#class-name", HTMLInputElement);
/** On another page than its own, a class brings its names and leaves its settings be. */
export const isGuest = "guest" in section.dataset;

// Pupils who have left the list are no part of the class, so `former` is never kept.
const sources = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ (
  findAll("[name]:not(button, #file, #former, #pupils *)", HTMLElement, section)
);

/** @returns {KeptClass} */
export const shownClass = () => ({
  name: className.value.trim(),
  link: isGuest ? "" : new URL(form.action).search,
  source: Object.fromEntries(sources.map(({ name, value }) => [name, value])),
  rows: rows(),
});

/** @param {KeptClass} kept */
export function showClass(kept) {
  for (const each of sources) {
    const value = kept.source[each.name] ?? "";
    each.value = value;
    // A list's columns are not on offer until the server has read it again.
    if (each instanceof HTMLSelectElement && each.value !== value) {
      each.add(new Option(value, value, false, true));
    }
  }
  className.value = kept.name;
  setRows(kept.rows);
  update();
}

/** @param {KeptClass} kept */
export const isEmpty = ({ rows, source }) => !(rows.length || source.names || source.kept);
