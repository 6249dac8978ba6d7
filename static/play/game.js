// What the pupil has done so far. Fingers and keys change it; the rest of the page listens.

import { course } from "./course.js";
import { ink } from "./ink.js";
import { Trail } from "./trail.js";

const events = new EventTarget();
const trails = course.legs.map((leg) => new Trail(leg, ink));
const snapshot = () => trails.map((trail) => [...trail.places]);
const history = [snapshot()];

export const game = {
  trails,
  trail: trails[0], // the one in hand
  isWon: false,
  snapshot,

  /** "moved" comes with every step, "settled" when the pencil is lifted, and "won" at the end. */
  on: (name, listener) => events.addEventListener(name, listener),
  tell: (name) => events.dispatchEvent(new Event(name)),

  get canUndo() {
    return history.length > 1;
  },

  /** End a stroke, which Undo will take back as a whole. */
  settle() {
    const now = snapshot();
    if (JSON.stringify(now) !== JSON.stringify(history[history.length - 1])) history.push(now);
    if (this.trail.hasArrived) this.trail = trails.find((trail) => !trail.hasArrived) ?? this.trail;
    this.tell("moved");
    this.tell("settled");
  },

  /** A whole stroke at once. */
  change(move) {
    if (this.isWon) return;
    move(this.trail);
    this.settle();
  },

  become(lines) {
    this.isWon = false;
    trails.forEach((trail, leg) => trail.become(lines[leg] ?? []));
    this.trail = trails.find((trail) => !trail.hasArrived) ?? trails[0];
    this.settle();
  },

  undo() {
    if (this.canUndo) history.pop();
    this.become(history[history.length - 1]);
  },
};
