// A move against the puzzle's rule. It is not made, and its reason is shown until the next move.

import { course } from "./course.js";
import { game } from "./game.js";
import { distance } from "./geometry.js";
import { announce } from "./verdict.js";

/** @import { Point } from "./geometry.js" */

const AIMED_AT = 0.7; // in rooms: as far as the corners of a square

/** @type {{place: number, card: string} | null} */
let refused = null;

/**
 * Whether a rule forbids the move to `point`. If so, the pupil is told why.
 * @param {Point} point
 */
export function refuse(point) {
  const { head, tip } = game.trail;
  /** @param {Point} spot */
  const isAimedAt = (spot) => distance(spot, point) < AIMED_AT * course.room;
  const open = game.trail.waysFrom(head).map(({ to }) => course.places[to]);
  if ([tip, ...open].some(isAimedAt)) return false;
  const bar = course.bars[head]?.find(([, to]) => !to || isAimedAt(to));
  if (!bar) return false;
  refused = { place: head, card: `refused-${bar[0]}` };
  announce(refused.card);
  return true;
}

function keepShowing() {
  if (refused?.place === game.trail.head) announce(refused.card);
  else refused = null;
}

game.on("moved", keepShowing);
game.on("settled", keepShowing);
