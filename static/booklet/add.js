// On a sheet's page: adding the sheet to her booklet, or putting a changed part back in its place.

import { settled } from "../form/form.js";
import { dataOf, find } from "../site/elements.js";
import { visit } from "../site/visit.js";
import { filled } from "../site/words.js";
import { addressOf, editing, keep, mine, partsOf, setEditing, withParts } from "./store.js";

const button = find("#add-to-booklet", HTMLAnchorElement);
find(".dock", HTMLElement).prepend(find("#booklet-notices", HTMLTemplateElement).content);
const added = find("#added", HTMLElement);
const changing = find("#editing", HTMLElement);

/** The sheet with all that has been typed, as a part; or nothing, while it has a fault. */
async function shownPart() {
  return (await settled()) && button.href && new URL(button.href).searchParams.get("add");
}

/** A first part brings its language and paper, and the booklet needs a seed to be a fixed link. */
function newBooklet() {
  const query = new URL(button.href).searchParams;
  query.delete("add");
  query.set("seed", String(Math.floor(Math.random() * 1e6)));
  return query;
}

/** @param {Event} event */
async function add(event) {
  event.preventDefault();
  const part = await shownPart();
  if (!part) return;
  const parts = partsOf(mine().query);
  const isKnown = parts.includes(part);
  const longer = withParts(parts.length ? mine().query : newBooklet(), [...parts, part]);
  // Where the browser can keep nothing, the booklet's address holds it.
  if (!isKnown && !keep(longer)) return location.assign(addressOf(longer));
  const words = find("span", HTMLElement, added);
  const sentence = dataOf(added)[isKnown ? "known" : "added"];
  words.textContent = filled(sentence, { count: parts.length + 1 });
  find("a", HTMLAnchorElement, added).href = addressOf(mine().query);
  added.hidden = false;
  words.focus({ preventScroll: true }); // so that it is read out, and Tab reaches the link
}

/** @param {import("./store.js").Editing} opened */
async function putBack({ query, index, isMine }) {
  const part = await shownPart();
  if (!part) return;
  // She may have added or moved parts in another tab meanwhile.
  const now = isMine ? mine().query : query;
  const [old, parts] = [partsOf(query)[index], partsOf(now)];
  const place = parts[index] === old ? index : parts.indexOf(old);
  parts[place < 0 ? parts.length : place] = part;
  const changed = withParts(now, parts);
  if (isMine) keep(changed);
  location.assign(addressOf(changed));
}

function offerToPutBack() {
  const part = editing();
  if (!part) return;
  const isElsewhere = new URL(part.page).pathname !== location.pathname;
  const isAnotherSheet = visit.type === "navigate" && part.page !== location.href;
  if (isElsewhere || isAnotherSheet) return setEditing(null);
  const words = find("span", HTMLElement, changing);
  words.textContent = filled(dataOf(words).words, { number: part.index + 1 });
  find("a", HTMLAnchorElement, changing).href = addressOf(part.isMine ? mine().query : part.query);
  find("button", HTMLElement, changing).addEventListener("click", () => putBack(part));
  changing.hidden = false;
}

button.addEventListener("click", add);
document.addEventListener("shown", () => {
  added.hidden = true;
});
addEventListener("pageshow", () => {
  changing.hidden ||= !editing();
});
offerToPutBack();
