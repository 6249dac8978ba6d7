// The rows that gave no question. A lost question is also told beside the buttons, always in sight.

import { dataOf, find } from "../site/elements.js";
import { missing } from "./draft.js";

const panel = find("#questions-skipped", HTMLElement);
const list = find("ul", HTMLElement, panel);
const notice = find("#questions-missing", HTMLElement);
const words = find("span", HTMLElement, notice);
export const leaveOutButton = find("#questions-leave-out", HTMLElement);

find(".dock", HTMLElement).prepend(notice);
find("#questions-show-skipped", HTMLElement).addEventListener("click", () => {
  list.scrollIntoView({ block: "center" });
  list.focus();
});

/** @param {import("./draft.js").Draft} draft */
export function showSkipped(draft) {
  const skipped = draft.reading?.skipped ?? [];
  panel.hidden = !skipped.length;
  list.replaceChildren(...skipped.map(({ row, reason }) => item(row, reason)));

  const count = missing(draft).length;
  notice.hidden = !count;
  words.textContent = dataOf(notice).words.replace("{count}", String(count));
}

/**
 * Most reasons name their row.
 * @param {number} row
 * @param {string} reason
 */
function item(row, reason) {
  const place = dataOf(panel).row.replace("{row}", String(row));
  const isNamed = reason.toLowerCase().includes(place.toLowerCase());
  const textContent = isNamed ? reason : `${place}: ${reason}`;
  return Object.assign(document.createElement("li"), { textContent });
}
