// The pupils' rows. Every edit is made here at once, so none waits for the server or is lost on the way.

import { field, update } from "../form/form.js";

const list = document.getElementById("pupils");
const add = document.getElementById("add");
const blank = document.getElementById("blank-row").content.firstElementChild;
const cellsOf = (row) => [...row.querySelectorAll("input, select")];
const originOf = (row) => row.querySelector("[name=pupil_origin]").value;
let focused = null;

/** Each row as its fields' values, by their names. */
export function rows() {
  const values = (row) => cellsOf(row).map(({ name, value }) => [name, value]);
  return [...list.children].map((row) => Object.fromEntries(values(row)));
}

export function setRows(values) {
  list.replaceChildren(...values.map(newRow));
  renumber();
}

function newRow(values) {
  const row = blank.cloneNode(true);
  for (const cell of cellsOf(row)) cell.value = values[cell.name] ?? "";
  return row;
}

/** The server's answers find a row's parts by their ids. */
function renumber() {
  for (const [index, row] of [...list.children].entries()) {
    const numbers = { id: index, value: index, "aria-describedby": index, "aria-label": index + 1 };
    for (const [name, number] of Object.entries(numbers)) {
      for (const part of row.querySelectorAll(name === "value" ? "button" : `[${name}]`)) {
        part.setAttribute(name, part.getAttribute(name).replace(/\d+/g, number));
      }
    }
  }
  add.disabled = list.children.length >= list.dataset.most;
}

/** A press on one of these buttons makes `edit`, and the preview follows. */
function onPress(selector, edit) {
  document.addEventListener("click", (event) => {
    const button = event.target.closest(selector);
    if (!button) return;
    event.preventDefault();
    edit(button);
    renumber();
    update();
    document.dispatchEvent(new Event("edited"));
  });
}

onPress("#add", () => list.appendChild(newRow({})).querySelector("input").focus());

onPress("#pupils .remove", (button) => {
  const row = button.closest("li");
  const neighbour = row.nextElementSibling ?? row.previousElementSibling;
  row.remove();
  add.disabled = false;
  (neighbour?.querySelector(".remove") ?? add).focus();
});

onPress("#clear-levels", () => {
  for (const level of list.querySelectorAll("select")) level.value = "";
  document.getElementById("levels-notice").hidden = true;
  list.querySelector("select")?.focus();
});

onPress("#remove-file", () => {
  for (const name of ["file", "kept", "kept_name", "entries"]) field(name).value = "";
  for (const row of [...list.children].filter(originOf)) row.remove();
  document.getElementById("kept-file").hidden = true;
  document.getElementById("names-field").hidden = false;
  field("names").focus();
});

onPress("#new-mazes", () => (field("seed").value = ""));

document.addEventListener("focusin", ({ target }) => (focused = target));

// A changed list brings new rows, and the teacher may be typing in one of the old.
document.addEventListener("shown", () => {
  list.dataset.live = "as posted";
  const old = focused?.closest("li");
  if (!old || old.isConnected || document.activeElement !== document.body) return;
  const twins = [...list.children].filter((row) => originOf(row) === originOf(old));
  const name = (row) => row.querySelector("input").value.trim();
  const twin = twins.find((row) => name(row) === name(old)) ?? twins.at(-1);
  const cell = twin?.querySelector(`[name=${focused.name}]`);
  if (!cell) return;
  const { value, selectionStart, selectionEnd } = focused;
  cell.focus();
  if (!cell.matches("input")) return;
  cell.value = value;
  cell.setSelectionRange(selectionStart, selectionEnd);
});
list.dataset.live = "as posted";
