// The ways on, in words and as buttons, for a screen reader.

import { dataOf, find, findAll } from "../site/elements.js";
import { course } from "./course.js";
import { game } from "./game.js";
import { bearing } from "./geometry.js";

/** @import { Way } from "./course.js" */

const told = find("#told", HTMLElement);
const list = find("#ways", HTMLElement);
const words = JSON.parse(dataOf(told).words);

/** @param {Way} way */
export const bearingOf = (way) => bearing(course.places[way.from], course.places[way.to]);
/** @param {Way} way */
const eighth = (way) => Math.round(bearingOf(way) * 8) % 8;

/** The ways on, clockwise from the top. */
export function choices() {
  /** @param {Way} way */
  const order = (way) => (bearingOf(way) + 1 / 16) % 1;
  return game.trail.waysOn.sort((a, b) => order(a) - order(b));
}

/** @param {Way | undefined} way */
export function choose(way) {
  if (!way) return;
  game.change((trail) => {
    trail.backTo(way.from);
    trail.take(way);
    if (!course.labels[way.to]) trail.runOn();
  });
}

/** @param {Way} way */
function described(way) {
  const text = way.answer?.text ?? course.labels[way.to];
  const goal = way.to === game.trail.finish && words.finish;
  return [words.directions[eighth(way)], text, goal].filter(Boolean).join(", ");
}

function tell() {
  const { head, hasArrived } = game.trail;
  const ways = choices().map(described);
  const on = ways.length
    ? `${words.ways} ${ways.map((way, i) => `${i + 1}: ${way}`).join("; ")}.`
    : words.none;
  const here = course.asks[head]?.text ?? course.labels[head];
  // A text that is the same as the last is spoken only if it is a new node.
  told.replaceChildren(hasArrived ? "" : [here, on].filter(Boolean).join(" – "));

  // Buttons are kept, so that the reader keeps her place.
  while (list.children.length < ways.length) {
    const index = list.children.length;
    const button = list.appendChild(
      Object.assign(document.createElement("button"), { tabIndex: -1 }),
    );
    button.addEventListener("click", () => choose(choices()[index]));
  }
  findAll("button", HTMLElement, list).forEach((button, index) => {
    button.hidden = index >= ways.length;
    button.textContent = ways[index] ?? "";
  });
}

game.on("settled", tell);
