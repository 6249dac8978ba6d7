// Fingers, pens and mice. Any touch may be a palm, so none counts until it moves or taps.

import { game } from "./game.js";
import { distance, dot } from "./geometry.js";
import { Drawing, Viewing } from "./gestures.js";
import { lineAt, tap } from "./stroke.js";
import { DOUBLE_TAP_MS } from "./taps.js";
import { board, view } from "./view.js";

/** @import { Point } from "./geometry.js" */

/**
 * A pointer that is down. Its points are in the window's pixels.
 * @typedef {object} Contact
 * @property {string} type
 * @property {Point} landing
 * @property {Point} pixel
 * @property {Point} followed How far the view has moved with it.
 * @property {number} since When it landed or, once it has, when it began to move.
 * @property {boolean} isOnLine Where it landed.
 * @property {boolean} hasMoved
 * @property {boolean} mayTap
 */

const TAP_PX = 8;
const TOO_FINE_PX = 14; // for a finger, whose tap then zooms in
const RESTING_MS = 1000; // a touch that stays still for longer is no tap
const TOGETHER_MS = 300; // the two fingers of a pinch

/** @type {Map<number, Contact>} */
const contacts = new Map();
/** @type {Drawing | Viewing | null} */
let gesture = null;
let lastTap = { pixel: [0, 0], time: -Infinity };

/** @param {MouseEvent} event */
const pixelOf = (event) => [event.clientX, event.clientY];

/**
 * Two that go opposite ways, or that are both away from the line. A palm follows its finger.
 * @param {Contact} contact
 * @param {Contact} other
 */
function isPinch(contact, other) {
  if (contact === other || contact.type !== "touch" || other.type !== "touch") return false;
  const isPanning = gesture instanceof Viewing && gesture.contacts.includes(other);
  const isTogether = isPanning || contact.since - other.since < TOGETHER_MS;
  const isOpposed =
    other.hasMoved && dot(contact.landing, contact.pixel, other.landing, other.pixel) < 0;
  return isTogether && (isOpposed || !(contact.isOnLine || other.isOnLine));
}

/** @param {Contact} contact It has just begun to move. */
function begin(contact) {
  if (gesture?.contacts.includes(contact)) return;
  const partner = [...contacts.values()].find((other) => isPinch(contact, other));
  if (partner && (!gesture || gesture.contacts.includes(partner))) {
    if (gesture instanceof Drawing) gesture.stroke.revert();
    partner.mayTap = false;
    gesture = new Viewing([contact, partner]);
  } else if (!gesture || gesture.yieldsTo(contact)) {
    const wasDrawing = gesture instanceof Drawing;
    gesture?.interrupt();
    const draws = !game.isWon && (contact.isOnLine || wasDrawing || !view.isZoomed);
    gesture = draws ? new Drawing(contact) : new Viewing([contact]);
  }
}

/** @type {(contact: Contact, time: number) => void} */
function tapOnce({ type, since, landing }, time) {
  const isResting = type === "touch" && time - since > RESTING_MS;
  const isSecond =
    since - lastTap.time < DOUBLE_TAP_MS &&
    distance(landing, lastTap.pixel) < Math.max(TAP_PX, view.roomPx / 2);
  if (isResting || isSecond || game.isWon) return;
  lastTap = { pixel: landing, time };
  if (type === "touch" && view.roomPx < TOO_FINE_PX) view.zoomOn(view.pointAt(landing));
  else tap(view.pointAt(landing));
}

board.addEventListener("pointerdown", (event) => {
  if (event.button) return;
  board.setPointerCapture(event.pointerId);
  for (const earlier of contacts.values()) earlier.mayTap = false;
  const pixel = pixelOf(event);
  contacts.set(event.pointerId, {
    type: event.pointerType,
    landing: pixel,
    pixel,
    followed: pixel,
    since: event.timeStamp,
    isOnLine: Boolean(lineAt(view.pointAt(pixel))),
    hasMoved: false,
    mayTap: !(gesture instanceof Drawing && gesture.stroke.hasHeld),
  });
});

board.addEventListener("pointermove", (event) => {
  const contact = contacts.get(event.pointerId);
  if (!contact) return;
  const samples = event.getCoalescedEvents?.() ?? [];
  for (const sample of samples.length ? samples : [event]) {
    contact.pixel = pixelOf(sample);
    if (!contact.hasMoved && distance(contact.landing, contact.pixel) >= TAP_PX) {
      Object.assign(contact, { hasMoved: true, mayTap: false, since: event.timeStamp });
      begin(contact);
    }
    if (gesture?.contacts.includes(contact)) gesture.move(contact);
  }
});

/** @param {PointerEvent} event */
function end(event) {
  const [contact, isLifted] = [contacts.get(event.pointerId), event.type === "pointerup"];
  if (!contact) return;
  contacts.delete(event.pointerId);
  if (gesture?.contacts.includes(contact)) {
    if (isLifted) gesture.lift();
    else gesture.interrupt();
    const others = gesture.contacts.filter((each) => each !== contact);
    gesture = others.length ? new Viewing(others) : null;
    // What lay on the screen all the while is a hand.
    for (const other of contacts.values()) other.mayTap = false;
  } else if (isLifted && contact.mayTap) tapOnce(contact, event.timeStamp);
}

board.addEventListener("pointerup", end);
board.addEventListener("pointercancel", end);

// Else Chromium takes a quick stroke for a fling, and spends the next tap on stopping it.
board.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
board.addEventListener("contextmenu", (event) => event.preventDefault()); // a finger that rests

board.addEventListener(
  "wheel",
  (wheel) => {
    if (!document.body.matches(".large")) return; // a page around the frame may scroll
    wheel.preventDefault();
    view.drag(pixelOf(wheel), pixelOf(wheel), 2 ** (-wheel.deltaY / (wheel.deltaMode ? 12 : 400)));
  },
  { passive: false },
);
