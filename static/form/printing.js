// The browser's Print, which prints the preview. A button with a value first has the server put the
// whole document there.

import { find } from "../site/elements.js";
import { preview, settled, update } from "./form.js";

const unprinted = find("#unprinted", HTMLElement);

document.addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-print]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (button.ariaBusy === "true") return;
  button.ariaBusy = "true";
  const isReady = await prepared(button);
  button.ariaBusy = "false";
  if (isReady) print();
});

/** @param {HTMLButtonElement} button */
async function prepared(button) {
  if (!(await settled()) || !button.isConnected) return false;
  if (button.value) update({ submitter: button });
  if (!(await settled())) return false;
  preview.getBoundingClientRect(); // a font starts to load only when its text is laid out
  await document.fonts.ready;
  return unprinted.hidden;
}
