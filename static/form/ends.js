// Moving the start or the finish to the cell that is clicked.

import { findAll } from "../site/elements.js";
import { request, tellFailure } from "../site/requests.js";
import { field, fillIn, preview } from "./form.js";

/** @type {{link: string, cells: Promise<number[][]>} | null} */
let known = null;

/**
 * Clicks on one maze share one request, so they take effect in the order they were made.
 * @param {string} link The maze's JSON.
 */
function centres(link) {
  if (known?.link !== link) {
    const cells = request(link).then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      return (await response.json()).cells;
    });
    cells.catch(() => {
      known = null;
    });
    known = { link, cells };
  }
  return known.cells;
}

/**
 * The cell nearest to `point`, as its form field takes it.
 * @param {DOMPoint} point
 * @param {number[][]} cells
 */
function nearest({ x, y }, cells) {
  const away = cells.map(([cx, cy]) => Math.hypot(cx - x, cy - y));
  const cell = away.indexOf(away.reduce((a, b) => Math.min(a, b)));
  return cells.flat().every(Number.isInteger) ? cells[cell].join() : String(cell);
}

/**
 * @param {string} end
 * @param {DOMPoint} point In the coordinates of the JSON's cells.
 * @param {string} link
 */
async function move(end, point, link) {
  try {
    const cell = nearest(point, await centres(link));
    if (link === preview.dataset.json) fillIn(field(end), cell); // else it is another maze now
  } catch (error) {
    tellFailure(error, () => move(end, point, link));
  }
}

preview.addEventListener("click", ({ target, clientX, clientY }) => {
  const [end] = findAll("#mover:not([hidden]) :checked", HTMLInputElement);
  const link = preview.dataset.json;
  if (!end || !link || !(target instanceof Element)) return;
  // A poster's maze is drawn on one tile, and shown again on the others.
  const again = target.closest('svg:has([href="#tiled-0"])');
  const svg = again ?? preview.querySelector("#tiled-0") ?? preview.querySelector("svg");
  if (!(svg instanceof SVGGraphicsElement && svg.contains(target))) return;
  const point = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  move(end.value, point, link);
});
