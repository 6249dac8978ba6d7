// One stroke of the pencil, from touching down to lifting off.

import { course } from "./course.js";
import { follow, leap } from "./follow.js";
import { game } from "./game.js";
import { clamp, distance, nearestOn } from "./geometry.js";
import { ink } from "./ink.js";
import { view } from "./view.js";

const FINGER_PX = 20;
const LEAP_ROOMS = 5;
// A stroke that keeps running through walls is a scribble, and draws no more. Progress forgives.
const MOST_STRIKES = 3;
const FORGIVEN_PER_STEP = 0.15;

/** How far the finger may stray from the line before the line stays behind. */
const slack = () => course.room * clamp(FINGER_PX / view.roomPx, 0.85, 1.6);
const least = (items, measure) => items.reduce((a, b) => (measure(b) < measure(a) ? b : a));
const nearestTrail = (point) => least(game.trails, (trail) => distance(trail.tip, point));

/** Going back begins from the last place at or before `point`. */
function placeOnLine(point) {
  const drawn = game.trails.flatMap((trail) => trail.ways.map((way) => ({ trail, way })));
  if (!drawn.length) return null;
  const { trail, way } = least(drawn, (each) => nearestOn(each.way.line, point).gap);
  const { gap, along } = nearestOn(way.line, point);
  return gap < 0.4 * course.room ? { trail, place: along > way.length / 2 ? way.to : way.from } : null;
}

export class Stroke {
  constructor(point) {
    Object.assign(this, { finger: point, strikes: 0, before: game.snapshot() });
    const [trail, touched] = [nearestTrail(point), placeOnLine(point)];
    const isAtTip = distance(trail.tip, point) <= slack();
    if (isAtTip) this.hold(trail);
    else if (touched) {
      touched.trail.backTo(touched.place);
      this.hold(touched.trail);
    }
  }

  hold(trail) {
    this.trail = game.trail = trail;
    this.longest = Math.max(this.longest ?? 0, trail.ways.length);
    game.tell("moved");
  }

  moveTo(point) {
    const [from, near] = [this.finger, nearestTrail(point)];
    this.finger = point;
    if (this.trail) this.draw(from, point);
    else if (this.strikes < MOST_STRIKES && distance(near.tip, point) <= slack()) this.hold(near);
  }

  draw(from, to) {
    const { trail } = this;
    if (trail.hasArrived && this.hasDrawn) return; // a finger may overshoot
    const { ways, part, gap } = follow(trail, from, to, slack());
    this.take(trail, ways);
    ink.reach(gap <= slack() && part && !trail.has(part.way.to) && !trail.hasArrived ? part : null);
    const gained = Math.max(0, trail.ways.length - this.longest);
    this.longest += gained;
    this.strikes = Math.max(0, this.strikes - FORGIVEN_PER_STEP * gained);
    if (gap > slack()) {
      this.strikes++;
      this.trail = null;
    }
  }

  take(trail, ways) {
    for (const way of ways) {
      trail.take(way);
      this.hasDrawn = true;
      if (trail.hasArrived) break;
    }
    if (ways.length) game.tell("moved");
  }

  /** Small hands tap their way along. */
  tap() {
    const trail = this.trail ?? nearestTrail(this.finger);
    if (distance(trail.tip, this.finger) > LEAP_ROOMS * course.room) return;
    game.trail = trail;
    this.take(trail, leap(trail, this.finger));
  }

  lift() {
    ink.reach(null);
    game.settle();
  }

  /** It was the first finger of a pinch. */
  cancel() {
    ink.reach(null);
    game.trails.forEach((trail, leg) => trail.become(this.before[leg]));
    game.tell("moved");
  }
}
