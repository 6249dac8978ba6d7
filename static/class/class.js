// The class page: a file's size, and the downloads.

import "./rows.js";
import { form, settled } from "../form/form.js";
import { show } from "../form/live.js";
import { dataOf, find } from "../site/elements.js";
import { request, save, tellFailure } from "../site/requests.js";

const file = find("#file", HTMLInputElement);

file.addEventListener("input", (event) => {
  const { most, tooLarge } = dataOf(file);
  if ((file.files?.[0]?.size ?? 0) <= Number(most)) return;
  event.stopPropagation();
  file.value = "";
  find("#file-error", HTMLElement).textContent = tooLarge;
});

document.addEventListener("click", async (event) => {
  const button = event.target instanceof Element && event.target.closest("[data-file]");
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  if (button.ariaBusy === "true") return;
  const label = [...button.childNodes];
  button.ariaBusy = "true";
  if (button.dataset.busy) button.textContent = button.dataset.busy;
  try {
    if ((await settled()) && button.isConnected) await download(button);
  } catch (error) {
    tellFailure(error, () => button.click());
  } finally {
    button.ariaBusy = "false";
    button.replaceChildren(...label);
  }
});

/**
 * The server answers with the file, or with the page and its error messages.
 * @param {HTMLButtonElement} button
 */
async function download(button) {
  const typed = () => JSON.stringify([...new FormData(form)]);
  const sent = typed();
  const body = new FormData(form, button);
  const response = await request(location.href, { method: "POST", body });
  if (response.headers.has("Content-Disposition")) return save(response);
  const html = await response.text();
  if (typed() !== sent) return; // the page would undo an edit made meanwhile
  show(html);
  form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
}
