// What the pupil has done so far. Fingers and keys change it; the rest of the page listens.

import { course } from "./course.js";
import { sharedLength, Trail } from "./trail.js";

/** @typedef {number[][]} Lines The places of each leg. */
/** @typedef {[number, number[]][]} Undo For each leg: how many places stay, and what follows them. */
/** @typedef {"moved" | "settled" | "won"} News After each step, each stroke, and the last. */

const events = new EventTarget();
const trails = course.legs.map((leg) => new Trail(leg));
const snapshot = () => trails.map((trail) => [...trail.places]);

export const game = {
  trails,
  trail: trails[0], // the one in hand
  isWon: false,
  lines: snapshot(), // as the last stroke left them
  /** @type {Undo[]} */
  undos: [],

  /** @type {(name: News, listener: () => void) => void} */
  on: (name, listener) => events.addEventListener(name, listener),

  /** @param {News} name */
  tell: (name) => events.dispatchEvent(new Event(name)),

  /** Whether the stroke under way has added to the lines, and taken nothing from them. */
  get hasOnlyGrown() {
    const growth = trails.map(({ places }, leg) => {
      const before = this.lines[leg];
      return sharedLength(before, places) < before.length ? -1 : places.length - before.length;
    });
    return Math.min(...growth) >= 0 && Math.max(...growth) > 0;
  },

  /** End a stroke, which Undo will take back as a whole. */
  settle() {
    const now = snapshot();
    if (JSON.stringify(now) !== JSON.stringify(this.lines)) {
      this.undos.push(
        this.lines.map((before, leg) => {
          const shared = sharedLength(before, now[leg]);
          return [shared, before.slice(shared)];
        }),
      );
    }
    this.show(now);
  },

  /**
   * A whole stroke at once.
   * @param {(trail: Trail) => void} move
   */
  change(move) {
    if (this.isWon) return;
    move(this.trail);
    this.settle();
  },

  /**
   * Put these lines on the board, as no stroke of the pupil's.
   * @param {Lines} lines
   */
  show(lines) {
    for (const [leg, trail] of trails.entries()) trail.become(lines[leg] ?? []);
    this.lines = snapshot();
    const unfinished = trails.find((trail) => !trail.hasArrived);
    if (unfinished) this.isWon = false;
    if (unfinished && this.trail.hasArrived) this.trail = unfinished;
    this.tell("moved");
    this.tell("settled");
  },

  erase() {
    for (const trail of trails) trail.cutTo(0);
    this.trail = trails[0];
    this.settle();
  },

  undo() {
    const undo = this.undos.pop();
    if (!undo) return;
    const lines = undo.map(([shared, rest], leg) => [...this.lines[leg].slice(0, shared), ...rest]);
    this.trail = trails.find((trail, leg) => lines[leg].at(-1) !== trail.head) ?? this.trail;
    this.isWon = false;
    this.show(lines);
  },

  /**
   * Draw `lines` as if each step were a stroke.
   * @param {Lines} lines
   */
  retrace(lines) {
    this.show(lines);
    this.undos = this.lines.flatMap((line, drawn) =>
      line
        .slice(1)
        .map((_, step) =>
          this.lines.map((each, leg) => [leg === drawn ? step + 1 : each.length, []]),
        ),
    );
  },
};
