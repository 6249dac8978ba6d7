// The form and its preview. The server makes every maze; this only spares the reloads.

import { show } from "./live.js";
import { download, messages, request, say } from "./requests.js";

const TYPING_PAUSE_MS = 350;
const TYPED = "textarea, input[inputmode]";
const form = document.getElementById("settings");
const preview = document.getElementById("preview");
const field = (name) => form.elements[name];

let latest = new AbortController();
let loading = Promise.resolve();
let waiting = null; // the update that is due when the typing pauses
let lastTyped = null;

document.documentElement.classList.add("scripted");

/** Drop whatever is on its way, so that a slow answer cannot overwrite a newer one. */
function supersede() {
  clearTimeout(waiting);
  waiting = null;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

async function load(address, remember, typing) {
  const signal = supersede();
  preview.ariaBusy = true;
  try {
    const response = await request(address, { signal });
    const html = await response.text();
    signal.throwIfAborted();
    if (response.url !== location.href) remember?.(response.url);
    if (!html.includes(`<html lang="${document.documentElement.lang}"`)) return location.reload();
    show(html, typing === document.activeElement ? typing : null);
  } catch {
    if (!signal.aborted) say(messages.offline);
  } finally {
    if (!signal.aborted) preview.ariaBusy = false;
  }
}

function update({ submitter, typing } = {}) {
  const chosenEnds = () => field("start")?.value || field("finish")?.value;
  const hadEnds = chosenEnds();
  // Typing on in one field is one step for the Back button.
  const step = typing && typing === lastTyped ? "replaceState" : "pushState";
  const remember = (address) => {
    history[step](null, "", address);
    lastTyped = typing;
  };
  const query = new URLSearchParams(new FormData(form, submitter));
  loading = load(`${form.action}?${query}`, remember, typing).then(() => {
    if (hadEnds && !chosenEnds()) say(messages.reset);
  });
}

/** Wait until the preview and the links show all that has been typed. */
async function settled() {
  if (waiting) update();
  for (let seen; seen !== loading; ) await (seen = loading);
}

form.addEventListener("input", ({ target }) => {
  if (!target.name) return;
  if (!target.matches(TYPED)) return update();
  supersede();
  waiting = setTimeout(() => update({ typing: target }), TYPING_PAUSE_MS);
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  update({ submitter: event.submitter });
});

addEventListener("popstate", () => {
  lastTyped = null;
  loading = load(location.href);
});

preview.addEventListener("click", async ({ target, clientX, clientY }) => {
  const end = document.querySelector("#mover :checked")?.value;
  const svg = preview.querySelector("svg");
  if (!end || !preview.dataset.json || !svg.contains(target)) return;
  // The SVG is drawn in the coordinates of the JSON's cells.
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  try {
    const { cells } = await (await request(preview.dataset.json)).json();
    const away = cells.map(([cx, cy]) => Math.hypot(cx - x, cy - y));
    const cell = away.indexOf(away.reduce((a, b) => Math.min(a, b)));
    field(end).value = cells.flat().every(Number.isInteger) ? cells[cell].join() : cell;
    update();
  } catch {
    say(messages.offline);
  }
});

document.getElementById("print").addEventListener("click", async () => {
  await settled();
  if (preview.dataset.json) print();
});

document.getElementById("copy").addEventListener("click", async ({ target }) => {
  await settled();
  try {
    await navigator.clipboard.writeText(location.href);
    say(target.dataset.done);
  } catch {
    say(target.dataset.failed); // browsers give the clipboard to HTTPS and localhost only
  }
});

for (const link of document.querySelectorAll("[data-download]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    await settled();
    if (link.href) download(link.href);
  });
}
