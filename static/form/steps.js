// Each change to the form is a step in the browser's history, so that Back undoes it.

/** @type {Element | undefined} The field whose typing made the current step. */
let typedIn;
let replaced = ""; // by the current step, as the server names it

/** @param {Element} [typing] Typing on in one field is a single step. */
const continues = (typing) => typing !== undefined && typing === typedIn;

/**
 * What the step that `typing` continues has replaced so far.
 * @param {Element} [typing]
 */
export const replacedSoFar = (typing) => (continues(typing) ? replaced : "");

/** @param {string} address What a change replaced is no part of the sheet's link. */
const linkIn = (address) => address.replace(/&replaced=.*/, "");

/**
 * Make the address that a change led to a step.
 * @param {string} address
 * @param {Element} [typing]
 */
export function recordStep(address, typing) {
  const told = new URL(address).searchParams;
  const link = linkIn(address);
  replaced = told.get("replaced") ?? "";
  if (told.has("before")) history.pushState(null, "", `?${told.get("before")}`);
  if (link === location.href) return;
  history[continues(typing) ? "replaceState" : "pushState"](null, "", link);
  typedIn = typing;
}

/** Whatever is typed next begins a new step. */
export function endStep() {
  typedIn = undefined;
}

history.replaceState(history.state, "", linkIn(location.href));
document.addEventListener("focusin", endStep);
addEventListener("popstate", endStep);
document.getElementById("undo-change")?.addEventListener("click", () => history.back());
