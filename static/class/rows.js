// The pupils' rows. Every edit is made here at once, so none waits for the server or is lost on the way.

import { field, update } from "../form/form.js";
import { dataOf, find, findAll } from "../site/elements.js";
import { Undo } from "../site/undo.js";
import { filled } from "../site/words.js";

/** @typedef {Record<string, string>} Values A row's fields, by their names. */
/** @typedef {HTMLInputElement | HTMLSelectElement} Cell */

const list = find("#pupils", HTMLElement);
const add = find("#add", HTMLButtonElement);
const blank = find("li", HTMLElement, find("#blank-row", HTMLTemplateElement).content);
const undo = new Undo("#undo-row");
/** @type {Element | null} */
let focused = null;

/** @param {Element} row */
const cellsOf = (row) => /** @type {Cell[]} */ (findAll("input, select", HTMLElement, row));
/** @param {Element} row @returns {Values} */
const valuesOf = (row) => Object.fromEntries(cellsOf(row).map(({ name, value }) => [name, value]));

export const rows = () => [...list.children].map(valuesOf);

/** @param {Values[]} values */
export function setRows(values) {
  list.replaceChildren(...values.map(newRow));
  undo.withdraw();
  renumber();
}

/** @param {Values} values */
function newRow(values) {
  const row = /** @type {HTMLElement} */ (blank.cloneNode(true));
  for (const cell of cellsOf(row)) cell.value = values[cell.name] ?? "";
  return row;
}

/** The server's answers find a row's parts by their ids. */
function renumber() {
  for (const [index, row] of [...list.children].entries()) {
    const numbers = { id: index, value: index, "aria-describedby": index, "aria-label": index + 1 };
    for (const [name, number] of Object.entries(numbers)) {
      for (const part of row.querySelectorAll(name === "value" ? "button" : `[${name}]`)) {
        part.setAttribute(name, String(part.getAttribute(name)).replace(/\d+/g, String(number)));
      }
    }
  }
  add.disabled = list.children.length >= Number(list.dataset.most);
}

function edited() {
  renumber();
  update();
  document.dispatchEvent(new Event("edited"));
}

/**
 * A press on one of these buttons makes `edit`, and the preview follows.
 * @param {string} selector
 * @param {(button: Element) => void} edit
 */
function onPress(selector, edit) {
  document.addEventListener("click", (event) => {
    const button = event.target instanceof Element && event.target.closest(selector);
    if (!button) return;
    event.preventDefault();
    edit(button);
    edited();
  });
}

onPress("#add", () => cellsOf(list.appendChild(newRow({})))[0].focus());

onPress("#pupils .remove", (button) => {
  const place = [...list.children].findIndex((row) => row.contains(button));
  const row = list.children[place];
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  add.disabled = false;
  (neighbour ? find(".remove", HTMLElement, neighbour) : add).focus();
  const name = valuesOf(row).pupil.trim();
  if (!name) return;
  undo.offer(filled(dataOf(list).removed, { name }), () => {
    list.insertBefore(row, list.children.item(place));
    cellsOf(row)[0].focus();
    edited();
  });
});

onPress("#clear-levels", () => {
  const levels = findAll("select", HTMLSelectElement, list);
  const before = levels.map(({ value }) => value);
  for (const level of levels) level.value = "";
  find("#levels-notice", HTMLElement).hidden = true;
  levels[0]?.focus();
  undo.offer(dataOf(list).cleared, () => {
    for (const [index, level] of levels.entries()) level.value ||= before[index];
    levels[0]?.focus();
    edited();
  });
});

onPress("#remove-file", () => {
  for (const name of ["file", "kept", "kept_name"]) field(name).value = "";
  find("#kept-file", HTMLElement).hidden = true;
  find("#names-field", HTMLElement).hidden = false;
  field("names").focus();
});

onPress("#new-mazes", () => {
  field("seed").value = "";
});

document.addEventListener("focusin", () => {
  focused = document.activeElement;
});

// The form would reset a field that loses the focus, and so lose the text in a replaced row.
list.addEventListener("focusout", (event) => event.stopPropagation());

/** A changed list brings new rows, and the teacher may be typing in one of the old. */
function typeOnInTwin() {
  const old = focused?.closest("li");
  const typing = old && cellsOf(old).find((cell) => cell === focused);
  if (!typing || old.isConnected || document.activeElement !== document.body) return;
  const { pupil, pupil_origin } = valuesOf(old);
  const twins = [...list.children].filter((row) => valuesOf(row).pupil_origin === pupil_origin);
  const twin = twins.find((row) => valuesOf(row).pupil === pupil.trim()) ?? twins.at(-1);
  const cell = twin && cellsOf(twin).find(({ name }) => name === typing.name);
  cell?.focus();
  if (!(cell instanceof HTMLInputElement && typing instanceof HTMLInputElement)) return;
  cell.value = typing.value;
  cell.setSelectionRange(typing.selectionStart, typing.selectionEnd);
}

document.addEventListener("shown", () => {
  if (list.dataset.live === "reread") undo.withdraw();
  list.dataset.live = "as posted";
  typeOnInTwin();
});
list.dataset.live = "as posted";
