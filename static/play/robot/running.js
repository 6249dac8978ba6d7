// What a program does, one step at a time. Nothing here touches the page.

import { course, given } from "./console.js";

/** @import { Blocks } from "./console.js" */
/** @typedef {{place: number, turns: number}} Pose Quarter turns clockwise since the start. */
/** @typedef {{box: number, round: number, pose: Pose, fault?: "blocked" | "edge"}} Beat */

export const ARROWS = ["up", "right", "down", "left"];
export const OFFSETS = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const START = { place: course.start, turns: 0 };

/** @type {(a: number, b: number) => boolean} */
const isOpen = (a, b) => course.moves.some((move) => move.includes(a) && move.includes(b));

/**
 * The place one square on from `place`, or -1 beyond the edge.
 * @param {number} place
 * @param {number} heading
 */
function beside(place, heading) {
  const [[x, y], [dx, dy]] = [course.places[place], OFFSETS[heading]];
  return course.places.findIndex((other) => other[0] === x + dx && other[1] === y + dy);
}

/** @type {(pose: Pose, step: string) => Pick<Beat, "pose" | "fault">} */
function after(pose, step) {
  if (step === "turn-left") return { pose: { ...pose, turns: pose.turns - 1 } };
  if (step === "turn-right") return { pose: { ...pose, turns: pose.turns + 1 } };
  const heading = step === "forward" ? (given.heading + pose.turns) & 3 : ARROWS.indexOf(step);
  const place = beside(pose.place, heading);
  if (place < 0) return { pose, fault: "edge" };
  return isOpen(pose.place, place) ? { pose: { ...pose, place } } : { pose, fault: "blocked" };
}

/**
 * Empty boxes are skipped and a loop with no number runs once, so half a program can be tried.
 * @param {Blocks} blocks
 * @returns {Generator<Beat>}
 */
export function* beatsOf(blocks) {
  let [pose, first] = [START, 0];
  for (const [steps, times] of blocks) {
    for (let round = 1; round <= (times ?? 1); round++) {
      for (const [n, step] of steps.entries()) {
        if (!step) continue;
        const beat = { box: first + n, round, ...after(pose, step) };
        yield beat;
        if (beat.fault) return;
        pose = beat.pose;
      }
    }
    first += steps.length;
  }
}
