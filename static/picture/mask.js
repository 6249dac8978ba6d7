// A teacher's own picture: touching up its cells.

import { find } from "../site/elements.js";
import { retouch } from "./upload.js";

/** @typedef {{width: number, height: number, bytes: Uint8Array}} Mask */

const CELL_PX = 12;
/** @type {Mask} */
const NO_MASK = { width: 0, height: 0, bytes: new Uint8Array() };
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const field = find("#mask", HTMLInputElement);
const canvas = find("#mask-canvas", HTMLCanvasElement);
const invertButton = find("#mask-invert", HTMLButtonElement);

let mask = NO_MASK;
let cursor = [0, 0];
/** @type {boolean | null} What a drag paints with. */
let ink = null;

/**
 * The format is that of mazesheets/core/masks/packing.py.
 * @param {string} text
 */
function unpack(text) {
  const [, width, height, data] = text.match(/^(\d+)x(\d+)\.([\w-]+)$/) ?? [];
  if (!data || data.length % 4 === 1 || +width > 100 || +height > 100) return NO_MASK;
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) =>
    c.charCodeAt(0),
  );
  return { width: +width, height: +height, bytes };
}

/** @param {Mask} mask */
function pack({ width, height, bytes }) {
  const data = btoa(String.fromCharCode(...bytes));
  return `${width}x${height}.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** @param {number[]} cell */
const bit = ([x, y]) => [(y * mask.width + x) >> 3, 128 >> ((y * mask.width + x) & 7)];
/** @param {number[]} cell */
const within = ([x, y]) => [
  Math.min(Math.max(x, 0), mask.width - 1),
  Math.min(Math.max(y, 0), mask.height - 1),
];

/** @param {number[]} cell */
function isFilled(cell) {
  const [byte, value] = bit(cell);
  return (mask.bytes[byte] & value) > 0;
}

/**
 * @param {number[]} cell
 * @param {boolean} filled
 */
function set(cell, filled) {
  const [byte, value] = bit(cell);
  mask.bytes[byte] = filled ? mask.bytes[byte] | value : mask.bytes[byte] & ~value;
}

/** @param {boolean} filled */
function paint(filled) {
  set(cursor, filled);
  draw();
}

function draw() {
  const pen = canvas.getContext("2d");
  if (!pen) return;
  canvas.width = mask.width * CELL_PX;
  canvas.height = mask.height * CELL_PX;
  pen.scale(CELL_PX, CELL_PX);
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      pen.fillStyle = isFilled([x, y]) ? "#17645c" : "#fff";
      pen.fillRect(x + 0.04, y + 0.04, 0.92, 0.92);
    }
  }
  if (!canvas.matches(":focus-visible")) return;
  pen.strokeStyle = "#ff8a00";
  pen.lineWidth = 0.3;
  pen.strokeRect(cursor[0], cursor[1], 1, 1);
}

function refresh() {
  if (ink !== null) return; // the drag goes on, and is sent when it ends
  mask = unpack(field.value);
  if (mask !== NO_MASK) cursor = within(cursor);
  draw();
}

/** @param {PointerEvent} event */
function pointAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  cursor = within(
    [((clientX - left) / width) * mask.width, ((clientY - top) / height) * mask.height].map(
      Math.floor,
    ),
  );
}

/**
 * A fast drag reports only a few points, so the cells between them are painted too.
 * @param {PointerEvent} event
 */
function dragTo(event) {
  if (ink === null) return;
  const from = cursor;
  pointAt(event);
  const [across, down] = [cursor[0] - from[0], cursor[1] - from[1]];
  // Half steps in each direction by turns, since cells that meet at a corner are not joined.
  const steps = 2 * Math.max(Math.abs(across), Math.abs(down));
  /** @type {(start: number, way: number, step: number) => number} */
  const along = (start, way, step) => start + Math.round((way * step) / steps);
  for (let step = 1; step <= steps; step++) {
    for (const lag of [1, 0])
      set([along(from[0], across, step), along(from[1], down, step - lag)], ink);
  }
  draw();
}

document.addEventListener("shown", refresh);
for (const change of ["focus", "blur"]) canvas.addEventListener(change, draw);

canvas.addEventListener("pointerdown", (event) => {
  if (mask === NO_MASK) return;
  canvas.setPointerCapture(event.pointerId);
  pointAt(event);
  ink = !isFilled(cursor);
  paint(ink);
});
canvas.addEventListener("pointermove", dragTo);
canvas.addEventListener("lostpointercapture", () => {
  ink = null;
  retouch(pack(mask));
});
canvas.addEventListener("keydown", (event) => {
  const step = ARROWS[event.key];
  if (mask === NO_MASK || !(step || event.key === " ")) return;
  event.preventDefault();
  if (step) {
    cursor = within([cursor[0] + step[0], cursor[1] + step[1]]);
    return draw();
  }
  paint(!isFilled(cursor));
  retouch(pack(mask));
});
invertButton.addEventListener("click", (event) => {
  event.preventDefault();
  retouch(invertButton.value);
});
refresh();
