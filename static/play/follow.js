// Where the line goes when the finger moves. It takes only real moves, so it cannot pass a wall;
// and only those near the finger's own track, so it cannot solve the maze by itself.

import { course } from "./course.js";
import { distance, nearestOn } from "./geometry.js";

// In rooms: the usual width of the way.
const NARROW = 0.6;
const WIDE = 1.5;
const ROUND_A_CORNER = 1.25; // takes in a hexagon's hairpin, and not a square's
const DETOUR = 0.05; // of two ways as near to the finger, the shorter wins

/**
 * For a finger that went from `from` to `to`: the `ways` to take, the `part` of one more,
 * and the `gap` that is then left between line and finger.
 */
export function follow(trail, from, to, slack) {
  const track = [trail.tip, from, to];
  // A fast finger cuts corners. That is forgiven if the line comes out right under it.
  const bold = search(trail, track, Math.max(WIDE * course.room, distance(from, to) / 2), slack);
  return bold.gap < course.room / 2 ? bold : search(trail, track, NARROW * course.room, slack);
}

/** For a tap: straight there, if the way is clear. */
export function leap(trail, to) {
  const found = search(trail, [trail.tip, to], NARROW * course.room, course.room);
  return found.gap < NARROW * course.room ? found.ways : [];
}

function search(trail, track, width, slack) {
  const finger = track[track.length - 1];
  const away = (place) => distance(course.places[place], finger);
  // Nobody passes a question by accident.
  const isOnTrack = (place) =>
    nearestOn(track, course.places[place]).gap <= (course.asks[place] ? NARROW * course.room : width);

  let best = { cost: away(trail.head), gap: away(trail.head), ways: [] };
  const reached = new Map([[trail.head, { ways: [], travelled: 0 }]]);
  for (const [place, { ways, travelled }] of reached) {
    for (const way of trail.waysFrom(place)) {
      const { gap, along } = nearestOn(way.line, finger);
      const [cost, further] = [gap + DETOUR * (travelled + along), [...ways, way]];
      if (cost < best.cost) {
        const counts = along > way.length / 2 && (isOnTrack(way.to) || away(way.to) <= slack);
        best = counts ? { cost, gap, ways: further } : { cost, gap, ways, part: { way, along } };
      }
      const isNearer = away(way.to) <= Math.max(away(place), ROUND_A_CORNER * course.room);
      // The last step may have been a waver into a side passage.
      const isRetracted = way === trail.ways.at(-1)?.back;
      if ((isRetracted || (isNearer && isOnTrack(way.to))) && !reached.has(way.to)) {
        reached.set(way.to, { ways: further, travelled: travelled + way.length });
      }
    }
  }
  return best;
}
