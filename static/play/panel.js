// Beside the puzzle: the instructions, then each question as it is reached, and what was gathered.

import { course, waysFrom } from "./course.js";
import { game } from "./game.js";
import { choose } from "./ways.js";

const MOST_GATHERED = 80;

const panel = document.getElementById("panel");
const gathered = document.getElementById("gathered");
const hasAsks = Object.keys(course.asks).length > 0;
let shown = document.getElementById("instructions");

/** All cards lie on one another, so that the puzzle never moves under the finger. */
export function showCard(id) {
  const card = document.getElementById(id);
  if (card === shown) return;
  shown.classList.remove("shown");
  card.classList.add("shown");
  if (shown.contains(document.activeElement)) document.getElementById("board").focus();
  shown = card;
}

function showQuestion() {
  const { places } = game.trail;
  const place = hasAsks ? places.filter((each) => course.asks[each]).pop() : undefined;
  showCard(place === undefined ? "instructions" : `ask-${place}`);
  const taken = places[game.trail.positions.get(place) + 1];
  for (const button of shown.querySelectorAll("[data-to]")) {
    button.setAttribute("aria-pressed", Number(button.dataset.to) === taken);
  }
}

function showGathered() {
  const labels = game.trail.places.map((place) => course.labels[place]).filter(Boolean);
  gathered.firstElementChild.textContent = labels.slice(-MOST_GATHERED).join("\u2002");
}

game.on("moved", showQuestion);
if (gathered) game.on("moved", showGathered);

panel.addEventListener("click", ({ target }) => {
  const { from, to } = target.closest("[data-to]")?.dataset ?? {};
  if (to) choose(waysFrom(Number(from)).find((way) => way.to === Number(to)));
});
