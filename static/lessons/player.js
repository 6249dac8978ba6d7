// The player. The server draws every frame; this fetches them in batches and shows them in turn.

import { request, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";

const BATCH = 40;
const [player, frame, telling, scrub, play, pace] = ["player", "frame", "telling", "scrub", "play", "pace"].map((id) =>
  document.getElementById(id),
);
const batches = new Map();
let timer = null;
let noting = null;

document.documentElement.classList.add("scripted");

function batchOf(step) {
  const first = step - (step % BATCH);
  if (!batches.has(first)) {
    const link = `${player.dataset.frames}&steps=${first}-${Math.min(first + BATCH - 1, scrub.max)}`;
    const batch = request(link).then((response) => (response.ok ? response.json() : Promise.reject(response)));
    batch.catch(() => batches.delete(first));
    batches.set(first, batch);
  }
  return batches.get(first);
}

/** Keep the step in the address, for a reload or a bookmark. Browsers limit how often it may change. */
function noteStep() {
  noting ??= setTimeout(() => {
    noting = null;
    const address = new URL(location);
    address.searchParams.set("steps", scrub.value);
    history.replaceState(null, "", address);
  }, 150);
}

/** The slider holds the step that is wanted, so a slow batch never shows an older one. */
async function show(wanted) {
  scrub.value = wanted;
  const step = scrub.valueAsNumber;
  noteStep();
  try {
    const { svg, heading, sentence } = (await batchOf(step))[step];
    if (step !== scrub.valueAsNumber) return;
    frame.innerHTML = svg;
    telling.firstChild.textContent = heading;
    telling.lastChild.textContent = sentence;
    batchOf(Math.min(step + BATCH / 2, scrub.max));
  } catch (error) {
    pause();
    say(whyNot(error));
  }
}

function pause() {
  clearTimeout(timer);
  timer = null;
  play.textContent = play.dataset.play;
  telling.ariaLive = "polite";
}

function playFrom(step) {
  play.textContent = play.dataset.pause;
  telling.ariaLive = "off"; // a screen reader could not keep up
  const own = (timer = setTimeout(async () => {
    await show(step);
    if (timer !== own) return;
    if (step >= scrub.max) return pause();
    playFrom(step + 1);
  }, timer ? pace.value : 0));
}

function toggle() {
  if (timer) return pause();
  playFrom(scrub.value === scrub.max ? 0 : scrub.valueAsNumber + 1);
}

const MOVES = {
  first: () => 0,
  back: () => scrub.valueAsNumber - 1,
  next: () => scrub.valueAsNumber + 1,
  last: () => scrub.max,
};
const KEYS = { ArrowLeft: "back", ArrowRight: "next" };

function move(event, name) {
  event.preventDefault();
  pause();
  show(MOVES[name]());
}

if (player) {
  // It never starts by itself, and for those who ask for less motion it goes slowly.
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) pace.selectedIndex = 0;
  play.addEventListener("click", toggle);
  scrub.addEventListener("input", () => {
    pause();
    show(scrub.value);
  });
  for (const name in MOVES) document.getElementById(name).addEventListener("click", (event) => move(event, name));

  const enlarge = document.getElementById("enlarge");
  enlarge.hidden = !document.fullscreenEnabled;
  enlarge.addEventListener("click", () => {
    play.focus(); // or the space bar would press this button again
    if (document.fullscreenElement) document.exitFullscreen();
    else player.requestFullscreen();
  });

  // These keys stay the player's on the speed menu too, which has the up and down arrows and Enter.
  addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.target.matches("#settings *, select:not(#pace)")) return;
    if (event.key in KEYS) move(event, KEYS[event.key]);
    if (event.key !== " " || event.target.matches("button")) return;
    event.preventDefault();
    toggle();
  });
}
