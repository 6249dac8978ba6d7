// Drawing on the puzzle. Each move has elements of its own, so it costs the same in any maze.

import { course } from "./course.js";

const IN_A_CORNER = "translate(-30 -30) scale(0.6)";

const hasWords = document.body.matches(".worded");
const layer = document.getElementById("ink");
const drawn = new Map();

function add(parent, name, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(layer.namespaceURI, name));
  return set(element, attributes);
}

function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const tiles = add(layer, "g", { class: "tiles" });
const lines = add(layer, "g", { class: "lines", "stroke-width": course.line });
const nib = add(lines, "polyline");
const marks = add(layer, "g", { class: "marks", "stroke-width": course.room / 12 });
const tip = add(marks, "circle", { class: "tip", r: Math.max(course.line * 0.8, course.room / 4) });
const slip = add(marks, "path", { class: "slip" });
const digits = add(layer, "g", { class: "digits" });

function colourIn(place) {
  const outline = course.outlines[course.tiles[place]];
  const transform = `translate(${course.places[place]})`;
  return outline && add(tiles, "polygon", { points: outline.join(" "), transform });
}

/** As far as `length`, and with a gap where it runs under a bridge. */
function dashes(way, length) {
  const gap = way.covered && way.covered + course.line;
  const open = (way.length - gap) / 2;
  const pattern = length > open + gap ? [open, gap, length - open - gap] : [Math.min(length, open)];
  return { points: way.line.join(" "), "stroke-dasharray": [...pattern, 2 * way.length].join(" ") };
}

for (const [start] of course.legs) colourIn(start);

export const ink = {
  draw(way) {
    drawn.set(way, [add(lines, "polyline", dashes(way, way.length)), colourIn(way.to)]);
    slip.removeAttribute("d");
  },

  rub(way) {
    for (const element of drawn.get(way)) element?.remove();
    drawn.delete(way);
  },

  /** The part of a way that the finger has gone, before it counts. */
  reach(part) {
    set(nib, part ? dashes(part.way, part.along) : { points: "" });
  },

  restAt([cx, cy]) {
    set(tip, { cx, cy });
  },

  crossOut(place) {
    const [[x, y], r] = [course.places[place], course.room / 4];
    set(slip, { d: `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}` });
  },

  number(points) {
    digits.replaceChildren();
    points.forEach((point, index) => {
      // Fonts are distorted at a size of less than one unit.
      const transform = `translate(${point}) scale(${course.room / 100}) ${hasWords ? IN_A_CORNER : ""}`;
      add(digits, "text", { transform }).textContent = index + 1;
    });
  },
};
