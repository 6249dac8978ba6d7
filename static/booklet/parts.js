// The list of parts. Every edit is made here at once, so none waits for the server or is lost on the way.

import { update } from "../form/form.js";
import { dataOf, find, findAll } from "../site/elements.js";
import { say } from "../site/status.js";
import { Undo } from "../site/undo.js";
import { filled } from "../site/words.js";

const list = find("#parts", HTMLElement);
const undo = new Undo("#undo");
const rows = () => findAll(":scope > li", HTMLElement, list);
/** @param {HTMLElement} row */
const nameOf = (row) => find("h3", HTMLElement, row).textContent.trim();
/** @param {Event} event */
const rowOf = ({ target }) => rows().find((row) => target instanceof Node && row.contains(target));
/** @type {(row: HTMLElement, name: string) => HTMLInputElement} */
const fieldOf = (row, name) => find(`[name=${name}]`, HTMLInputElement, row);
/** @param {HTMLElement} row */
const dropButton = (row) => find("[name=drop]", HTMLButtonElement, row);
/** @type {{row: HTMLElement, from: number, to: number} | null} */
let dragged = null;

/** The server's answers find a row's pieces by their ids, and replace a list of another length. */
function edited() {
  for (const [index, row] of rows().entries()) {
    for (const name of ["id", "for", "aria-describedby"]) {
      for (const piece of row.querySelectorAll(`[${name}]`)) {
        piece.setAttribute(name, String(piece.getAttribute(name)).replace(/\d+/g, String(index)));
      }
    }
  }
  list.dataset.live = String(rows().length);
  update();
}

/** @param {HTMLElement} row */
function announcePlace(row) {
  const values = { name: nameOf(row), number: rows().indexOf(row) + 1, count: rows().length };
  say(filled(dataOf(list).moved, values));
}

/**
 * Its neighbours do the moving, since an element that is moved loses the focus.
 * @param {HTMLElement} row
 * @param {number} to
 */
function move(row, to) {
  const [all, from] = [rows(), rows().indexOf(row)];
  if (to < from) row.after(...all.slice(Math.max(to, 0), from));
  else row.before(...all.slice(from + 1, to + 1));
}

/**
 * @param {HTMLElement} row
 * @param {number} by
 */
function step(row, by) {
  move(row, rows().indexOf(row) + by);
  row.scrollIntoView({ block: "nearest" });
  announcePlace(row);
}

/**
 * @param {HTMLElement[]} gone Neighbouring rows.
 * @param {string} words
 */
function remove(gone, words) {
  const place = rows().indexOf(gone[0]);
  for (const row of gone) row.remove();
  undo.offer(words, () => {
    find("#contents", HTMLElement).hidden = false;
    list.replaceChildren(...rows().toSpliced(place, 0, ...gone));
    dropButton(gone[0]).focus();
    edited();
  });
}

/** @type {Record<string, (row: HTMLElement, button: HTMLButtonElement) => void>} */
const EDITS = {
  up: (row) => step(row, -1),
  down: (row) => step(row, 1),
  repeat(row) {
    const twin = /** @type {HTMLElement} */ (row.cloneNode(true));
    fieldOf(twin, "renew").value = "true";
    row.after(twin);
    announcePlace(twin);
  },
  drop(row) {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    remove([row], filled(dataOf(list).removed, { name: nameOf(row) }));
    (neighbour instanceof HTMLElement ? dropButton(neighbour) : undo.button).focus();
  },
  mend(row, button) {
    fieldOf(row, "part").value = dataOf(button).part;
    fieldOf(row, "count").value = "";
    find(".edit", HTMLElement, row).focus();
  },
};

list.addEventListener("click", (event) => {
  const row = rowOf(event);
  const button = event.target instanceof Element && event.target.closest("button");
  if (!(row && button)) return;
  event.preventDefault();
  EDITS[button.name](row, button);
  edited();
});

find("#clear", HTMLElement).addEventListener("click", (event) => {
  event.preventDefault();
  remove(rows(), dataOf(list).cleared);
  undo.button.focus();
  edited();
});

addEventListener("popstate", () => undo.withdraw());

// Half a link is no part, so this field waits for its button or Enter.
find("#add-link", HTMLElement).addEventListener("input", (event) => event.stopPropagation());

list.addEventListener("dragstart", (event) => {
  const { target, dataTransfer } = event;
  const row = target instanceof Element && target.matches(".grip") && rowOf(event);
  if (!(row && dataTransfer)) return;
  const from = rows().indexOf(row);
  dragged = { row, from, to: from };
  dataTransfer.effectAllowed = "move";
  dataTransfer.setDragImage(row, 30, 30);
  row.classList.add("dragged");
});

// The rows stay put until the drop, since an answer from the server may come meanwhile.
list.addEventListener("dragover", (event) => {
  if (!dragged) return;
  event.preventDefault();
  const over = rowOf(event);
  if (!over) return;
  dragged.to = rows().indexOf(over);
  const side = String(Math.sign(dragged.to - dragged.from));
  for (const row of rows()) row.dataset.drop = row === over ? side : "";
});

list.addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  move(dragged.row, dragged.to);
  announcePlace(dragged.row);
  edited();
});

list.addEventListener("dragend", () => {
  dragged?.row.classList.remove("dragged");
  for (const row of rows()) delete row.dataset.drop;
  dragged = null;
});
