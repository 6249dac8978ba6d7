// How far a long request has got, and a button that cancels it.

import { dataOf, find } from "./elements.js";

const panel = find("#progress", HTMLElement);
const label = find(":scope > :first-child", HTMLElement, panel);
const bar = find("progress", HTMLProgressElement, panel);
const button = find("button", HTMLButtonElement, panel);
const FIRST_MS = 1000;
const EVERY_MS = 500;
/** @type {Set<AbortController>} */
const shown = new Set(); // the long requests; the panel tells of the latest

export class Cancelled extends Error {}

button.addEventListener("click", () => {
  for (const control of shown) control.abort(new Cancelled(panel.dataset.cancelled));
});

/**
 * Call `send` with the headers and the signal that let its request be followed and cancelled.
 * @param {(more: RequestInit) => Promise<Response>} send
 * @param {AbortSignal | null} [signal]
 */
export async function followed(send, signal) {
  const headers = { "Progress-Ticket": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  const control = new AbortController();
  let isOver = false;
  signal?.throwIfAborted();
  signal?.addEventListener("abort", () => control.abort());

  async function look() {
    const found = await progress(headers);
    if (isOver) return;
    if (found) shown.add(control);
    if (found && [...shown].at(-1) === control) show(found);
    timer = setTimeout(look, EVERY_MS);
  }

  let timer = setTimeout(look, FIRST_MS);
  try {
    return await send({ headers, signal: control.signal });
  } finally {
    isOver = true;
    clearTimeout(timer);
    shown.delete(control);
    if (!shown.size) panel.hidden = true;
  }
}

/** @param {HeadersInit} headers */
async function progress(headers) {
  try {
    const response = await fetch(dataOf(panel).address, { headers });
    return response.status === 200 ? await response.json() : null;
  } catch {
    return null; // the request itself will tell of a server that is gone
  }
}

/** @param {{text: string, done: number, total: number | null}} progress */
function show({ text, done, total }) {
  label.textContent = text;
  if (total) bar.value = done / total;
  else bar.removeAttribute("value");
  panel.hidden = false;
}
