// Bringing the page up to date with a fresh copy from the server, without disturbing the typist.

import { find, findAll } from "../site/elements.js";

const LAYOUT = /<style id="layout">(.*?)<\/style>/s;
const MIRRORED = ["hidden", "action", "href", "disabled", "aria-invalid", "data-changed"];
const layout = new CSSStyleSheet();
document.adoptedStyleSheets = [layout];

/**
 * The security policy allows only the first page's <style>, so a later page is read without it.
 * @param {string} html
 */
export const parsePage = (html) =>
  new DOMParser().parseFromString(html.replace(LAYOUT, ""), "text/html");

/**
 * Show the page in `html`.
 * @param {string} html
 * @param {Element} [typing] This field keeps its text until it is left.
 */
export function show(html, typing) {
  const fresh = parsePage(html);
  document.title = fresh.title;
  for (const update of findAll("main [id]", HTMLElement, fresh)) {
    const element = document.getElementById(update.id);
    // What a script has filled in, the server knows nothing about.
    if (element && !element.closest("[data-scripted]")) mirror(element, update, typing);
  }

  const wanted = fresh.querySelector("[autofocus]");
  if (wanted) document.getElementById(wanted.id)?.focus();

  const preview = find("#preview", HTMLElement);
  const freshPreview = find("#preview", HTMLElement, fresh);
  const sheets = [...freshPreview.children];
  preview.classList.toggle("stale", !sheets.length);
  if (sheets.length) {
    document.getElementById("layout")?.remove();
    layout.replaceSync(html.match(LAYOUT)?.[1] ?? "");
    preview.replaceChildren(...sheets);
    // A sheet that stays in sight after a fault keeps its data, so a click can mend the fault.
    delete preview.dataset.json;
    Object.assign(preview.dataset, freshPreview.dataset);
  }
  document.dispatchEvent(new Event("shown"));
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} update
 * @param {Element} [typing]
 */
function mirror(element, update, typing) {
  for (const name of MIRRORED) {
    const value = update.getAttribute(name);
    if (value === null) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
  if (update.matches("[data-live]") && isStale(element, update)) {
    element.dataset.live = update.dataset.live;
    // Copied one by one: options that are moved out of a <select> each become its chosen one.
    element.replaceChildren(...[...update.childNodes].map((child) => child.cloneNode(true)));
  }
  if (update.matches("details[open]")) element.toggleAttribute("open", true);

  const [control, { checked, value }] = /** @type {HTMLInputElement[]} */ ([element, update]);
  if (update.matches("[type=radio], [type=checkbox]")) control.checked = checked;
  else if (element === typing) control.defaultValue = value;
  else if (update.matches("button[name]")) control.value = value;
  else if (element.matches("[name]")) Object.assign(control, { defaultValue: value, value });
}

/**
 * A part with fields in it gives a version in `data-live`, and is replaced only when that changes.
 * @param {HTMLElement} element
 * @param {HTMLElement} update
 */
function isStale(element, update) {
  const version = update.dataset.live;
  return version ? version !== element.dataset.live : element.innerHTML !== update.innerHTML;
}
