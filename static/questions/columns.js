// Asking which column of the teacher's table is which.

import { find, findAll } from "../site/elements.js";
import { copyOf, numbered } from "./table.js";

/** @typedef {import("./draft.js").Draft} Draft */

const SAMPLE_ROWS = 5;
const panel = find("#questions-columns", HTMLDetailsElement);
const roles = find("thead tr", HTMLTableRowElement, panel);
const sample = find("tbody", HTMLTableSectionElement, panel);
const hasHeadings = find("#questions-headings", HTMLInputElement);
const menus = () => findAll("select", HTMLSelectElement, roles);

/** @param {Draft} draft */
export function showColumns({ reading, choices }) {
  const { fault, table = [], columns = [], headings = false } = reading ?? {};
  if (!table.length && choices.columns) return; // a refused choice stays in sight, to be put right
  panel.hidden = !table.length;
  if (fault && table.length) panel.open = true;
  hasHeadings.checked = headings;

  const width = Math.max(columns.length, ...table.map((cells) => cells.length));
  while (roles.cells.length > width) roles.deleteCell(-1);
  while (roles.cells.length < width) {
    numbered(roles.appendChild(copyOf("column-role")), roles.cells.length);
  }
  const chosen = choices.columns?.split(",") ?? columns;
  for (const [column, menu] of menus().entries()) menu.value = chosen[column] ?? "ignore";

  sample.replaceChildren();
  const rows = table.filter((cells) => cells.filter(Boolean).length > 1);
  for (const cells of rows.slice(0, SAMPLE_ROWS)) {
    const line = sample.insertRow();
    for (const cell of cells) line.insertCell().textContent = cell;
  }
}

/** @param {(choices: Draft["choices"]) => void} chosen */
export function watchColumns(chosen) {
  function choose() {
    const columns = menus().map((menu) => menu.value);
    chosen({ columns: columns.join(), headings: String(hasHeadings.checked) });
  }
  panel.addEventListener("change", choose);
  find("#questions-confirm", HTMLElement).addEventListener("click", choose);
}
