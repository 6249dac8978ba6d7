// Sending a teacher's picture to be read, and again whenever she crops it.

import { edges, offerCrop, openCrop, watchCrop } from "./crop.js";
import { settled, update } from "../form/form.js";
import { request, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";

const CROPPING_PAUSE_MS = 300; // an arrow key moves an edge in many small steps
const [field, file, error] = ["", "-file", "-error"].map((part) => document.getElementById(`mask${part}`));

let body = null; // holds the picture, which the server does not keep
let latest = new AbortController();
let waiting = null;

function supersede() {
  clearTimeout(waiting);
  latest.abort();
  return (latest = new AbortController()).signal;
}

/** The server answers with this page, holding either the mask or an error. */
async function read(crop) {
  const signal = supersede();
  const address = new URL(file.form.action);
  if (crop) address.searchParams.set("crop", crop);
  try {
    const response = await request(address.href, { method: "POST", body, signal });
    const page = new DOMParser().parseFromString((await response.text()).replace(/<style.*?<\/style>/s, ""), "text/html");
    await settled();
    signal.throwIfAborted();
    error.textContent = page.getElementById("mask-error").textContent;
    if (!response.redirected) return openCrop();
    field.value = page.getElementById("mask").value;
    update();
  } catch (failure) {
    if (!signal.aborted) say(whyNot(failure));
  }
}

/** Few browsers can show HEIC, so the server sends back the picture as it sees it. */
async function showOriginal(sent) {
  const response = await request(file.dataset.preview, { method: "POST", body: sent });
  const bitmap = response.ok ? await createImageBitmap(await response.blob()) : null;
  if (sent === body) offerCrop(bitmap);
}

function forget() {
  supersede();
  body = null;
  offerCrop(null);
}

function upload() {
  forget();
  body = new FormData(file.form);
  file.value = "";
  if (body.get("file").size > file.dataset.most) return (error.textContent = file.dataset.tooLarge);
  read();
  showOriginal(body).catch((failure) => say(whyNot(failure)));
}

if (field) {
  file.addEventListener("change", () => file.files.length && upload());
  document.getElementById("mask-remove").addEventListener("click", forget);
  watchCrop(() => {
    supersede();
    waiting = setTimeout(() => read(edges().join()), CROPPING_PAUSE_MS);
  });
}
