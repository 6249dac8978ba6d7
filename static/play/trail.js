// The line that has been drawn on one leg.
// A step to a place that it has passed rubs out what lies between, unless the step is an answer.
// Then it is drawn like any other, and the line ends there, in a circle.

import { course, reversed, waysFrom } from "./course.js";
import { distance } from "./geometry.js";
import { ink } from "./ink.js";

/** @import { Way } from "./course.js" */

export class Trail {
  /** @type {Way[]} */
  ways = [];

  /** @param {number[]} leg */
  constructor([start, finish]) {
    this.finish = finish;
    this.places = [start];
    /** After how many steps each place was first reached. */
    this.steps = new Map([[start, 0]]);
  }

  get head() {
    return this.places[this.ways.length];
  }

  get tip() {
    return course.places[this.head];
  }

  get hasArrived() {
    return this.head === this.finish;
  }

  get isCircle() {
    return this.steps.get(this.head) !== this.ways.length;
  }

  get waysOn() {
    const hasEnded = this.hasArrived || this.isCircle;
    return hasEnded ? [] : waysFrom(this.head).filter((way) => this.leadsOn(way));
  }

  /** @param {Way} way */
  leadsOn(way) {
    return Boolean(way.answer) || !this.steps.has(way.to);
  }

  /**
   * The moves from `place`, and the way back, which is open even against an arrow.
   * A move to the same spot takes its place, as when a corridor is walked again with a key.
   * A hop has no way back, which would lie along other hops.
   * @param {number} place
   * @returns {Way[]}
   */
  waysFrom(place) {
    const isHead = place === this.head;
    const entry = isHead ? this.ways.at(-1) : this.ways[(this.steps.get(place) ?? 0) - 1];
    const ways = isHead && this.isCircle ? [] : waysFrom(place);
    if (!entry || course.isHopped) return ways;
    if (ways.some(({ to }) => !distance(course.places[to], entry.line[0]))) return ways;
    return [reversed(entry), ...ways];
  }

  /** @param {Way} way */
  take(way) {
    if (!this.leadsOn(way)) return this.backTo(way.to);
    this.places.push(way.to);
    this.ways.push(way);
    if (!this.steps.has(way.to)) this.steps.set(way.to, this.ways.length);
    ink.draw(way);
  }

  /** @param {number} place */
  backTo(place) {
    this.cutTo(this.steps.get(place) ?? this.ways.length);
  }

  /** @param {number} steps */
  cutTo(steps) {
    for (const way of this.ways.splice(steps)) {
      if ((this.steps.get(way.to) ?? 0) > steps) this.steps.delete(way.to);
      ink.rub(way);
    }
    this.places.length = this.ways.length + 1;
  }

  /** On along the corridor, until there is something to decide. */
  runOn() {
    while (!course.asks[this.head] && this.waysOn.length === 1) this.take(this.waysOn[0]);
  }

  /**
   * Become `places`, for as far as they can really be walked.
   * @param {number[]} places
   */
  become(places) {
    const shared = Math.max(1, sharedLength(places, this.places));
    this.cutTo(shared - 1);
    for (const place of places.slice(shared)) {
      const way = this.waysOn.find(({ to }) => to === place);
      if (!way) break;
      this.take(way);
    }
  }
}

/**
 * How many places two lines begin with in common.
 * @param {number[]} one
 * @param {number[]} other
 */
export function sharedLength(one, other) {
  const parting = one.findIndex((place, i) => place !== other[i]);
  return parting < 0 ? one.length : parting;
}
