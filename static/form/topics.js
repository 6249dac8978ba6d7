// The search of the topic picker. The server finds the topics and draws their samples.

import { dataOf, find, findAll } from "../site/elements.js";
import { messages } from "../site/status.js";
import { field, fillIn, form } from "./form.js";

const PAUSE_MS = 120;
/** @type {Record<string, number>} */
const ARROWS = { ArrowDown: 1, ArrowUp: -1 };

let latest = new AbortController();
let searching = Promise.resolve();

// The class page replaces its fields with each kind of puzzle, so elements are found as needed.
const menu = () => find("#topic", HTMLSelectElement);
const dialog = () => find("#topic-search", HTMLDialogElement);
const words = () => find("#topic-words", HTMLInputElement);
const picks = () => findAll("#topics-found .pick", HTMLButtonElement);

async function search() {
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  const count = find("#topics-count", HTMLElement);
  const address = `${dataOf(dialog()).address}&words=${encodeURIComponent(words().value)}`;
  await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  try {
    const response = await fetch(address, { signal });
    const found = new DOMParser().parseFromString(await response.text(), "text/html");
    const list = find("#topics-found", HTMLElement);
    list.replaceChildren(...find("ul", HTMLElement, found).children);
    list.scrollTop = 0;
    count.textContent = find("p", HTMLElement, found).textContent;
    for (const item of findAll("li", HTMLElement, list)) {
      const isMixable = chosen().length && !chosen().includes(dataOf(item).topic);
      find(".mix", HTMLElement, item).hidden = !isMixable;
    }
  } catch {
    if (signal.aborted) return;
    find("#topics-found", HTMLElement).replaceChildren();
    count.textContent = messages.offline;
  }
}

const chosen = () => menu().value.split(",").filter(Boolean);

/**
 * Choose the topic of `item` beside `others`, with the level and the numbers that the search named.
 * @param {HTMLElement} item
 * @param {string[]} others
 */
function choose(item, others) {
  const { topic, level, of } = dataOf(item);
  const card = document.getElementById(`level-${level}`);
  if (level && card instanceof HTMLInputElement) {
    card.disabled = false; // the last topic may have lacked this level
    card.checked = true;
  }
  if (of || !others.length) field("of").value = of;
  const value = [...others, topic].join(",");
  if (others.length) find("#topic-review", HTMLElement).replaceChildren(new Option("", value));
  dialog().close();
  fillIn(menu(), value);
}

form.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const item = target.closest("#topics-found li");
  if (target.closest("#find-topic")) {
    dialog().showModal();
    words().select();
    searching = search();
  } else if (target.matches("#topic-close, #topic-search")) dialog().close();
  else if (item instanceof HTMLElement && target.closest("button")) {
    choose(item, target.closest(".mix") ? chosen() : []);
  }
});

form.addEventListener("input", ({ target }) => {
  if (target instanceof Element && target.id === "topic-words") searching = search();
});

form.addEventListener("keydown", async (event) => {
  const { target, key } = event;
  if (!(target instanceof HTMLElement && target.closest("#topic-search"))) return;
  if (!ARROWS[key] && !(key === "Enter" && target === words())) return;
  event.preventDefault();
  await searching;
  if (key === "Enter") return words().value ? picks()[0]?.click() : undefined;
  const here = picks().findIndex((pick) => pick.parentElement?.contains(document.activeElement));
  [words(), ...picks()][here + 1 + ARROWS[key]]?.focus();
});
