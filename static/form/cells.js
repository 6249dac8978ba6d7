// Which cell a click means.

import { request } from "../site/requests.js";

// Clicks on one maze share one request, so they take effect in the order they were made.
let known = {};

function centres(link) {
  if (known.link !== link) {
    const cells = request(link).then(async (response) => {
      if (!response.ok) throw new Error(response.statusText);
      return (await response.json()).cells;
    });
    cells.catch(() => (known = {}));
    known = { link, cells };
  }
  return known.cells;
}

/** The cell nearest to a click on `svg`, whose data is at `link`, in the format of its form field. */
export async function cellAt({ clientX, clientY }, svg, link) {
  // The SVG is drawn in the coordinates of the JSON's cells.
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  const cells = await centres(link);
  const away = cells.map(([cx, cy]) => Math.hypot(cx - x, cy - y));
  const cell = away.indexOf(away.reduce((a, b) => Math.min(a, b)));
  return cells.flat().every(Number.isInteger) ? cells[cell].join() : cell;
}
