// Where the line goes when the finger moves. It takes only real moves, so it cannot pass a wall;
// and only those near the finger's own track, so it cannot solve the maze by itself.

import { course } from "./course.js";
import { distance, nearestOn } from "./geometry.js";

/** @import { Way } from "./course.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Trail } from "./trail.js" */
/** @typedef {{way: Way, along: number}} Part The beginning of a way. */

// In rooms: the usual width of the way.
const NARROW = 0.6;
const WIDE = 1.5;
const LANDING = 0.4;
const ON_AN_ANSWER = 0.25;
const ROUND_A_CORNER = 1.25; // takes in a hexagon's hairpin, and not a square's
const DETOUR = 0.05; // of two ways as near to the finger, the shorter wins

/**
 * For a finger that went from `from` to `to`: the `ways` to take, the `part` of one more,
 * and the `gap` that is then left between line and finger.
 * @param {Trail} trail
 * @param {Point} from
 * @param {Point} to
 * @param {number} slack
 */
export function follow(trail, from, to, slack) {
  if (course.isHopped) return { ways: hop(trail, [from, to], LANDING), part: undefined, gap: 0 };
  const track = [trail.tip, from, to];
  // Under a rule, going round the block for her would hide the move that is refused.
  if (course.reasons.length) return search(trail, track, NARROW * course.room, slack);
  // A fast finger cuts corners. That is forgiven if the line comes out right under it.
  const bold = search(trail, track, Math.max(WIDE * course.room, distance(from, to) / 2), slack);
  return bold.gap < course.room / 2 ? bold : search(trail, track, NARROW * course.room, slack);
}

/**
 * For a tap: the answer that is written there, or straight there if the way is clear.
 * @param {Trail} trail
 * @param {Point} to
 */
export function leap(trail, to) {
  if (course.isHopped) return hop(trail, [to, to], NARROW);
  const tapped = trail.waysOn.find(
    ({ answer }) => answer?.at && distance(answer.at, to) < ON_AN_ANSWER * course.room,
  );
  if (tapped) return [tapped];
  const found = search(trail, [trail.tip, to], NARROW * course.room, course.room);
  return found.gap < NARROW * course.room ? found.ways : [];
}

/**
 * The hop that lands under the finger's track, if any. What it passes over does not matter.
 * @param {Trail} trail
 * @param {Point[]} track
 * @param {number} rooms How near it must land.
 */
function hop(trail, track, rooms) {
  /** @param {Way} way */
  const isUnder = ({ to }) => nearestOn(track, course.places[to]).gap < rooms * course.room;
  return trail.waysFrom(trail.head).filter(isUnder).slice(0, 1);
}

/**
 * @param {Trail} trail
 * @param {Point[]} track
 * @param {number} width
 * @param {number} slack
 */
function search(trail, track, width, slack) {
  const finger = track[track.length - 1];
  /** @param {number} place */
  const away = (place) => distance(course.places[place], finger);
  /**
   * Nobody passes a question by accident.
   * @param {number} place
   */
  const isOnTrack = (place) =>
    nearestOn(track, course.places[place]).gap <=
    (course.asks[place] ? NARROW * course.room : width);

  /** @type {{cost: number, gap: number, ways: Way[], part?: Part}} */
  let best = { cost: away(trail.head), gap: away(trail.head), ways: [] };
  const reached = new Map([[trail.head, { ways: best.ways, travelled: 0 }]]);
  for (const [place, { ways, travelled }] of reached) {
    for (const way of trail.waysFrom(place)) {
      const { gap, along } = nearestOn(way.line, finger);
      const [cost, further] = [gap + DETOUR * (travelled + along), [...ways, way]];
      if (cost < best.cost) {
        const counts = along > way.length / 2 && (isOnTrack(way.to) || away(way.to) <= slack);
        best = counts ? { cost, gap, ways: further } : { cost, gap, ways, part: { way, along } };
      }
      if (trail.isCircle) continue; // going on along the old line must not rub out the answer
      const isNearer = away(way.to) <= Math.max(away(place), ROUND_A_CORNER * course.room);
      // The last step may have been a waver into a side passage.
      const isRetracted = place === trail.head && way.to === trail.places.at(-2);
      if ((isRetracted || (isNearer && isOnTrack(way.to))) && !reached.has(way.to)) {
        reached.set(way.to, { ways: further, travelled: travelled + way.length });
      }
    }
  }
  return best;
}
