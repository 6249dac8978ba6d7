// A form and its preview. The server makes every maze; this only avoids page reloads.

import { find, findAll } from "../site/elements.js";
import { request, tellFailure } from "../site/requests.js";
import { show } from "./live.js";
import { recordStep, replacedSoFar } from "./steps.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */

export const TYPING_PAUSE_MS = 350;
export const form = find("#settings", HTMLFormElement);
export const preview = find("#preview", HTMLElement);
const isPosted = form.method === "post";
const isPrivate = form.enctype === "multipart/form-data"; // it holds names, which no address may

/** @param {string} name */
export const field = (name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));

/** @type {(() => Promise<boolean>)[]} */
const checks = [];
/** @type {Map<string, string>} Buttons whose work is not shown yet, sent again with a later change. */
const pressed = new Map();
/** @type {(() => void) | null} The update that waits for a pause in the typing, or has failed. */
let owed = null;
let typingTimer = 0;
let latest = new AbortController();
let loading = Promise.resolve();
let lastChanged = "";
let isBehind = false; // the form holds something that the preview does not show yet

document.documentElement.classList.add("scripted");

/** Cancel pending updates, so that a slow answer cannot overwrite a newer one. */
function supersede() {
  clearTimeout(typingTimer);
  owed = null;
  isBehind = true;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/**
 * Fetch the page at `address` and show it. `retry` does the same afresh.
 * @param {string} address
 * @param {{body: FormData | null, retry: () => void, typing?: Element, onRedirect?: (address: string) => void}} how
 */
async function load(address, { body, retry, typing, onRedirect }) {
  const signal = supersede();
  preview.ariaBusy = "true";
  try {
    const response = await request(address, { signal, body, method: body ? "POST" : "GET" });
    const html = await response.text();
    signal.throwIfAborted();
    if (!html.includes('id="preview"')) throw new Error("Not the page, but a proxy's error");
    if (response.redirected) onRedirect?.(response.url);
    if (!html.includes(`<html lang="${document.documentElement.lang}"`)) {
      return reload(response.redirected ? response.url : location.href);
    }
    pressed.clear();
    lastChanged = "";
    isBehind = false;
    show(html, typing === document.activeElement ? typing : undefined);
  } catch (error) {
    if (signal.aborted) return;
    preview.classList.add("stale");
    owed = retry;
    tellFailure(error, retry);
  } finally {
    if (!signal.aborted) preview.ariaBusy = "false";
  }
}

/**
 * Load the whole page again, as a change of language needs.
 * @param {string} address The current step's, with what the change replaced.
 */
function reload(address) {
  history.replaceState(history.state, "", address);
  if (!isPrivate) return location.reload();
  form.action = address;
  form.submit();
}

/**
 * Send the form and show the result.
 * @param {{submitter?: HTMLButtonElement, typing?: Element}} [cause]
 */
export function update({ submitter, typing } = {}) {
  if (submitter?.name) pressed.set(submitter.name, submitter.value);
  const body = new FormData(form);
  for (const [name, value] of pressed) body.append(name, value);
  body.set("last", lastChanged);
  body.set("replaced", replacedSoFar(typing));
  const query = new URLSearchParams([...body].map(([name, value]) => [name, String(value)]));
  loading = load(isPosted ? form.action : `${form.action}?${query}`, {
    body: isPosted ? body : null,
    retry: () => update({ typing }),
    typing,
    onRedirect: (address) => recordStep(address, typing),
  });
}

/** Show the page of the address that Back or Forward has led to. */
function returnToAddress() {
  lastChanged = "";
  pressed.clear();
  document.dispatchEvent(new Event("returning"));
  const body = isPrivate ? new FormData(form) : null;
  loading = load(location.href, { body, retry: returnToAddress });
}

/**
 * Update when the typing pauses.
 * @param {Field} typing
 */
export function typedIn(typing) {
  lastChanged = typing.name;
  supersede();
  owed = () => update({ typing });
  typingTimer = setTimeout(owed, TYPING_PAUSE_MS);
}

/**
 * Change a field as the teacher would, and update at once.
 * @param {Field} input
 * @param {string} value
 */
export function fillIn(input, value) {
  input.value = value;
  forgetPressesOn(input.name);
  lastChanged = input.name;
  update();
}

/**
 * For a script that takes time to work out a field.
 * @param {() => Promise<boolean>} isReady Resolves to whether it could.
 */
export const waitFor = (isReady) => checks.push(isReady);

/** Wait until the preview and the links show all that has been typed; false if they cannot. */
export async function settled() {
  for (const isReady of checks) if (!(await isReady())) return false;
  owed?.();
  let awaited;
  while (awaited !== loading) {
    awaited = loading;
    await awaited;
  }
  return !isBehind;
}

/** @param {string} name A field whose new value replaces what a button gave it. */
function forgetPressesOn(name) {
  pressed.delete(name === "seed" ? "new" : name);
  if (pressed.get("unset")?.includes(name)) pressed.delete("unset");
}

/**
 * @param {unknown} target
 * @returns {target is HTMLInputElement | HTMLTextAreaElement}
 */
const isTyped = (target) =>
  target instanceof Element && target.matches("textarea[name], input[inputmode][name]");

form.addEventListener("input", (event) => {
  const target = /** @type {Field} */ (event.target);
  const { name } = target;
  if (!name || target.form !== form) return;
  forgetPressesOn(name);
  if (isTyped(target)) return typedIn(target);
  lastChanged = name;
  update();
});

// On leaving an emptied seed field, show the server's seed, or the next change would pick another.
form.addEventListener("focusout", ({ target }) => {
  const isLeft = target !== document.activeElement; // false if only the window lost focus
  if (isLeft && !isBehind && isTyped(target)) target.value = target.defaultValue;
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const submitter = event.submitter instanceof HTMLButtonElement ? event.submitter : undefined;
  if (submitter?.name) lastChanged = submitter.name;
  const menu = submitter?.closest("[popover]");
  if (menu instanceof HTMLElement) menu.hidePopover();
  update({ submitter });
});

addEventListener("popstate", returnToAddress);

// A pack has a link in every footer, and Tab would visit them all before the form.
function skipFooters() {
  for (const link of findAll("a", HTMLElement, preview)) link.tabIndex = -1;
}
skipFooters();
document.addEventListener("shown", skipFooters);

// On a slow line, typing can begin before this script arrives.
const early = [...form.elements].filter(isTyped).find((each) => each.value !== each.defaultValue);
if (early) update({ typing: early });
