// Whose booklet the page shows. Hers is kept as she changes it; another's leaves hers alone.

import { field, preview, settled } from "../form/form.js";
import { find, findAll } from "../site/elements.js";
import { tabStore } from "../site/storage.js";
import { visit } from "../site/visit.js";
import { addressOf, editing, keep, mine, partsOf, setEditing } from "./store.js";

const LAST_SHOWN = "mazesheets.booklet-shown";
const notice = find("#not-mine", HTMLElement);
const adopt = find("#adopt", HTMLElement);
const list = find("#parts", HTMLElement);
const isLong = () => new URLSearchParams(location.search).has("long");
const inAddress = () => (isLong() ? location.hash : location.search).slice(1);
/** @type {(one: string, other: string) => boolean} */
const isSame = (one, other) => `${new URLSearchParams(one)}` === `${new URLSearchParams(other)}`;
const wasPosted = find("#class-list", HTMLElement).dataset.arrival === "posted";
let shown = field("whole-query").value;
let isMine = false;
let isBackFromPart = true;

/**
 * Show the booklet of `query` in place of this one, as Back would.
 * @param {string} query
 */
function follow(query) {
  history.replaceState(null, "", addressOf(query));
  dispatchEvent(new PopStateEvent("popstate"));
}

/** @param {boolean} hasWork */
function remember(hasWork) {
  if (isMine) keep(shown, hasWork);
  tabStore.write(LAST_SHOWN, isMine ? shown : "");
  notice.hidden = isMine;
  find("a", HTMLAnchorElement, notice).href = addressOf(mine().query);
  adopt.hidden = !partsOf(shown).length;
}

function arrive() {
  const { query, hasWork } = mine();
  const last = tabStore.read(LAST_SHOWN) ?? "";
  const asked = wasPosted ? shown : inAddress();
  const isBlank = !wasPosted && !partsOf(asked).length;
  const isReturn = visit.type !== "navigate" && isSame(asked, last);
  // What she did since, on another page or in another tab, comes first.
  const wanted = (isBlank || isReturn) && partsOf(query).length ? query : asked;
  const isContinued = wasPosted && isSame(last, query); // as after a change of language
  // The server spells a query out in full, so a bookmark of her booklet may differ from it.
  isMine = !hasWork || isContinued || isSame(wanted, query) || isSame(shown, query);
  if (wanted !== asked || (isLong() && !wasPosted)) {
    shown = wanted;
    follow(wanted);
  } else history.replaceState(null, "", addressOf(shown));
  remember(hasWork);
}

/** After changing a part on its own page, she is back at its row. */
function returnToPart() {
  const link = document.getElementById(`part-${editing()?.index}-edit`);
  link?.focus();
  isBackFromPart = false;
  setEditing(null);
}

document.addEventListener("returning", () => {
  field("open").value = inAddress();
});

document.addEventListener("shown", () => {
  const before = shown;
  shown = field("whole-query").value;
  if (isLong()) history.replaceState(history.state, "", addressOf(shown));
  // Only a change is written, so that two tabs do not answer each other for ever.
  if (!isSame(shown, before)) remember(true);
  if (isBackFromPart) returnToPart();
});

addEventListener("storage", () => {
  const { query, hasWork } = mine();
  if (isSame(query, shown)) return;
  if (isMine && hasWork && sharesParts(query)) return follow(query);
  isMine = false;
  remember(false);
});

/**
 * Whether `query` is this booklet with a change, and not another that she has taken up.
 * @param {string} query
 */
function sharesParts(query) {
  /** @param {string} each */
  const seed = (each) => new URLSearchParams(each).get("seed");
  const parts = partsOf(shown);
  return (
    seed(query) === seed(shown) || !parts.length || partsOf(query).some((p) => parts.includes(p))
  );
}

adopt.addEventListener("click", () => {
  isMine = true;
  remember(true);
  preview.focus();
});

list.addEventListener("click", async (event) => {
  const link = event.target instanceof Element && event.target.closest("a.edit[href]");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!(await settled()) || !link.isConnected) return;
  const index = findAll(".edit", HTMLElement, list).indexOf(link);
  setEditing({ page: link.href, query: shown, index, isMine });
  location.assign(link.href);
});

arrive();
if (!field("open").value) returnToPart();
