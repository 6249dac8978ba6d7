// Whose booklet the page shows. Hers is kept as she changes it; another's leaves hers alone.

import { addressOf, editing, keep, mine, partsOf, setEditing } from "./store.js";
import { field, settled } from "../form/form.js";

const LAST_SHOWN = "mazesheets.booklet-shown";
const notice = document.getElementById("not-mine");
const adopt = document.getElementById("adopt");
const isLong = () => new URLSearchParams(location.search).has("long");
const normal = (query) => String(new URLSearchParams(query));
const inAddress = () => (isLong() ? location.hash : location.search).slice(1);
const isSame = (one, other) => normal(one) === normal(other);
const wasPosted = document.getElementById("class-list").dataset.arrival === "posted";
let shown = field("whole-query").value;
let isMine = false;
let isBackFromPart = true;

/** Show the booklet of `query` in place of this one, as Back would. */
function follow(query) {
  history.replaceState(null, "", addressOf(query));
  dispatchEvent(new PopStateEvent("popstate"));
}

function remember(hasWork) {
  if (isMine) keep(shown, hasWork);
  sessionStorage.setItem(LAST_SHOWN, isMine ? shown : "");
  notice.hidden = isMine;
  notice.querySelector("a").href = addressOf(mine().query);
  adopt.hidden = !partsOf(shown).length;
}

function arrive() {
  const [{ type }] = performance.getEntriesByType("navigation");
  const { query, hasWork } = mine();
  const last = sessionStorage.getItem(LAST_SHOWN);
  const asked = wasPosted ? shown : inAddress();
  const isBlank = !wasPosted && !partsOf(asked).length;
  const isReturn = type !== "navigate" && isSame(asked, last);
  // What she did since, on another page or in another tab, comes first.
  const wanted = (isBlank || isReturn) && partsOf(query).length ? query : asked;
  const isContinued = wasPosted && isSame(last, query); // as after a change of language
  isMine = !hasWork || isContinued || isSame(wanted, query);
  if (wanted !== asked || (isLong() && !wasPosted)) follow((shown = wanted));
  else history.replaceState(null, "", addressOf(shown));
  remember(hasWork);
}

/** After changing a part on its own page, she is back at its row. */
function returnToPart() {
  const link = document.getElementById(`part-${editing()?.index}-edit`);
  link?.focus();
  isBackFromPart = false;
  setEditing(null);
}

document.addEventListener("returning", () => (field("open").value = inAddress()));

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

/** Whether `query` is this booklet with a change, and not another that she has taken up. */
function sharesParts(query) {
  const seed = (each) => new URLSearchParams(each).get("seed");
  const parts = partsOf(shown);
  return seed(query) === seed(shown) || !parts.length || partsOf(query).some((p) => parts.includes(p));
}

adopt.addEventListener("click", () => {
  isMine = true;
  remember(true);
  document.getElementById("preview").focus();
});

document.getElementById("parts").addEventListener("click", async (event) => {
  const link = event.target.closest("a.edit[href]");
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!(await settled()) || !link.isConnected) return;
  const index = [...document.querySelectorAll("#parts .edit")].indexOf(link);
  setEditing({ page: link.href, query: shown, index, isMine });
  location.assign(link.href);
});

arrive();
if (!field("open").value) returnToPart();
