// The class page: a file's size, and the downloads.

import "./rows.js";
import { form, settled } from "../form/form.js";
import { show } from "../form/live.js";
import { request, save, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";

const file = document.getElementById("file");

file.addEventListener("input", (event) => {
  if (!(file.files[0]?.size > file.dataset.most)) return;
  event.stopPropagation();
  file.value = "";
  document.getElementById("file-error").textContent = file.dataset.tooLarge;
});

document.addEventListener("click", async (event) => {
  const button = event.target.closest("[data-file]");
  if (!button) return;
  event.preventDefault();
  if (button.ariaBusy === "true") return;
  const label = [...button.childNodes];
  button.ariaBusy = true;
  if (button.dataset.busy) button.textContent = button.dataset.busy;
  try {
    if ((await settled()) && button.isConnected) await download(button);
  } catch (error) {
    say(whyNot(error));
  } finally {
    button.ariaBusy = false;
    button.replaceChildren(...label);
  }
});

/** The server answers with the file, or with the page and its error messages. */
async function download(button) {
  const typed = () => String(new URLSearchParams(new FormData(form)));
  const sent = typed();
  const response = await request(location.href, { method: "POST", body: new FormData(form, button) });
  if (response.headers.has("Content-Disposition")) return save(response);
  const html = await response.text();
  if (typed() !== sent) return; // the page would undo an edit made meanwhile
  show(html);
  form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
}
