// The booklet that she is building, as its query. Every tab shares it, and the masthead leads to it.

const KEY = "mazesheets.booklet";
const EDITING = "mazesheets.booklet-editing";
const menuLink = document.getElementById("booklet-link");
const blank = menuLink.href;
const longest = Number(menuLink.dataset.longest);

/** `{ query, hasWork }`. One that she has only looked at has no work in it, and may be replaced. */
export const mine = () => JSON.parse(localStorage.getItem(KEY)) ?? { query: "", hasWork: false };
export const partsOf = (query) => new URLSearchParams(query).getAll("part");

export function keep(query, hasWork = true) {
  const kept = { query, hasWork: hasWork && partsOf(query).length > 0 };
  localStorage.setItem(KEY, JSON.stringify(kept));
  showInMenu();
}

export function withParts(query, parts) {
  const changed = new URLSearchParams(query);
  changed.delete("part");
  for (const part of parts) changed.append("part", part);
  return String(changed);
}

/** A query that is too long to be sent goes after the `#`, and the page posts it. */
export function addressOf(query) {
  const address = new URL(blank);
  if (query.length <= longest) return `${address.pathname}?${query}`;
  return `${address.pathname}?lang=${new URLSearchParams(query).get("lang")}&long=true#${query}`;
}

/** The part that this tab has opened on its own page: `{ page, query, index, isMine }`, or null. */
export const editing = () => JSON.parse(sessionStorage.getItem(EDITING));
export const setEditing = (part) => sessionStorage.setItem(EDITING, JSON.stringify(part));

function showInMenu() {
  const { query } = mine();
  const count = partsOf(query).length;
  menuLink.href = count ? addressOf(query) : blank;
  menuLink.querySelector(".count").textContent = count || "";
}

addEventListener("storage", showInMenu);
addEventListener("pageshow", showInMenu);
showInMenu();
