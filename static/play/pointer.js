// Fingers, pens and mice: one draws or pans, two pinch.

import { game } from "./game.js";
import { between, distance } from "./geometry.js";
import { Stroke } from "./stroke.js";
import { board, view } from "./view.js";

const TAP_PX = 8;
const TOO_FINE_PX = 14; // for a finger, whose tap then zooms in
const PINCH_MS = 300; // a second finger that comes later is a resting hand

const pointers = new Map();
let gesture = null;

const pixelOf = (event) => [event.clientX, event.clientY];

function drawing(down, stroke) {
  let isTap = true;
  return {
    since: down.timeStamp,
    cancel: () => stroke.cancel(),
    move(event) {
      if (event.pointerId !== down.pointerId) return;
      isTap &&= distance(pixelOf(down), pixelOf(event)) < TAP_PX;
      const samples = event.getCoalescedEvents?.() ?? [];
      for (const each of samples.length ? samples : [event]) stroke.moveTo(view.pointAt(pixelOf(each)));
    },
    end(event) {
      if (event.pointerId !== down.pointerId) return;
      gesture = null;
      if (isTap && down.pointerType === "touch" && view.roomPx < TOO_FINE_PX) {
        stroke.cancel();
        return view.zoomOn(stroke.finger);
      }
      if (isTap && event.type === "pointerup") stroke.tap();
      stroke.lift();
    },
  };
}

function panning(down, stroke) {
  let isTap = pointers.size === 1;
  return {
    move(event) {
      const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
      const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
      isTap &&= distance(pixelOf(down), to) < TAP_PX;
      if (!other) return view.drag(from, to);
      const factor = distance(to, other) / (distance(from, other) || 1);
      view.drag(between(from, other, 0.5), between(to, other, 0.5), factor);
    },
    end() {
      if (pointers.size) return;
      gesture = null;
      if (isTap) stroke?.tap();
      if (isTap && stroke?.hasDrawn) stroke.lift();
    },
  };
}

board.addEventListener("pointerdown", (down) => {
  if (down.button) return;
  board.setPointerCapture(down.pointerId);
  pointers.set(down.pointerId, pixelOf(down));
  if (!gesture || down.pointerType === "pen") {
    const stroke = game.isWon ? null : new Stroke(view.pointAt(pixelOf(down)));
    gesture = stroke && (stroke.trail || !view.isZoomed) ? drawing(down, stroke) : panning(down, stroke);
  } else if (!gesture.cancel || down.timeStamp - gesture.since < PINCH_MS) {
    gesture.cancel?.();
    gesture = panning(down);
  }
});

board.addEventListener("pointermove", (event) => {
  if (!pointers.has(event.pointerId)) return;
  gesture?.move(event);
  pointers.set(event.pointerId, pixelOf(event));
});

for (const name of ["pointerup", "pointercancel"]) {
  board.addEventListener(name, (event) => pointers.delete(event.pointerId) && gesture?.end(event));
}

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
