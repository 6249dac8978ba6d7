// The ways on, in words and as buttons, for a screen reader.

import { course } from "./course.js";
import { game } from "./game.js";
import { bearing } from "./geometry.js";

const told = document.getElementById("told");
const list = document.getElementById("ways");
const words = JSON.parse(told.dataset.words);

const bearingOf = (way) => bearing(course.places[way.from], course.places[way.to]);
const eighth = (way) => Math.round(bearingOf(way) * 8) % 8;

/** Clockwise from the top. At a question, an answer that leads back is a choice too. */
export function choices() {
  const { trail } = game;
  const answers = course.asks[trail.head]?.answers ?? {};
  const ways = trail.waysFrom(trail.head).filter((way) => !trail.has(way.to) || way.to in answers);
  const order = (way) => (bearingOf(way) + 1 / 16) % 1;
  return trail.hasArrived ? [] : ways.sort((a, b) => order(a) - order(b));
}

export function choose(way) {
  if (!way) return;
  game.change((trail) => {
    trail.backTo(way.from);
    trail.take(way);
    if (!course.labels[way.to]) trail.runOn();
  });
}

function described(way) {
  const text = course.asks[way.from]?.answers[way.to] ?? course.labels[way.to];
  const goal = way.to === game.trail.finish && words.finish;
  return [words.directions[eighth(way)], text, goal].filter(Boolean).join(", ");
}

function tell() {
  const { head, hasArrived } = game.trail;
  const ways = choices().map(described);
  const on = ways.length ? `${words.ways} ${ways.map((way, i) => `${i + 1}: ${way}`).join("; ")}.` : words.none;
  const here = course.asks[head]?.text ?? course.labels[head];
  // A text that is the same as the last is spoken only if it is a new node.
  told.replaceChildren(hasArrived ? "" : [here, on].filter(Boolean).join(" – "));

  // Buttons are kept, so that the reader keeps her place.
  while (list.children.length < ways.length) {
    const index = list.children.length;
    const button = list.appendChild(Object.assign(document.createElement("button"), { tabIndex: -1 }));
    button.addEventListener("click", () => choose(choices()[index]));
  }
  [...list.children].forEach((button, index) => {
    button.hidden = index >= ways.length;
    button.textContent = ways[index] ?? "";
  });
}

game.on("settled", tell);
