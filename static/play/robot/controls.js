// Buttons, taps and keys, each of which changes the pupil's work.

import { dataOf, find, findAll } from "../../site/elements.js";
import { clock } from "../clock.js";
import { typeNumber } from "./boxes.js";
import { course, given } from "./console.js";
import { placeAt } from "./mat.js";
import { ARROWS, OFFSETS } from "./running.js";
import { work } from "./work.js";

const KEYS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const STEPS = "forward" in given.steps ? ["forward", "turn-right", null, "turn-left"] : ARROWS;
const go = find("#go", HTMLElement);

/**
 * Moves the ring to the next picture: in reading order across, or column by column.
 * @param {number} heading
 */
function chooseTowards(heading) {
  const [dx, dy] = OFFSETS[heading];
  const { choice } = work.draft;
  const across = (/** @type {number} */ place) => course.places[place][0];
  const order = dx ? given.choices : given.choices.toSorted((a, b) => across(a) - across(b));
  const next = choice === null ? 0 : order.indexOf(choice) + dx + dy;
  work.change({ choice: order.at(next % order.length) });
}

/** @param {number} heading */
function pressArrow(heading) {
  const step = STEPS[heading];
  if (given.task === "follow") chooseTowards(heading);
  else if (step) work.put(step);
  go.focus();
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || target instanceof HTMLSelectElement) return;
  if (KEYS.includes(key)) pressArrow(KEYS.indexOf(key));
  else if (key === "Backspace") work.undo();
  else if (/^\d$/.test(key)) typeNumber(key);
  else if (key === "Enter" && !(target instanceof HTMLButtonElement)) go.click();
  else return;
  event.preventDefault();
});

/** @type {(button: HTMLElement, action: () => void) => void} */
function onClick(button, action) {
  button.addEventListener("click", ({ detail }) => {
    action();
    if (detail) go.focus(); // after a pointer, Enter runs the program
  });
}

for (const button of findAll("[data-step]", HTMLElement)) {
  onClick(button, () => work.put(dataOf(button).step));
}
onClick(find("#undo", HTMLElement), () => work.undo());
onClick(find("#again", HTMLElement), () => {
  clock.set(0);
  work.erase();
});
find("#board", HTMLElement).addEventListener("click", (event) => {
  const choice = placeAt(event);
  if (given.choices.includes(choice)) work.change({ choice });
});
