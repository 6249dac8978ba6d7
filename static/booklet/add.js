// On a sheet's page: adding the sheet to her booklet, or putting a changed part back in its place.

import { addressOf, editing, keep, mine, partsOf, setEditing, withParts } from "./store.js";
import { settled } from "../form/form.js";

const button = document.getElementById("add-to-booklet");
document.querySelector(".dock").prepend(document.getElementById("booklet-notices").content);
const added = document.getElementById("added");
const changing = document.getElementById("editing");

/** The sheet with all that has been typed, as a part; or nothing, while it has a fault. */
async function shownPart() {
  return (await settled()) && button.href && new URL(button.href).searchParams.get("add");
}

/** A first part brings its language and paper, and the booklet needs a seed to be a fixed link. */
function newBooklet() {
  const query = new URL(button.href).searchParams;
  query.delete("add");
  query.set("seed", Math.floor(Math.random() * 1e6));
  return query;
}

async function add(event) {
  event.preventDefault();
  const part = await shownPart();
  if (!part) return;
  const parts = partsOf(mine().query);
  const isKnown = parts.includes(part);
  if (!isKnown) keep(withParts(parts.length ? mine().query : newBooklet(), [...parts, part]));
  const [words, link] = added.children;
  words.textContent = added.dataset[isKnown ? "known" : "added"].replace("{count}", parts.length + 1);
  link.href = addressOf(mine().query);
  added.hidden = false;
  words.focus({ preventScroll: true }); // so that it is read out, and Tab reaches the link
}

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
  const [{ type }] = performance.getEntriesByType("navigation");
  const isElsewhere = new URL(part.page).pathname !== location.pathname;
  if (isElsewhere || (type === "navigate" && part.page !== location.href)) return setEditing(null);
  const [words, cancel, save] = changing.children;
  words.textContent = words.dataset.words.replace("{number}", part.index + 1);
  cancel.href = addressOf(part.isMine ? mine().query : part.query);
  save.addEventListener("click", () => putBack(part));
  changing.hidden = false;
}

button.addEventListener("click", add);
document.addEventListener("shown", () => (added.hidden = true));
addEventListener("pageshow", () => (changing.hidden ||= !editing()));
offerToPutBack();
