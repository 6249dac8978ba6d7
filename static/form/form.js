// A form and its preview. The server makes every maze; this only avoids page reloads.

import { show } from "./live.js";
import { request, whyNot } from "../site/requests.js";
import { messages, say } from "../site/status.js";

export const TYPING_PAUSE_MS = 350;
const NEWS_MS = 10000;
const TYPED = "textarea, input[inputmode]";
export const form = document.getElementById("settings");
export const preview = document.getElementById("preview");
export const field = (name) => form.elements[name];
const problem = document.getElementById("problem");
const posted = form.method === "post";
const isPrivate = form.enctype === "multipart/form-data"; // it holds names, which no address may

const checks = [];
const pressed = new Map(); // the buttons whose work is not shown yet, sent again with a later change
let latest = new AbortController();
let loading = Promise.resolve();
let waiting = null; // the update that is due when the typing pauses
let lastTyped = null;
let lastChanged = "";
let behind = false; // the form holds something that the preview does not show yet

document.documentElement.classList.add("scripted");

/** Cancel pending updates, so that a slow answer cannot overwrite a newer one. */
function supersede() {
  clearTimeout(waiting);
  waiting = null;
  behind = true;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

async function load(address, body, remember, typing) {
  const signal = supersede();
  preview.ariaBusy = true;
  try {
    const response = await request(address, body ? { signal, method: "POST", body } : { signal });
    const html = await response.text();
    signal.throwIfAborted();
    if (!html.includes('id="preview"')) throw new Error("Not the page, but a proxy's error");
    if (response.redirected) remember?.(response.url);
    if (!html.includes(`<html lang="${document.documentElement.lang}"`)) return reload();
    const known = problem.textContent;
    show(html, typing === document.activeElement ? typing : null);
    if (problem.textContent !== known) showBesideItsCause();
    if (messages.news) say(messages.news, NEWS_MS);
    pressed.clear();
    lastChanged = "";
    behind = false;
  } catch (error) {
    if (signal.aborted) return;
    preview.classList.add("stale");
    say(whyNot(error));
  } finally {
    if (!signal.aborted) preview.ariaBusy = false;
  }
}

/** A change can put another field at fault, which a small screen may not have in sight. */
function showBesideItsCause() {
  const error = document.getElementById(`${lastChanged}-error`);
  const isTold = error?.parentElement.querySelector(":scope > .error:not(:empty)");
  if (error && !isTold) error.textContent = problem.textContent;
}

/** Load the whole page again, as a change of language needs. */
function reload() {
  if (!isPrivate) return location.reload();
  form.action = location.href;
  form.submit();
}

export function update({ submitter, typing } = {}) {
  // Consecutive edits of one field are one step for the Back button.
  const step = typing && typing === lastTyped ? "replaceState" : "pushState";
  // What is set aside is no part of the sheet, so the history holds it and the address does not.
  const remember = (address) => {
    const whole = address.replace(/&dropped=.*/, "");
    const link = whole.replace(/&aside=.*/, "");
    if (link === location.href) return history.replaceState({ ...history.state, whole }, "");
    history[step]({ whole }, "", link);
    lastTyped = typing;
  };
  if (submitter?.name) pressed.set(submitter.name, submitter.value);
  const body = new FormData(form);
  for (const [name, value] of pressed) body.append(name, value);
  body.set("last", lastChanged);
  const address = posted ? form.action : `${form.action}?${new URLSearchParams(body)}`;
  loading = load(address, posted ? body : null, remember, typing);
}

/** Update when the typing pauses. A script that fills in a field calls this itself. */
export function typedIn(target) {
  lastChanged = target.name;
  supersede();
  waiting = setTimeout(() => update({ typing: target }), TYPING_PAUSE_MS);
}

/** For a script that takes time to work out a field: `isReady` resolves to whether it could. */
export const waitFor = (isReady) => checks.push(isReady);

/** Wait until the preview and the links show all that has been typed; false if they cannot. */
export async function settled() {
  for (const isReady of checks) if (!(await isReady())) return false;
  if (waiting || (behind && preview.ariaBusy !== "true")) update();
  for (let seen; seen !== loading; ) await (seen = loading);
  return !behind;
}

form.addEventListener("input", ({ target }) => {
  if (!target.name || target.form !== form) return;
  pressed.delete(target.name === "seed" ? "new" : target.name);
  if (pressed.get("unset")?.includes(target.name)) pressed.delete("unset");
  if (target.matches(TYPED)) return typedIn(target);
  lastChanged = target.name;
  update();
});

// On leaving an emptied seed field, show the server's seed, or the next change would pick another.
form.addEventListener("focusout", ({ target }) => {
  const left = target !== document.activeElement; // false if only the window lost focus
  if (left && !behind && target.name && target.matches(TYPED)) target.value = target.defaultValue;
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { submitter } = event;
  const menu = submitter?.closest("[popover]");
  if (menu) {
    lastChanged = submitter.name;
    menu.hidePopover();
  }
  update({ submitter });
});

addEventListener("popstate", () => {
  lastTyped = null;
  lastChanged = "";
  pressed.clear();
  document.dispatchEvent(new Event("returning"));
  loading = load(history.state?.whole ?? location.href, isPrivate ? new FormData(form) : null);
});

// A pack has a link in every footer, and Tab would visit them all before the form.
function skipFooters() {
  for (const link of preview.querySelectorAll("a")) link.tabIndex = -1;
}
skipFooters();
document.addEventListener("shown", skipFooters);

// On a slow line, typing can begin before this script arrives.
const early = [...form.querySelectorAll(TYPED)].find((each) => each.value !== each.defaultValue);
if (early) update({ typing: early });
