// The teacher's own questions: the server reads the box or a file, and the table fills in the form.

import { TYPING_PAUSE_MS, typedIn, update, waitFor } from "../form/form.js";
import { draftOf, isFilled, keepSent, keepUnsent, kept, merge, plainForm, tabbed } from "./draft.js";
import { copyOf, markFaulty, numbered, showQuestions } from "./table.js";
import { request, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";

const SAMPLE_ROWS = 5;
const part = (name) => document.getElementById(`questions-${name}`);
const editor = part("editor");
const box = editor.querySelector(".paste");
const sent = editor.querySelector(".sent");
const roles = part("columns").querySelector("thead tr");
const linkedRows = () => new URLSearchParams(location.search).get(sent.name) ?? "";
const bare = (rows) => rows.normalize().replace(/[\s\p{C}]/gu, ""); // the server tidies these
const isSame = (some, other) => bare(some) === bare(other);
const isOffered = () => !editor.closest("[hidden]");

let draft;
let latest = new AbortController();
let lastReading;
let isOwed = false; // the link lacks the table's questions, and gets them when the page is next shown

sent.name = box.name;
box.removeAttribute("name");

/** Put the table in the form. A step of its own is one that Back undoes. */
function send({ asStep } = {}) {
  sent.value = plainForm(draft.questions);
  keepUnsent(draft);
  typedIn(sent);
  if (asStep) update();
}

function stopReading() {
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/** Have the box, or else `file`, read into the table, and call `then`. */
function read({ file, pause = 0, then = send } = {}) {
  const signal = stopReading();
  const work = async () => {
    await new Promise((resume) => setTimeout(resume, pause));
    const reading = await ask(file, signal);
    if (signal.aborted) return;
    if (file && (reading.questions || reading.table?.length)) {
      box.value = reading.table?.length ? tabbed(reading.table) : reading.text;
      draft = draftOf(box.value);
    } else if (file) {
      part("fault").textContent = reading.fault; // the questions that she had still stand
      return;
    }
    // After Back, the box may hold the packed value from the address.
    if (reading.text && /^packed\d+\./.test(draft.text)) box.value = draft.text = reading.text;
    draft.reading = reading;
    if (reading.questions) merge(draft, reading.questions);
    show();
    if (reading.questions) then();
    else keepUnsent(draft);
  };
  lastReading = work();
}

async function ask(file, signal) {
  if (!file && !draft.text.trim()) return { questions: [] };
  const body = new FormData();
  const fields = file ? { file } : { text: draft.text, ...draft.choices };
  for (const [name, value] of Object.entries(fields)) if (value) body.set(name, value);
  try {
    const response = await request(editor.dataset.reader, { method: "POST", body, signal });
    const { detail, ...reading } = await response.json();
    return response.ok ? reading : { ...reading, fault: detail[0].msg ?? detail };
  } catch (error) {
    return { fault: whyNot(error) };
  }
}

function show() {
  const { fault = "", table = [], columns = [], headings, skipped = [] } = draft.reading ?? {};
  part("fault").textContent = fault;
  part("clear").hidden = !draft.text && !draft.questions.length;
  showQuestions(draft.questions);
  // A choice that was refused must stay in sight, to be put right.
  if (table.length || !draft.choices.columns) showColumns(table, columns, headings);
  if (fault && table.length) part("columns").open = true;
  part("skipped").hidden = !skipped.length;
  part("skipped").querySelector("ul").replaceChildren(...skipped.map(skippedItem));
}

function skippedItem({ row, reason }) {
  const item = document.createElement("li");
  item.textContent = `${part("skipped").dataset.row.replace("{row}", row)}: ${reason}`;
  return item;
}

function showColumns(table, columns, headings) {
  part("columns").hidden = !table.length;
  part("headings").checked = headings;
  const chosen = draft.choices.columns?.split(",") ?? columns;
  const width = Math.max(columns.length, ...table.map((cells) => cells.length));
  while (roles.cells.length > width) roles.lastElementChild.remove();
  while (roles.cells.length < width) numbered(roles.appendChild(copyOf("column-role")), roles.cells.length);
  roles.querySelectorAll("select").forEach((menu, column) => (menu.value = chosen[column] ?? "ignore"));

  const sample = part("columns").querySelector("tbody");
  sample.replaceChildren();
  for (const cells of table.filter((each) => each.filter(Boolean).length > 1).slice(0, SAMPLE_ROWS)) {
    const line = sample.insertRow();
    for (const cell of cells) line.insertCell().textContent = cell;
  }
}

/** The server counts the link's rows from its headings, and the table from its first question. */
function pointAtFault() {
  const row = part("faulty-row").textContent;
  const isOfTable = row && isSame(sent.value, plainForm(draft.questions));
  const question = isOfTable ? draft.questions.filter(isFilled)[row - 2] : undefined;
  markFaulty(question);
  if (!question) return;
  for (const message of document.querySelectorAll(`#${box.id}-error, #problem`)) {
    message.lastChild.textContent = message.lastChild.textContent.replace(row, draft.questions.indexOf(question) + 1);
  }
}

function readAgain(pause) {
  draft.text = box.value;
  draft.reading = null;
  keepUnsent(draft);
  read({ pause });
}

function chooseColumns() {
  const columns = [...roles.querySelectorAll("select")].map((menu) => menu.value).join();
  draft.choices = { columns, headings: String(part("headings").checked) };
  readAgain(0);
}

/** Show what belongs to this address: what she left here, or else the rows in the link. */
function restore(linked) {
  const { unsent, sent: known } = kept();
  stopReading();
  draft = unsent ?? known ?? draftOf(linked);
  box.value = draft.text;
  isOwed = Boolean(unsent?.reading?.questions);
  show();
  // Merely opening a link leaves it as it is.
  if (!draft.reading?.questions) read(unsent || known ? {} : { then: () => keepSent(draft) });
}

// What is downloaded is what the box holds, never the questions before it.
waitFor(async () => {
  for (let seen; seen !== lastReading; ) await (seen = lastReading);
  const fault = isOffered() && draft.reading?.fault;
  if (fault) say(fault);
  return !fault;
});

// What she chose for one list does not outlive it.
box.addEventListener("beforeinput", () => {
  if (box.selectionEnd - box.selectionStart < box.value.trim().length) return;
  Object.assign(draft, { choices: {}, removed: [], origins: [] });
});
box.addEventListener("input", () => readAgain(TYPING_PAUSE_MS));
part("columns").addEventListener("change", chooseColumns);
part("confirm").addEventListener("click", chooseColumns);

part("file").addEventListener("change", ({ target }) => {
  const [file] = target.files;
  target.value = ""; // its cells go to the box, and the same file can be chosen again
  if (file) read({ file, then: () => send({ asStep: true }) });
});

editor.addEventListener("edited", () => {
  part("clear").hidden = false;
  send();
});

part("clear").addEventListener("click", () => {
  stopReading();
  draft = draftOf((box.value = ""));
  show();
  box.focus();
  send({ asStep: true });
});

document.addEventListener("shown", () => {
  // A class set drops the rows while its sheet is of a kind that has none.
  if (!isOffered()) isOwed = draft.questions.length > 0;
  if (isOwed && isOffered()) {
    isOwed = false;
    return send();
  }
  // Rows too long for a link leave the address as it was.
  if (isSame(sent.value, linkedRows())) keepSent(draft);
  pointAtFault();
});

addEventListener("popstate", () => restore(linkedRows()));

// On a slow line, typing can begin before this script arrives.
const early = box.value === box.defaultValue ? null : box.value;
restore(box.defaultValue);
pointAtFault();
if (early !== null) {
  box.value = early;
  readAgain(0);
} else if (isOwed && isOffered()) {
  isOwed = false;
  send();
}
