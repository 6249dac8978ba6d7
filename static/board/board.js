// The page with the pupils' link.

import { say } from "../site/status.js";

const [extras, link] = ["extras", "link"].map((id) => document.getElementById(id));

document.documentElement.classList.add("scripted");

// In place of this page, so that Back still leads to the sheet.
extras.addEventListener("change", () => location.replace(`?${new URLSearchParams(new FormData(extras))}`));

document.getElementById("copy").addEventListener("click", async ({ target }) => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    say(target.dataset.done);
  } catch {
    say(target.dataset.failed); // browsers give the clipboard to HTTPS and localhost only
  }
});
