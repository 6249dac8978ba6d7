// The floor on the screen: the robot, its track, and the ring on a chosen square.

import { find, findAll } from "../../site/elements.js";
import { course } from "./console.js";

/** @import { Pose } from "./running.js" */

const figure = find("#board > svg", SVGSVGElement);
const parts = findAll(".robot", SVGElement, figure);
const [startX, startY] = course.places[course.start];

/** @type {(tag: string, id: string) => SVGElement} */
function layer(tag, id) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.id = id;
  return figure.appendChild(element);
}

const track = layer("polyline", "track");
const ring = layer("circle", "ring");
const robot = layer("g", "robot");
robot.append(...parts);
robot.style.transformOrigin = `${startX}px ${startY}px`;

/** @param {Pose[]} poses All that the robot has had, from the start. */
export function showRun(poses) {
  const { place, turns } = poses[poses.length - 1];
  const [x, y] = course.places[place];
  robot.classList.toggle("driving", poses.length > 1);
  robot.style.transform = `translate(${x - startX}px, ${y - startY}px) rotate(${turns * 90}deg)`;
  robot.dataset.place = `${place}`;
  track.setAttribute("points", poses.map((pose) => course.places[pose.place]).join(" "));
}

/** @param {number | null} place */
export function showRing(place) {
  const [cx, cy] = course.places[place ?? course.start];
  const circle = { cx, cy, r: place === null ? 0 : 0.46 };
  for (const [name, value] of Object.entries(circle)) ring.setAttribute(name, `${value}`);
}

/**
 * The place under the pointer, or -1.
 * @param {MouseEvent} event
 */
export function placeAt({ clientX, clientY }) {
  const at = new DOMPoint(clientX, clientY).matrixTransform(figure.getScreenCTM()?.inverse());
  return course.places.findIndex(
    ([x, y]) => Math.abs(at.x - x) <= 0.5 && Math.abs(at.y - y) <= 0.5,
  );
}
