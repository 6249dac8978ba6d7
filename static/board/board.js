// The page with the pupils' link.

import { dataOf, find } from "../site/elements.js";
import { say } from "../site/status.js";

const extras = find("#extras", HTMLFormElement);
const link = find("#link", HTMLInputElement);
const copy = find("#copy", HTMLElement);

document.documentElement.classList.add("scripted");

// In place of this page, so that Back still leads to the sheet.
extras.addEventListener("change", () => {
  const fields = [...new FormData(extras)].map(([name, value]) => [name, `${value}`]);
  location.replace(`?${new URLSearchParams(fields)}`);
});

copy.addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    say(dataOf(copy).done);
  } catch {
    say(dataOf(copy).failed); // browsers give the clipboard to HTTPS and localhost only
  }
});
