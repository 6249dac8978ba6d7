// The teacher's own questions: the server reads the box or a file, and the table fills in the form.

import { TYPING_PAUSE_MS, typedIn, update, waitFor } from "../form/form.js";
import { endStep } from "../form/steps.js";
import { dataOf, find, findAll } from "../site/elements.js";
import { tellFailure, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";
import { showColumns, watchColumns } from "./columns.js";
import { draftOf, isFilled, merge, missing, plainForm, tabbed } from "./draft.js";
import { keepSent, keepUnsent, kept } from "./memory.js";
import { readingOf } from "./reader.js";
import { leaveOutButton, showSkipped } from "./skipped.js";
import { markFaulty, showQuestions } from "./table.js";

const editor = find("#questions-editor", HTMLElement);
const box = find(".paste", HTMLTextAreaElement, editor);
const sent = find(".sent", HTMLInputElement, editor);
const fileField = find("#questions-file", HTMLInputElement);
const faultLine = find("#questions-fault", HTMLElement);
const clearButton = find("#questions-clear", HTMLElement);
const linkedRows = () => new URLSearchParams(location.search).get(sent.name) ?? "";
const isOffered = () => !editor.closest("[hidden]");
/** @type {(rows: string) => string} */
const bare = (rows) => rows.normalize().replace(/[\s\p{C}]/gu, ""); // the server tidies these
/** @type {(rows: string) => boolean} */
const isSent = (rows) => bare(sent.value) === bare(rows);

let draft = draftOf("");
let latest = new AbortController();
let reading = Promise.resolve();
/** @type {(() => void) | null} Repeats a reading that the server did not answer. */
let retry = null;
let isOwed = false; // the link lacks the table's questions, and gets them once the box is offered
let isAllSelected = false;

sent.name = box.name;
box.removeAttribute("name");

/** Put the table in the form. */
function send() {
  sent.value = plainForm(draft.questions);
  keepUnsent(draft);
  typedIn(sent);
}

/** At once, and as a step of its own for Back. */
function sendAsStep() {
  send();
  update();
}

function sendIfOwed() {
  if (!isOwed || !isOffered()) return false;
  isOwed = false;
  send();
  return true;
}

function stopReading() {
  retry = null;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/**
 * Have `file`, or else the box, read into the table, and then call `done`.
 * @param {{file?: File, pause?: number, done?: () => void}} how
 */
function read({ file, pause = 0, done = send }) {
  const signal = stopReading();
  async function work() {
    try {
      await new Promise((resume) => setTimeout(resume, pause));
      const fields = file ? { file } : { text: draft.text, ...draft.choices };
      const found = file || draft.text.trim() ? await readingOf(fields, signal) : { questions: [] };
      signal.throwIfAborted();
      (file ? takeFile : take)(found, done);
    } catch (error) {
      if (signal.aborted) return;
      retry = () => read({ file, done });
      faultLine.textContent = whyNot(error);
      tellFailure(error, () => retry?.());
    }
  }
  reading = work();
}

/** @typedef {(found: import("./draft.js").Reading, done: () => void) => void} Taker */

/** @type {Taker} */
const takeFile = (found, done) => {
  const text = found.table?.length ? tabbed(found.table) : found.text;
  if (!text) return faultLine.replaceChildren(found.fault ?? ""); // her earlier questions stand
  box.value = text;
  draft = draftOf(text);
  take(found, done);
};

/** @type {Taker} */
const take = (found, done) => {
  // After Back, the box may hold the packed value from the address.
  if (found.text && /^packed\d+\./.test(draft.text)) box.value = draft.text = found.text;
  draft.reading = found;
  if (found.questions) merge(draft, found.questions);
  show();
  if (found.questions) done();
  else keepUnsent(draft);
};

function show() {
  faultLine.textContent = draft.reading?.fault ?? "";
  clearButton.hidden = !draft.text && !draft.questions.length;
  showQuestions(draft.questions);
  showColumns(draft);
  showSkipped(draft);
}

/** The server counts the link's rows from its headings, and the table from its first question. */
function pointAtFault() {
  const row = find("#questions-faulty-row", HTMLElement).textContent;
  const isOfTable = row && isSent(plainForm(draft.questions));
  const question = isOfTable ? draft.questions.filter(isFilled)[Number(row) - 2] : undefined;
  markFaulty(question);
  if (!question) return;
  const number = String(draft.questions.indexOf(question) + 1);
  for (const { lastChild } of findAll(`#${box.id}-error, #problem`, HTMLElement)) {
    if (lastChild instanceof Text) lastChild.data = lastChild.data.replace(row, number);
  }
}

function readAgain(pause = 0) {
  draft.text = box.value;
  draft.reading = null;
  keepUnsent(draft);
  read({ pause });
}

/** What she made of one list is no part of the next. Back still leads to it. */
function beginAnotherList() {
  const hadList = draft.origins.length > 0;
  draft = { ...draftOf(""), questions: hadList ? [] : draft.questions };
  if (hadList) endStep();
}

/**
 * Show what belongs to this address: what she left here, or else the rows in the link.
 * @param {string} linked
 */
function restore(linked) {
  const { unsent, sent: known } = kept();
  stopReading();
  draft = unsent ?? known ?? draftOf(linked);
  box.value = draft.text;
  isOwed = Boolean(unsent?.reading?.questions);
  show();
  // Merely opening a link leaves it as it is.
  if (!draft.reading?.questions) read(unsent || known ? {} : { done: () => keepSent(draft) });
}

// What is printed is all that the box holds: never the questions before it, nor nine of its ten.
waitFor(async () => {
  if (!isOffered()) return true;
  retry?.();
  let awaited;
  while (awaited !== reading) {
    awaited = reading;
    await awaited;
  }
  const fault = draft.reading?.fault ?? (missing(draft).length ? dataOf(editor).undecided : "");
  if (fault) say(fault);
  return !fault && !retry;
});

box.addEventListener("beforeinput", () => {
  isAllSelected = box.selectionEnd - box.selectionStart >= box.value.trim().length;
});
box.addEventListener("input", () => {
  if (isAllSelected || !box.value.trim()) beginAnotherList();
  readAgain(TYPING_PAUSE_MS);
});

watchColumns((choices) => {
  draft.choices = choices;
  readAgain();
});

fileField.addEventListener("change", () => {
  const [file] = fileField.files ?? [];
  fileField.value = ""; // its cells go to the box, and the same file can be chosen again
  if (file) read({ file, done: sendAsStep });
});

editor.addEventListener("edited", () => {
  clearButton.hidden = false;
  send();
});

clearButton.addEventListener("click", () => {
  stopReading();
  box.value = "";
  draft = draftOf("");
  show();
  box.focus();
  sendAsStep();
});

leaveOutButton.addEventListener("click", () => {
  draft.leftOut = draft.reading?.skipped;
  showSkipped(draft);
  (isSent(linkedRows()) ? keepSent : keepUnsent)(draft);
  say("");
  find(".dock .primary", HTMLElement).focus();
});

document.addEventListener("shown", () => {
  // A class set drops the rows while its sheet is of a kind that has none.
  if (!isOffered()) isOwed = draft.questions.length > 0;
  if (sendIfOwed()) return;
  // Rows too long for a link leave the address as it was.
  if (isSent(linkedRows())) keepSent(draft);
  pointAtFault();
});

addEventListener("popstate", () => restore(linkedRows()));

// On a slow line, typing can begin before this script arrives.
const early = box.value === box.defaultValue ? null : box.value;
restore(box.defaultValue);
pointAtFault();
if (early === null) sendIfOwed();
else {
  box.value = early;
  readAgain();
}
