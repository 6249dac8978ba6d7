// The questions as a table. It edits its list in place, and says so with the event "edited".

const table = document.getElementById("questions-table");
const body = table.tBodies[0];
const addButton = document.getElementById("questions-add");
const lines = new WeakMap(); // each question keeps its <tr>, so that a typist keeps the cursor
let questions = [];

export const copyOf = (id) => document.getElementById(id).content.firstElementChild.cloneNode(true);

export function numbered(part, number) {
  for (const each of part.querySelectorAll("[data-label]")) {
    each.ariaLabel = each.dataset.label.replace("{number}", number);
  }
}

export function showQuestions(list) {
  questions = list;
  const wanted = list.map((question) => lines.get(question) ?? lineFor(question));
  for (const line of [...body.rows]) if (!wanted.includes(line)) line.remove();
  wanted.forEach((line, place) => {
    if (body.rows[place] !== line) body.insertBefore(line, body.rows[place] ?? null);
    line.cells[0].textContent = place + 1;
    numbered(line, place + 1);
  });
  table.hidden = !list.length;
}

export function markFaulty(question) {
  for (const line of body.rows) line.classList.toggle("faulty", line === lines.get(question));
}

function edited() {
  showQuestions(questions);
  table.dispatchEvent(new Event("edited", { bubbles: true }));
}

function lineFor(question) {
  const line = copyOf("question-row");
  const [text, right] = line.querySelectorAll("textarea");
  const more = line.querySelector(".add");

  function take() {
    const wrong = [...line.querySelectorAll(".wrong textarea")].map((each) => each.value);
    Object.assign(question, { text: text.value, right: right.value, wrong, isEdited: true });
    edited();
  }

  function addWrong(answer) {
    const part = copyOf("wrong-answer");
    const [input, remove] = part.children;
    input.value = answer;
    remove.addEventListener("click", () => {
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
  line.querySelector(".end button").addEventListener("click", () => {
    (line.nextElementSibling?.querySelector(".end button") ?? addButton).focus();
    questions.splice(questions.indexOf(question), 1);
    edited();
  });
  lines.set(question, line);
  return line;
}

addButton.addEventListener("click", () => {
  questions.push({ text: "", right: "", wrong: [""], isEdited: true });
  edited();
  body.lastElementChild.querySelector("textarea").focus();
});

// A cell wraps, but holds one line. Enter moves on, as in a spreadsheet.
body.addEventListener("keydown", (event) => {
  const cells = [...body.querySelectorAll("textarea")];
  if (event.key !== "Enter" || event.isComposing || !cells.includes(event.target)) return;
  event.preventDefault();
  (cells[cells.indexOf(event.target) + 1] ?? addButton).focus();
});
