// What the pencil does to the line: a stroke, from touching down to lifting off, or a tap.

import { course } from "./course.js";
import { follow, leap } from "./follow.js";
import { game } from "./game.js";
import { clamp, distance, nearestOn } from "./geometry.js";
import { ink } from "./ink.js";
import { refuse } from "./refusal.js";
import { view } from "./view.js";

/** @import { Way } from "./course.js" */
/** @import { Point } from "./geometry.js" */
/** @import { Trail } from "./trail.js" */

const FINGER_PX = 20;
// In rooms: the usual width of the way.
const ON_THE_LINE = 0.4;
const AT_THE_FINISH = 0.6;
const LONGEST_LEAP = 5;
// A stroke that keeps running through walls is a scribble, and draws no more. Progress forgives.
const MOST_STRIKES = 3;
const FORGIVEN_PER_STEP = 0.15;

/** How far the finger may stray from the line before the line stays behind. */
const slack = () =>
  course.room * (course.isHopped ? ON_THE_LINE : clamp(FINGER_PX / view.roomPx, 0.85, 1.6));

/**
 * Of items that measure the same, the last.
 * @type {<T>(items: T[], measure: (item: T) => number) => T}
 */
const least = (items, measure) => items.reduce((a, b) => (measure(b) <= measure(a) ? b : a));

/** @param {Point} point */
const nearestTrail = (point) => least(game.trails, (trail) => distance(trail.tip, point));

/**
 * The line that is under `point`, and how many of its steps lead up to there.
 * @param {Point} point
 */
export function lineAt(point) {
  const near = nearestTrail(point);
  if (distance(near.tip, point) <= slack()) return { trail: near, steps: near.ways.length };
  const drawn = game.trails.flatMap((trail) =>
    trail.ways.map((way, step) => {
      // A hop is in the air between its ends.
      if (course.isHopped) return { trail, gap: distance(way.line[0], point), steps: step };
      const { gap, along } = nearestOn(way.line, point);
      return { trail, gap, steps: along > way.length / 2 ? step + 1 : step };
    }),
  );
  const touched = drawn.filter(({ gap }) => gap < ON_THE_LINE * course.room);
  return touched.length ? least(touched, ({ gap }) => gap) : null;
}

/**
 * Whether `point` is where a line ended before the stroke under way.
 * @param {Point} point
 */
export function wasTip(point) {
  return game.lines.some(
    (line) => distance(course.places[line[line.length - 1]], point) <= slack(),
  );
}

/** @type {(trail: Trail, ways: Way[]) => void} */
function take(trail, ways) {
  for (const way of ways) {
    trail.take(way);
    if (trail.hasArrived || trail.isCircle) break;
  }
  if (ways.length) game.tell("moved");
}

/**
 * Small hands tap their way along. A tap on the line goes back there, unless a way leads on to it.
 * @param {Point} point
 */
export function tap(point) {
  const [near, line] = [nearestTrail(point), lineAt(point)];
  const isInReach = course.isHopped || distance(near.tip, point) <= LONGEST_LEAP * course.room;
  const ways = isInReach ? leap(near, point) : [];
  const isAtTip = line?.steps === line?.trail.ways.length;
  const isEarlierLanding = course.isHopped && line;
  if (!isEarlierLanding && refuse(point)) return;
  if (line && !isAtTip && !near.waysOn.includes(ways[0])) {
    game.trail = line.trail;
    line.trail.cutTo(line.steps);
  } else if (line || ways.length) {
    game.trail = near;
    take(near, ways);
    finishIfNear(near, point);
  } else return;
  game.settle();
}

/** @type {(trail: Trail, point: Point) => void} */
function finishIfNear(trail, point) {
  const finish = course.places[trail.finish];
  if (distance(point, finish) < AT_THE_FINISH * course.room) take(trail, leap(trail, finish));
}

export class Stroke {
  /** @type {Trail | null} */
  trail = null;
  hasHeld = false;
  hasDrawn = false;
  strikes = 0;
  longest = 0;

  /** @param {Point} point */
  constructor(point) {
    this.finger = point;
    const line = lineAt(point);
    if (!line) return;
    line.trail.cutTo(line.steps);
    this.hold(line.trail);
  }

  /** @param {Trail} trail */
  hold(trail) {
    this.trail = game.trail = trail;
    this.hasHeld = true;
    this.longest = Math.max(this.longest, trail.ways.length);
    game.tell("moved");
  }

  /** @param {Point} point */
  moveTo(point) {
    const [from, near] = [this.finger, nearestTrail(point)];
    this.finger = point;
    if (this.trail) this.draw(this.trail, from);
    else if (this.strikes < MOST_STRIKES && distance(near.tip, point) <= slack()) this.hold(near);
  }

  /**
   * @param {Trail} trail
   * @param {Point} from
   */
  draw(trail, from) {
    // A finger may overshoot the end.
    if ((trail.hasArrived || trail.isCircle) && this.hasDrawn) return;
    const { ways, part, gap } = follow(trail, from, this.finger, slack());
    take(trail, ways);
    this.hasDrawn ||= ways.length > 0;
    ink.reach(gap <= slack() && part && trail.waysOn.includes(part.way) ? part : null);
    const gained = Math.max(0, trail.ways.length - this.longest);
    this.longest += gained;
    this.strikes = Math.max(0, this.strikes - FORGIVEN_PER_STEP * gained);
    if (gap > slack()) {
      refuse(this.finger);
      this.strikes++;
      this.trail = null;
    }
  }

  lift() {
    ink.reach(null);
    if (this.trail) finishIfNear(this.trail, this.finger);
    if (this.trail) refuse(this.finger);
    if (this.hasHeld) game.settle();
  }

  /** It was not meant: the line becomes what it was. */
  revert() {
    ink.reach(null);
    if (this.hasHeld) game.show(game.lines);
  }
}
