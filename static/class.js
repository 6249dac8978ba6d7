// The class page: a file's size, and the download.

import { form, settled } from "./form.js";
import { show } from "./live.js";
import { messages, request, save, say } from "./requests.js";

const file = document.getElementById("file");
const button = document.getElementById("download-pdf");

file.addEventListener("input", (event) => {
  if (!(file.files[0]?.size > file.dataset.most)) return;
  event.stopPropagation();
  file.value = "";
  document.getElementById("file-error").textContent = file.dataset.tooLarge;
});

button.addEventListener("click", async (event) => {
  event.preventDefault();
  if (button.ariaBusy === "true") return;
  const label = button.textContent;
  button.ariaBusy = true;
  button.textContent = button.dataset.busy;
  try {
    if (await settled()) await download();
  } catch {
    say(messages.offline);
  } finally {
    button.ariaBusy = false;
    button.textContent = label;
  }
});

/** The server answers with the PDF, or with the page and its error messages. */
async function download() {
  const response = await request(location.href, { method: "POST", body: new FormData(form, button) });
  if (response.headers.has("Content-Disposition")) return save(response);
  show(await response.text());
  form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
}
