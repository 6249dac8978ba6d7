// Drawing on the puzzle. Each move has elements of its own, so it costs the same in any maze.

import { find } from "../site/elements.js";
import { course } from "./course.js";

/** @import { Way } from "./course.js" */
/** @import { Part } from "./follow.js" */
/** @import { Point } from "./geometry.js" */
/** @typedef {Record<string, string | number>} Attributes */

const IN_A_CORNER = "translate(-30 -30) scale(0.6)";

const hasWords = document.body.matches(".worded");
const layer = find("#ink", SVGElement);
/** @type {Map<Way, (Element | undefined)[]>} */
const drawn = new Map();

/** @type {(parent: Element, name: string, attributes?: Attributes) => Element} */
function add(parent, name, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(layer.namespaceURI, name));
  return set(element, attributes);
}

/** @type {(element: Element, attributes: Attributes) => Element} */
function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

const tiles = add(layer, "g", { class: "tiles" });
const lines = add(layer, "g", { class: "lines", "stroke-width": course.line });
const nib = add(lines, "polyline");
const marks = add(layer, "g", { class: "marks", "stroke-width": course.room / 12 });
const tip = add(marks, "circle", { class: "tip", r: Math.max(course.line * 0.8, course.room / 4) });
const slip = add(marks, "path", { class: "slip" });
const digits = add(layer, "g", { class: "digits" });

/** @param {number} place */
function colourIn(place) {
  const outline = course.outlines[course.tiles[place]];
  const transform = `translate(${course.places[place]})`;
  return outline && add(tiles, "polygon", { points: outline.join(" "), transform });
}

/**
 * As far as `length`, and with a gap where it runs under a bridge.
 * @param {Way} way
 * @param {number} length
 */
function dashes(way, length) {
  const gap = way.covered && way.covered + course.line;
  const open = (way.length - gap) / 2;
  const pattern = length > open + gap ? [open, gap, length - open - gap] : [Math.min(length, open)];
  return { points: way.line.join(" "), "stroke-dasharray": [...pattern, 2 * way.length].join(" ") };
}

for (const [start] of course.legs) colourIn(start);

export const ink = {
  /** @param {Way} way */
  draw(way) {
    drawn.set(way, [add(lines, "polyline", dashes(way, way.length)), colourIn(way.to)]);
    slip.removeAttribute("d");
  },

  /** @param {Way} way */
  rub(way) {
    for (const element of drawn.get(way) ?? []) element?.remove();
    drawn.delete(way);
  },

  /** @param {Part | null} part How far the finger has gone along a way, before it counts. */
  reach(part) {
    set(nib, part ? dashes(part.way, part.along) : { points: "" });
  },

  /** @param {Point} point */
  restAt([cx, cy]) {
    set(tip, { cx, cy });
  },

  /** @param {Point} point */
  crossOut([x, y]) {
    const r = course.room / 5;
    set(slip, { d: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}` });
  },

  /** @param {Point[]} points */
  number(points) {
    digits.replaceChildren();
    points.forEach((point, index) => {
      // Fonts are distorted at a size of less than one unit.
      const transform = `translate(${point}) scale(${course.room / 100}) ${hasWords ? IN_A_CORNER : ""}`;
      add(digits, "text", { transform }).textContent = `${index + 1}`;
    });
  },
};
