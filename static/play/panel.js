// Beside the puzzle: the instructions, then each question as it is reached, and what was gathered.

import { dataOf, find, findAll } from "../site/elements.js";
import { course, waysFrom } from "./course.js";
import { game } from "./game.js";
import { board } from "./view.js";
import { choose } from "./ways.js";

/** @import { Way } from "./course.js" */

const MOST_GATHERED = 80;

const [gathered] = findAll("#gathered", HTMLElement);
const hasAsks = Object.keys(course.asks).length > 0;
let shown = find("#instructions", HTMLElement);

/**
 * All cards lie on one another, so that the puzzle never moves under the finger.
 * @param {string} id
 */
export function showCard(id) {
  if (id === shown.id) return;
  shown.classList.remove("shown");
  if (shown.contains(document.activeElement)) board.focus();
  shown = find(`#${id}`, HTMLElement);
  shown.classList.add("shown");
}

/** @param {Way} way */
export function crossOutButton({ from, to }) {
  document.querySelector(`[data-from="${from}"][data-to="${to}"]`)?.classList.add("slipped");
}

function showQuestion() {
  const { places } = game.trail;
  const step = hasAsks ? places.map((place) => place in course.asks).lastIndexOf(true) : -1;
  showCard(step < 0 ? "instructions" : `ask-${places[step]}`);
  for (const button of findAll("[data-to]", HTMLElement, shown)) {
    button.setAttribute("aria-pressed", `${Number(button.dataset.to) === places[step + 1]}`);
  }
}

/** Nothing until the first step. The newest is laid out first, so the oldest wrap out of sight. */
function showGathered() {
  const { places } = game.trail;
  const labels = places.length > 1 ? places.map((place) => course.labels[place]) : [];
  const words = labels.filter(Boolean).slice(-MOST_GATHERED);
  gathered.replaceChildren(
    ...words.map((text, index) => {
      const word = document.createElement("span");
      word.textContent = `${text} `;
      word.style.order = `${-index}`;
      return word;
    }),
  );
}

game.on("moved", showQuestion);
if (gathered) game.on("moved", showGathered);

for (const button of findAll(".ask [data-to]", HTMLElement)) {
  const { from, to } = dataOf(button);
  button.addEventListener("click", () => choose(waysFrom(+from).find((way) => way.to === +to)));
}
