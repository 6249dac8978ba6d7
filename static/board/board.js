// The page with the pupils' address.

import { dataOf, find, findAll } from "../site/elements.js";
import { copyAndSay } from "../site/status.js";

const extras = find("#extras", HTMLFormElement);

document.documentElement.classList.add("scripted");

// In place of this page, so that Back still leads to the sheet.
extras.addEventListener("change", () => {
  const fields = [...new FormData(extras)].map(([name, value]) => [name, `${value}`]);
  location.replace(`?${new URLSearchParams(fields)}`);
});

for (const copy of findAll("#copy", HTMLElement)) {
  copy.addEventListener("click", () => {
    const link = find("#link", HTMLInputElement);
    link.select();
    copyAndSay(link.value, copy);
  });
}

// The short address leads to the board that was asked for last, which may be another tab's.
for (const board of findAll("[data-shown]", HTMLElement)) {
  const showAgain = () => fetch(dataOf(board).shown, { method: "HEAD" }).catch(() => {});
  addEventListener("focus", showAgain);
  addEventListener("pageshow", ({ persisted }) => persisted && showAgain());
}
