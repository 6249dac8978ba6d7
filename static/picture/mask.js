// A teacher's own picture: touching up its cells.

import { update } from "../form/form.js";
import "./upload.js";

const CELL_PX = 12;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [field, canvas] = ["mask", "mask-canvas"].map((id) => document.getElementById(id));

let mask = null;
let cursor = [0, 0];
let ink = null; // what a drag paints with

/** The format is that of mazesheets/core/masks/packing.py. */
function unpack(text) {
  const [, width, height, data] = text.match(/^(\d+)x(\d+)\.([\w-]+)$/) ?? [];
  if (!data || data.length % 4 === 1 || width > 100 || height > 100) return null;
  const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  return { width: +width, height: +height, bytes };
}

function pack({ width, height, bytes }) {
  const data = btoa(String.fromCharCode(...bytes));
  return `${width}x${height}.${data.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

const bit = ([x, y]) => [(y * mask.width + x) >> 3, 128 >> ((y * mask.width + x) & 7)];
const within = ([x, y]) => [Math.min(Math.max(x, 0), mask.width - 1), Math.min(Math.max(y, 0), mask.height - 1)];

function isFilled(cell) {
  const [byte, value] = bit(cell);
  return (mask.bytes[byte] & value) > 0;
}

function set(cell, filled) {
  const [byte, value] = bit(cell);
  mask.bytes[byte] = filled ? mask.bytes[byte] | value : mask.bytes[byte] & ~value;
}

function paint(filled) {
  set(cursor, filled);
  draw();
}

function draw() {
  if (!mask) return;
  canvas.width = mask.width * CELL_PX;
  canvas.height = mask.height * CELL_PX;
  const pen = canvas.getContext("2d");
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
  pen.strokeRect(...cursor, 1, 1);
}

function refresh() {
  if (ink !== null) return; // the drag goes on, and is sent when it ends
  mask = unpack(field.value);
  if (mask) cursor = within(cursor);
  draw();
}

function send(value) {
  field.value = value;
  update();
}

function pointAt({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  cursor = within([((clientX - left) / width) * mask.width, ((clientY - top) / height) * mask.height].map(Math.floor));
}

/** A fast drag reports only a few points, so the cells between them are painted too. */
function dragTo(event) {
  const from = cursor;
  pointAt(event);
  const [across, down] = [cursor[0] - from[0], cursor[1] - from[1]];
  // Half steps in each direction by turns, since cells that meet at a corner are not joined.
  const steps = 2 * Math.max(Math.abs(across), Math.abs(down));
  const along = (start, way, step) => start + Math.round((way * step) / steps);
  for (let step = 1; step <= steps; step++) {
    for (const lag of [1, 0]) set([along(from[0], across, step), along(from[1], down, step - lag)], ink);
  }
  draw();
}

if (field) {
  document.addEventListener("shown", refresh);
  for (const change of ["focus", "blur"]) canvas.addEventListener(change, draw);

  canvas.addEventListener("pointerdown", (event) => {
    if (!mask) return;
    canvas.setPointerCapture(event.pointerId);
    pointAt(event);
    paint((ink = !isFilled(cursor)));
  });
  canvas.addEventListener("pointermove", (event) => ink !== null && dragTo(event));
  canvas.addEventListener("lostpointercapture", () => {
    ink = null;
    send(pack(mask));
  });
  canvas.addEventListener("keydown", (event) => {
    const step = ARROWS[event.key];
    if (!mask || !(step || event.key === " ")) return;
    event.preventDefault();
    if (step) {
      cursor = within([cursor[0] + step[0], cursor[1] + step[1]]);
      return draw();
    }
    paint(!isFilled(cursor));
    send(pack(mask));
  });
  refresh();
}
