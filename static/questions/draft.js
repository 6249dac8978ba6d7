// The teacher's questions as data: what she gave, what was read from it, and what she made of that.

export const draftOf = (text) => ({
  text, // in the box, which no reading or edit rewrites
  choices: {}, // her `columns` and `headings`
  reading: null, // the server's answer to both, once it has come
  questions: [], // in the table
  removed: [], // the origins of those that she took out of it
  origins: [], // of those that were last read
});

/** Take newly read questions into the table. Whatever she edited, added or removed there stays so. */
export function merge(draft, read) {
  const left = [...draft.questions];
  const gone = draft.origins.filter((origin) => !left.some((each) => each.origin === origin));
  draft.removed = [...new Set([...draft.removed, ...gone])];
  const fresh = withOrigins(read);
  const merged = fresh
    .filter(({ origin }) => !draft.removed.includes(origin))
    .map((question) => {
      const place = left.findIndex((each) => each.origin === question.origin);
      const [old] = place < 0 ? [] : left.splice(place, 1);
      return old && (old.isEdited || old.wrong.join("\t") === question.wrong.join("\t")) ? old : question;
    });
  draft.origins = fresh.map(({ origin }) => origin);
  draft.questions = [...merged, ...left.filter((each) => each.isEdited)];
}

/** An origin knows a question again in the next reading, even if it is asked twice. */
function withOrigins(read) {
  return read.map((question, place) => {
    const { text, right } = question;
    const twins = read.slice(0, place).filter((each) => each.text === text && each.right === right);
    return { ...question, origin: JSON.stringify([text, right, twins.length]) };
  });
}

/** Rows of cells as a spreadsheet would copy them. */
export function tabbed(rows) {
  const quoted = (cell) => (/["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((cells) => cells.map(quoted).join("\t")).join("\n");
}

export const isFilled = ({ text, right, wrong }) => [text, right, ...wrong].some((cell) => cell.trim());

/** The value of `rows`, as `plain_rows` writes it on the server. */
export function plainForm(questions) {
  const tidy = (cell) => cell.trim().replace(/\s+/g, " ");
  const rows = questions
    .filter(isFilled)
    .map(({ text, right, wrong }) => [tidy(text), tidy(right), ...wrong.map(tidy).filter(Boolean)]);
  const headings = ["Question", "Right", "Wrong"];
  while (rows.some((cells) => cells.join("\t") === headings.join("\t"))) headings.push("Wrong");
  return rows.length ? tabbed([headings, ...rows]) : "";
}

// A draft lives in its entry of the tab's history. Until a link holds it, it waits beside that
// entry instead, so that Back still leads to the questions as they were.
let waitingAt = null;

export function keepUnsent(draft) {
  waitingAt = `questions ${location.href}`;
  sessionStorage.setItem(waitingAt, JSON.stringify(draft));
}

export function keepSent(draft) {
  if (waitingAt) sessionStorage.removeItem(waitingAt);
  waitingAt = null;
  history.replaceState({ ...history.state, questions: draft }, "");
}

/** What was kept for this address, if anything. */
export function kept() {
  const key = `questions ${location.href}`;
  const unsent = JSON.parse(sessionStorage.getItem(key));
  waitingAt = unsent && key;
  return { unsent, sent: structuredClone(history.state?.questions) };
}
