// Bringing the page up to date with a fresh copy from the server, without disturbing the typist.

const LAYOUT = /<style id="layout">(.*?)<\/style>/s;
const MIRRORED = ["hidden", "action", "href", "disabled", "aria-invalid", "data-news"];
const layout = new CSSStyleSheet();
document.adoptedStyleSheets = [layout];

/** Show the page in `html`. The field `typing`, if any, keeps its text until it is left. */
export function show(html, typing) {
  // The security policy allows only the first page's <style>, so later ones are adopted instead.
  const fresh = new DOMParser().parseFromString(html.replace(LAYOUT, ""), "text/html");
  document.title = fresh.title;
  for (const update of fresh.querySelectorAll("main [id]:not(#code)")) {
    const element = document.getElementById(update.id);
    // What a script has filled in, the server knows nothing about.
    if (element && !element.closest("[data-scripted]")) mirror(element, update, typing);
  }

  const wanted = fresh.querySelector("[autofocus]");
  if (wanted) document.getElementById(wanted.id).focus();

  const preview = document.getElementById("preview");
  const sheets = [...fresh.getElementById("preview").children];
  preview.classList.toggle("stale", !sheets.length);
  if (sheets.length) {
    document.getElementById("layout")?.remove();
    layout.replaceSync(html.match(LAYOUT)[1]);
    preview.replaceChildren(...sheets);
    // A sheet that stays in sight after a fault keeps its data, so a click can mend the fault.
    delete preview.dataset.json;
    Object.assign(preview.dataset, fresh.getElementById("preview").dataset);
  }
  document.dispatchEvent(new Event("shown"));
}

function mirror(element, update, typing) {
  for (const name of MIRRORED) {
    if (update.hasAttribute(name)) element.setAttribute(name, update.getAttribute(name));
    else element.removeAttribute(name);
  }
  if (update.matches("[data-live]") && isStale(element, update)) {
    element.dataset.live = update.dataset.live;
    element.replaceChildren(...update.cloneNode(true).childNodes);
  }
  if (update.matches("details[open]")) element.open = true;
  if (update.matches("[type=radio], [type=checkbox]")) element.checked = update.checked;
  else if (element === typing) element.defaultValue = update.value;
  else if (update.matches("button[name]")) element.value = update.value;
  else if (element.matches("[name]")) element.value = element.defaultValue = update.value;
}

/** A part with fields in it gives a version in `data-live`, and is replaced only when that changes. */
function isStale(element, update) {
  const version = update.dataset.live;
  return version ? version !== element.dataset.live : element.innerHTML !== update.innerHTML;
}
