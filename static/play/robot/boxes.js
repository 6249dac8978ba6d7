// The program on the screen: a button for each box, and a frame for each loop.

import { dataOf, find, findAll } from "../../site/elements.js";
import { given } from "./console.js";
import { BOXES, work } from "./work.js";

/** @import { Beat } from "./running.js" */

const boxes = findAll(".box", HTMLButtonElement);
const loops = findAll(".loop", HTMLElement);
const numbers = findAll(".loop select", HTMLSelectElement);

/** @param {HTMLElement} element */
const blockOf = (element) => Number(dataOf(element).block);

export function showProgram() {
  const { blocks, box: inHand } = work.draft;
  for (const [box, button] of boxes.entries()) {
    const [block, n] = BOXES[box];
    const step = blocks[block][0][n];
    const sign = step ? [find(`[data-step="${step}"] svg`, SVGElement).cloneNode(true)] : [];
    find("span", HTMLElement, button).replaceChildren(...sign);
    button.ariaLabel = step ? `${box + 1}: ${given.steps[step]}` : `${box + 1}`;
    button.ariaPressed = `${box === inHand && !button.disabled}`;
    button.classList.toggle(
      "changed",
      given.task === "debug" && step !== given.blocks[block][0][n],
    );
  }
  for (const number of numbers) number.value = `${blocks[blockOf(number)][1] ?? ""}`;
}

/** @param {Beat} [beat] The step that is being run, if any. */
export function showBeat(beat) {
  for (const [box, button] of boxes.entries()) {
    button.classList.toggle("running", box === beat?.box);
    button.classList.toggle("refused", box === beat?.box && Boolean(beat.fault));
  }
  for (const loop of loops) {
    const isRunning = beat && BOXES[beat.box][0] === blockOf(loop);
    find(".round", HTMLElement, loop).textContent = isRunning ? `${beat.round}` : "";
  }
}

/**
 * Gives a number to the loop of the box in hand, or else to the next loop or the last.
 * @param {string} digit
 */
export function typeNumber(digit) {
  const [block] = BOXES[work.draft.box];
  const number = numbers.find((each) => blockOf(each) >= block) ?? numbers.at(-1);
  if (number && [...number.options].some(({ value }) => value === digit)) {
    work.repeat(blockOf(number), Number(digit));
  }
}

for (const [box, button] of boxes.entries()) {
  // Focus picks it too, so that Tab moves from box to box.
  for (const event of ["click", "focus"]) button.addEventListener(event, () => work.pick(box));
}
for (const number of numbers) {
  number.addEventListener("change", () => work.repeat(blockOf(number), +number.value || null));
}
