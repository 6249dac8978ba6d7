// The line that has been drawn on one leg. It never crosses itself: to step on it is to go back.

import { course, waysFrom } from "./course.js";

export class Trail {
  /** `ink` is told of each way that is drawn or rubbed out. */
  constructor([start, finish], ink) {
    Object.assign(this, { finish, ink, places: [start], ways: [], positions: new Map([[start, 0]]) });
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

  get waysOn() {
    return waysFrom(this.head).filter((way) => !this.has(way.to));
  }

  has(place) {
    return this.positions.has(place);
  }

  /** The way back is always open, even against an arrow. */
  waysFrom(place) {
    const back = this.ways[this.positions.get(place) - 1]?.back;
    return back && course.isOneWay ? [back, ...waysFrom(place)] : waysFrom(place);
  }

  take(way) {
    if (this.has(way.to)) return this.backTo(way.to);
    this.places.push(way.to);
    this.positions.set(way.to, this.ways.push(way));
    this.ink.draw(way);
  }

  backTo(place) {
    while (this.head !== place) {
      this.positions.delete(this.places.pop());
      this.ink.rub(this.ways.pop());
    }
  }

  /** On along the corridor, until there is something to decide. */
  runOn() {
    while (!this.hasArrived && !course.asks[this.head] && this.waysOn.length === 1) {
      this.take(this.waysOn[0]);
    }
  }

  /** Become `places`, for as far as they can really be walked. */
  become(places) {
    let shared = 1;
    while (shared < places.length && places[shared] === this.places[shared]) shared++;
    this.backTo(this.places[shared - 1]);
    for (const place of places.slice(shared)) {
      const way = this.waysOn.find(({ to }) => to === place);
      if (!way) break;
      this.take(way);
    }
  }
}
