// The teacher's questions as data: what she gave, what was read from it, and what she made of that.

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} right
 * @property {string[]} wrong
 * @property {string} [origin] The row of the box that it was read from. None if she added it.
 * @property {boolean} [isEdited]
 */

/** @typedef {{row: number, reason: string}} Skipped */

/**
 * @typedef {object} Reading The server's answer, with `questions` or else a `fault`.
 * @property {Question[]} [questions]
 * @property {string} [fault]
 * @property {string} [text]
 * @property {string[][]} [table]
 * @property {string[]} [columns]
 * @property {boolean} [headings]
 * @property {Skipped[]} [skipped]
 * @property {Skipped[]} [lost] Those of `skipped` that were meant as questions.
 */

/**
 * @typedef {object} Draft Browsers keep these, so a later release must still read them.
 * @property {string} text In the box, which no reading or edit rewrites.
 * @property {{columns?: string, headings?: string}} choices
 * @property {Reading | null} reading Of `text` with `choices`, once it has come.
 * @property {Question[]} questions In the table.
 * @property {string[]} removed The origins of those that she took out of the table.
 * @property {string[]} origins Of those that were last read.
 * @property {Skipped[]} [leftOut] The lost questions that she will do without.
 */

/**
 * @param {string} text
 * @returns {Draft}
 */
export const draftOf = (text) => ({
  text,
  choices: {},
  reading: null,
  questions: [],
  removed: [],
  origins: [],
});

/**
 * Take newly read questions into the table. An edit lasts as long as its row is in the box.
 * @param {Draft} draft
 * @param {Question[]} read
 */
export function merge(draft, read) {
  const known = new Map(draft.questions.map((each) => [each.origin, each]));
  const removed = new Set([...draft.removed, ...draft.origins.filter((each) => !known.has(each))]);
  const fresh = withOrigins(read);
  const merged = fresh
    .filter(({ origin }) => !removed.has(origin))
    .map((question) => {
      const old = known.get(question.origin);
      return old?.isEdited || old?.wrong.join("\t") === question.wrong.join("\t") ? old : question;
    });
  draft.removed = [...removed];
  draft.origins = fresh.map(({ origin }) => origin);
  draft.questions = [...merged, ...draft.questions.filter(({ origin }) => !origin)];
}

/**
 * An origin knows a question again in the next reading, even if it is asked twice.
 * @param {Question[]} read
 */
function withOrigins(read) {
  return read.map((question, place) => {
    const { text, right } = question;
    const twins = read.slice(0, place).filter((each) => each.text === text && each.right === right);
    return { ...question, origin: JSON.stringify([text, right, twins.length]) };
  });
}

/**
 * The questions that could not be read, and that she has not agreed to leave out.
 * @param {Draft} draft
 */
export function missing({ reading, leftOut = [] }) {
  const lost = reading?.lost ?? reading?.skipped ?? []; // an older draft does not tell them apart
  return lost.filter(
    ({ row, reason }) => !leftOut.some((each) => each.row === row && each.reason === reason),
  );
}

/**
 * Rows of cells as a spreadsheet would copy them.
 * @param {string[][]} rows
 */
export function tabbed(rows) {
  /** @param {string} cell */
  const quoted = (cell) => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
}

/** @param {Question} question */
export const isFilled = ({ text, right, wrong }) =>
  [text, right, ...wrong].some((cell) => cell.trim());

/**
 * The value of `rows`, as `as_table` writes it on the server.
 * @param {Question[]} questions
 */
export function plainForm(questions) {
  /** @param {string} cell */
  const tidy = (cell) => cell.trim().replace(/\s+/g, " ");
  const rows = questions
    .filter(isFilled)
    .map(({ text, right, wrong }) => [tidy(text), tidy(right), ...wrong.map(tidy).filter(Boolean)]);
  const headings = ["Question", "Right", "Wrong"];
  while (rows.some((cells) => cells.join("\t") === headings.join("\t"))) headings.push("Wrong");
  return rows.length ? tabbed([headings, ...rows]) : "";
}
