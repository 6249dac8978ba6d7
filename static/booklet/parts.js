// The list of parts. Every edit is made here at once, so none waits for the server or is lost on the way.

import { update } from "../form/form.js";
import { say } from "../site/status.js";

const list = document.getElementById("parts");
const undo = document.getElementById("undo");
const pasted = document.getElementById("add-link");
const rows = () => [...list.children];
const nameOf = (row) => row.querySelector("h3").textContent.trim();
let putBack = () => {};
let dragged = null;

/** The server's answers find a row's pieces by their ids, and replace a list of another length. */
function edited() {
  for (const [index, row] of rows().entries()) {
    for (const name of ["id", "for", "aria-describedby"]) {
      for (const piece of row.querySelectorAll(`[${name}]`)) {
        piece.setAttribute(name, piece.getAttribute(name).replace(/\d+/g, index));
      }
    }
  }
  list.dataset.live = list.children.length;
  update();
}

function announcePlace(row) {
  const values = { name: nameOf(row), number: rows().indexOf(row) + 1, count: rows().length };
  say(list.dataset.moved.replace(/{(\w+)}/g, (_, key) => values[key]));
}

/** Its neighbours do the moving, since an element that is moved loses the focus. */
function move(row, to) {
  const [all, from] = [rows(), rows().indexOf(row)];
  if (to < from) row.after(...all.slice(Math.max(to, 0), from));
  else row.before(...all.slice(from + 1, to + 1));
}

function step(row, by) {
  move(row, rows().indexOf(row) + by);
  row.scrollIntoView({ block: "nearest" });
  announcePlace(row);
}

function remove(gone, words) {
  const place = rows().indexOf(gone[0]);
  for (const row of gone) row.remove();
  putBack = () => {
    list.replaceChildren(...rows().toSpliced(place, 0, ...gone));
    gone[0].querySelector("[name=drop]").focus();
  };
  undo.firstElementChild.textContent = words;
  undo.hidden = false;
}

const EDITS = {
  up: (row) => step(row, -1),
  down: (row) => step(row, 1),
  repeat(row) {
    const twin = row.cloneNode(true);
    twin.querySelector("[name=renew]").value = "true";
    row.after(twin);
    announcePlace(twin);
  },
  drop(row) {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    remove([row], undo.dataset.one.replace("{name}", () => nameOf(row)));
    (neighbour?.querySelector("[name=drop]") ?? undo.lastElementChild).focus();
  },
  mend(row, button) {
    row.querySelector("[name=part]").value = button.dataset.part;
    row.querySelector("[name=count]").value = "";
    row.querySelector(".edit").focus();
  },
};

list.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  event.preventDefault();
  EDITS[button.name](button.closest("li"), button);
  edited();
});

document.getElementById("clear").addEventListener("click", (event) => {
  event.preventDefault();
  remove(rows(), undo.dataset.all);
  undo.lastElementChild.focus();
  edited();
});

undo.lastElementChild.addEventListener("click", () => {
  document.getElementById("contents").hidden = false;
  putBack();
  undo.hidden = true;
  edited();
});
addEventListener("popstate", () => (undo.hidden = true));

// Half a link is no part, so this field waits for its button or Enter.
pasted.addEventListener("input", (event) => event.stopPropagation());

list.addEventListener("dragstart", ({ target, dataTransfer }) => {
  if (!target.matches?.(".grip")) return;
  const row = target.closest("li");
  dragged = { row, from: rows().indexOf(row) };
  dataTransfer.effectAllowed = "move";
  dataTransfer.setDragImage(row, 30, 30);
  row.classList.add("dragged");
});

// The rows stay put until the drop, since an answer from the server may come meanwhile.
list.addEventListener("dragover", (event) => {
  if (!dragged) return;
  event.preventDefault();
  const over = event.target.closest("li");
  if (!over) return;
  dragged.to = rows().indexOf(over);
  for (const row of rows()) row.dataset.drop = row === over ? Math.sign(dragged.to - dragged.from) : "";
});

list.addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  move(dragged.row, dragged.to ?? dragged.from);
  announcePlace(dragged.row);
  edited();
});

list.addEventListener("dragend", () => {
  dragged?.row.classList.remove("dragged");
  for (const row of rows()) delete row.dataset.drop;
  dragged = null;
});
