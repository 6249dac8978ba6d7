// Which part of the puzzle is in sight, and how large.

import { find, findAll } from "../site/elements.js";
import { course } from "./course.js";
import { clamp } from "./geometry.js";

/** @import { Point } from "./geometry.js" */

const LARGEST_ROOM_PX = 96;
const EASY_ROOM_PX = 36; // for a finger
const EDGE_PX = 10;
const MARGIN_ROOMS = 2.5; // kept in sight around the pencil

export const board = find("#board", HTMLElement);
const layers = findAll("svg", SVGSVGElement, board);
const { x: left, y: top, width, height } = layers[0].viewBox.baseVal;

let centre = [left + width / 2, top + height / 2];
let zoom = 1;
let box = new DOMRect();
let wholeScale = 0;

const scale = () => wholeScale * zoom;
const halfSight = () => [box.width / scale() / 2, box.height / scale() / 2];
const mostZoom = () => Math.max(1, LARGEST_ROOM_PX / (course.room * wholeScale));

function show() {
  zoom = clamp(zoom, 1, mostZoom());
  const [dx, dy] = halfSight();
  /** @type {(at: number, first: number, size: number, half: number) => number} */
  const within = (at, first, size, half) =>
    2 * half >= size ? first + size / 2 : clamp(at, first + half, first + size - half);
  centre = [within(centre[0], left, width, dx), within(centre[1], top, height, dy)];
  const sight = [centre[0] - dx, centre[1] - dy, 2 * dx, 2 * dy].join(" ");
  for (const layer of layers) layer.setAttribute("viewBox", sight);
  document.body.classList.toggle("large", zoom > 1 || course.room * wholeScale < EASY_ROOM_PX);
}

function measure() {
  box = board.getBoundingClientRect();
  wholeScale = Math.min((box.width - EDGE_PX) / width, (box.height - EDGE_PX) / height);
  if (wholeScale > 0) show(); // a frame that is still hidden has no size
}

measure();
new ResizeObserver(measure).observe(board);

export const view = {
  get isZoomed() {
    return zoom > 1;
  },

  get roomPx() {
    return course.room * scale();
  },

  /**
   * From the window's pixels to the course's units.
   * @param {Point} pixel
   */
  pointAt([x, y]) {
    const [dx, dy] = halfSight();
    return [centre[0] - dx + (x - box.left) / scale(), centre[1] - dy + (y - box.top) / scale()];
  },

  /**
   * Zoom by `factor`, and bring what is under the pixel `from` to `to`.
   * @param {Point} from
   * @param {Point} to
   */
  drag(from, to, factor = 1) {
    const held = this.pointAt(from);
    zoom = clamp(zoom * factor, 1, mostZoom());
    const now = this.pointAt(to);
    centre = centre.map((at, axis) => at + held[axis] - now[axis]);
    show();
  },

  /**
   * @param {Point} point
   * @param {number} [factor] By default, enough for a finger.
   */
  zoomOn(point, factor) {
    centre = point;
    zoom *= factor ?? EASY_ROOM_PX / this.roomPx;
    show();
  },

  /** @param {Point} point */
  keepInSight(point) {
    const reach = halfSight().map((half) => Math.max(half - MARGIN_ROOMS * course.room, half / 2));
    /** @param {number} axis */
    const isOut = (axis) => Math.abs(point[axis] - centre[axis]) > reach[axis];
    if (!this.isZoomed || ![0, 1].some(isOut)) return;
    centre = centre.map((at, axis) => (isOut(axis) ? point[axis] : at));
    show();
  },
};
