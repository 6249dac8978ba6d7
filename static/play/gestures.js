// What pointers that move are doing: one draws, one pans, or two pinch.

import { game } from "./game.js";
import { between, distance } from "./geometry.js";
import { Stroke, wasTip } from "./stroke.js";
import { view } from "./view.js";

/** @import { Contact } from "./pointer.js" */

export class Drawing {
  /** @param {Contact} contact */
  constructor(contact) {
    this.contacts = [contact];
    this.stroke = new Stroke(view.pointAt(contact.landing));
  }

  /** @param {Contact} contact */
  move(contact) {
    this.stroke.moveTo(view.pointAt(contact.pixel));
  }

  /**
   * Whether this may be a palm that slides, and `contact` the finger or pen that draws.
   * @param {Contact} contact
   */
  yieldsTo(contact) {
    if (contact.type === "pen") return true;
    if (!this.stroke.hasHeld) return contact.isOnLine;
    return !game.hasOnlyGrown && wasTip(view.pointAt(contact.landing));
  }

  lift() {
    this.stroke.lift();
  }

  /** Keeps what a finger added, and gives back what a palm rubbed out. */
  interrupt() {
    if (game.hasOnlyGrown) this.stroke.lift();
    else this.stroke.revert();
  }
}

export class Viewing {
  /** @param {Contact[]} contacts One pans, and two zoom as well. */
  constructor(contacts) {
    this.contacts = contacts;
  }

  move() {
    const [a, b = a] = this.contacts;
    const factor = distance(a.pixel, b.pixel) / distance(a.followed, b.followed) || 1;
    view.drag(between(a.followed, b.followed, 0.5), between(a.pixel, b.pixel, 0.5), factor);
    for (const contact of this.contacts) contact.followed = contact.pixel;
  }

  /** @param {Contact} contact */
  yieldsTo(contact) {
    return contact.isOnLine && this.contacts.length === 1;
  }

  lift() {}

  interrupt() {}
}
