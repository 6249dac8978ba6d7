// The player. The server draws every frame; this fetches them in batches and shows them in turn.

import { dataOf, find } from "../site/elements.js";
import { request, tellFailure } from "../site/requests.js";

/** @typedef {Record<number, {svg: string, heading: string, sentence: string}>} Batch By step. */

const BATCH = 40;
const player = find("#player", HTMLElement);
const frame = find("#frame", HTMLElement);
const telling = find("#telling", HTMLElement);
const scrub = find("#scrub", HTMLInputElement);
const play = find("#play", HTMLButtonElement);
const pace = find("#pace", HTMLSelectElement);
const lastStep = Number(scrub.max);
/** @type {Map<number, Promise<Batch>>} By their first step. */
const batches = new Map();
let timer = 0; // while it plays
let noting = 0;

document.documentElement.classList.add("scripted");

/** @param {number} step */
function batchOf(step) {
  const first = step - (step % BATCH);
  const known = batches.get(first);
  if (known) return known;
  const link = `${player.dataset.frames}&steps=${first}-${Math.min(first + BATCH - 1, lastStep)}`;
  const batch = request(link).then((response) =>
    response.ok ? response.json() : Promise.reject(response),
  );
  batch.catch(() => batches.delete(first));
  batches.set(first, batch);
  return batch;
}

/** Keep the step in the address, for a reload or a bookmark. Browsers limit how often it may change. */
function noteStep() {
  if (noting) return;
  noting = setTimeout(() => {
    noting = 0;
    const address = new URL(location.href);
    address.searchParams.set("steps", scrub.value);
    history.replaceState(null, "", address);
  }, 150);
}

/**
 * The slider holds the step that is wanted, so a slow batch never shows an older one.
 * @param {number} wanted
 */
async function show(wanted) {
  scrub.valueAsNumber = wanted;
  const step = scrub.valueAsNumber;
  noteStep();
  try {
    const { svg, heading, sentence } = (await batchOf(step))[step];
    if (step !== scrub.valueAsNumber) return;
    frame.innerHTML = svg;
    find("b", HTMLElement, telling).textContent = heading;
    find("span", HTMLElement, telling).textContent = sentence;
    batchOf(Math.min(step + BATCH / 2, lastStep));
  } catch (error) {
    pause();
    tellFailure(error, () => show(step));
  }
}

function pause() {
  clearTimeout(timer);
  timer = 0;
  play.textContent = dataOf(play).play;
  telling.ariaLive = "polite";
}

/** @param {number} step */
function playFrom(step) {
  play.textContent = dataOf(play).pause;
  telling.ariaLive = "off"; // a screen reader could not keep up
  const wait = timer ? Number(pace.value) : 0;
  const own = setTimeout(async () => {
    await show(step);
    if (timer !== own) return;
    if (step >= lastStep) return pause();
    playFrom(step + 1);
  }, wait);
  timer = own;
}

function toggle() {
  if (timer) return pause();
  playFrom(scrub.value === scrub.max ? 0 : scrub.valueAsNumber + 1);
}

/** @type {Record<string, () => number>} The step that each button leads to. */
const MOVES = {
  first: () => 0,
  back: () => scrub.valueAsNumber - 1,
  next: () => scrub.valueAsNumber + 1,
  last: () => lastStep,
};
/** @type {Record<string, string>} */
const KEYS = { ArrowLeft: "back", ArrowRight: "next" };

/**
 * @param {Event} event
 * @param {string} name
 */
function move(event, name) {
  event.preventDefault();
  pause();
  show(MOVES[name]());
}

// It never starts by itself, and for those who ask for less motion it goes slowly.
if (matchMedia("(prefers-reduced-motion: reduce)").matches) pace.selectedIndex = 0;
play.addEventListener("click", toggle);
scrub.addEventListener("input", () => {
  pause();
  show(scrub.valueAsNumber);
});
for (const name in MOVES)
  find(`#${name}`, HTMLElement).addEventListener("click", (event) => move(event, name));

const enlarge = find("#enlarge", HTMLElement);
enlarge.hidden = !document.fullscreenEnabled;
enlarge.addEventListener("click", () => {
  play.focus(); // or the space bar would press this button again
  if (document.fullscreenElement) document.exitFullscreen();
  else player.requestFullscreen();
});

// These keys stay the player's on the speed menu too, which has the up and down arrows and Enter.
addEventListener("keydown", (event) => {
  const target = /** @type {Element} */ (event.target);
  if (
    event.altKey ||
    event.ctrlKey ||
    event.metaKey ||
    target.matches("#settings *, select:not(#pace)")
  )
    return;
  if (event.key in KEYS) move(event, KEYS[event.key]);
  if (event.key !== " " || target.matches("button")) return;
  event.preventDefault();
  toggle();
});
