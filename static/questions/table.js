// The questions as a table. It edits its list in place, and says so with the event "edited".

import { dataOf, find, findAll } from "../site/elements.js";

/** @typedef {import("./draft.js").Question} Question */

const table = find("#questions-table", HTMLTableElement);
const body = table.tBodies[0];
const addButton = find("#questions-add", HTMLElement);
/** @type {WeakMap<Question, HTMLElement>} Each keeps its row, so that a typist keeps the cursor. */
const lines = new WeakMap();
/** @type {Question[]} */
let questions = [];

/** @param {string} id Of a template. */
export function copyOf(id) {
  const { content } = find(`#${id}`, HTMLTemplateElement);
  return find("*", HTMLElement, document.importNode(content, true));
}

/**
 * @param {HTMLElement} part
 * @param {number} number
 */
export function numbered(part, number) {
  for (const each of findAll("[data-label]", HTMLElement, part)) {
    each.ariaLabel = dataOf(each).label.replace("{number}", String(number));
  }
}

/** @param {Question[]} list */
export function showQuestions(list) {
  questions = list;
  const wanted = list.map((question) => lines.get(question) ?? lineFor(question));
  for (const line of [...body.rows]) if (!wanted.includes(line)) line.remove();
  wanted.forEach((line, place) => {
    if (body.rows[place] !== line) body.insertBefore(line, body.rows[place] ?? null);
    find("th", HTMLElement, line).textContent = String(place + 1);
    numbered(line, place + 1);
  });
  table.hidden = !list.length;
}

/** @param {Question} [question] */
export function markFaulty(question) {
  const faulty = question && lines.get(question);
  for (const line of body.rows) line.classList.toggle("faulty", line === faulty);
}

function edited() {
  showQuestions(questions);
  table.dispatchEvent(new Event("edited", { bubbles: true }));
}

/** @param {Question} question */
function lineFor(question) {
  const line = copyOf("question-row");
  const [text, right] = findAll("textarea", HTMLTextAreaElement, line);
  const more = find(".add", HTMLElement, line);

  function take() {
    const wrong = findAll(".wrong textarea", HTMLTextAreaElement, line).map((each) => each.value);
    Object.assign(question, { text: text.value, right: right.value, wrong, isEdited: true });
    edited();
  }

  /** @param {string} answer */
  function addWrong(answer) {
    const part = copyOf("wrong-answer");
    const input = find("textarea", HTMLTextAreaElement, part);
    input.value = answer;
    find("button", HTMLElement, part).addEventListener("click", () => {
      part.remove();
      more.focus();
      take();
    });
    more.before(part);
    return input;
  }

  text.value = question.text;
  right.value = question.right;
  question.wrong.forEach(addWrong);
  line.addEventListener("input", take);
  more.addEventListener("click", () => {
    addWrong("").focus();
    take();
  });
  find(".end button", HTMLElement, line).addEventListener("click", () => {
    const next = line.nextElementSibling;
    (next ? find(".end button", HTMLElement, next) : addButton).focus();
    questions.splice(questions.indexOf(question), 1);
    edited();
  });
  lines.set(question, line);
  return line;
}

addButton.addEventListener("click", () => {
  questions.push({ text: "", right: "", wrong: [""], isEdited: true });
  edited();
  find("tr:last-child textarea", HTMLElement, body).focus();
});

// A cell wraps, but holds one line. Enter moves on, as in a spreadsheet.
body.addEventListener("keydown", (event) => {
  const cells = findAll("textarea", HTMLElement, body);
  const place = cells.findIndex((cell) => cell.matches(":focus"));
  if (event.key !== "Enter" || event.isComposing || place < 0) return;
  event.preventDefault();
  (cells[place + 1] ?? addButton).focus();
});
