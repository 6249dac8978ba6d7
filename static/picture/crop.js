// Choosing a part of the uploaded picture: by dragging a box, or with a slider for each edge.

import { find, findAll } from "../site/elements.js";

export const WHOLE = [0, 0, 100, 100];
const LEAST = 5; // percent between opposite edges
const panel = find(".crop", HTMLDetailsElement);
const canvas = find("canvas", HTMLCanvasElement, panel);
const sliders = findAll("[type=range]", HTMLInputElement, panel);

/** @type {ImageBitmap | null} */
let picture = null;
/** @type {number[] | null} Where a drag began. */
let anchor = null;
let before = WHOLE; // the box to return to if the drag was only a click

/** Left, top, right and bottom, as the parameter `crop` takes them. */
export const edges = () => sliders.map((slider) => slider.valueAsNumber);

/**
 * Show `bitmap` with `box` on it, or put the panel away if there is none.
 * @param {ImageBitmap | null} bitmap
 * @param {number[]} box
 */
export function showCrop(bitmap, box) {
  picture = bitmap;
  panel.hidden = !bitmap;
  if (!anchor) setEdges(box);
}

export function openCrop() {
  panel.open = true;
}

/** @param {number[]} box */
function setEdges(box) {
  for (const [index, slider] of sliders.entries()) slider.valueAsNumber = box[index];
  draw();
}

function draw() {
  const pen = canvas.getContext("2d");
  if (!picture || !pen) return;
  const { width, height } = Object.assign(canvas, { width: picture.width, height: picture.height });
  const [left, top, right, bottom] = edges().map(
    (edge, index) => (edge / 100) * (index % 2 ? height : width),
  );
  const box = /** @type {const} */ ([left, top, right - left, bottom - top]);
  pen.drawImage(picture, 0, 0);
  pen.rect(0, 0, width, height);
  pen.rect(...box);
  pen.fillStyle = "#0009";
  pen.fill("evenodd");
  pen.strokeStyle = "#ff8a00";
  pen.lineWidth = Math.max(width, height) / 120;
  pen.strokeRect(...box);
}

/** @param {PointerEvent} event */
function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
}

/** @param {() => void} cropped Called whenever she has chosen another box. */
export function watchCrop(cropped) {
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    [anchor, before] = [pointOf(event), edges()];
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!anchor) return;
    const [[x, y], [u, v]] = [anchor, pointOf(event)];
    setEdges([Math.min(x, u), Math.min(y, v), Math.max(x, u), Math.max(y, v)]);
  });
  canvas.addEventListener("lostpointercapture", () => {
    anchor = null;
    const [left, top, right, bottom] = edges();
    if (Math.min(right - left, bottom - top) < LEAST) setEdges(before);
    else if (String(edges()) !== String(before)) cropped();
  });
  sliders.forEach((slider, index) => {
    slider.addEventListener("input", () => {
      const [own, opposite] = [edges()[index], edges()[(index + 2) % 4]];
      slider.valueAsNumber =
        index < 2 ? Math.min(own, opposite - LEAST) : Math.max(own, opposite + LEAST);
      draw();
    });
    slider.addEventListener("change", cropped);
  });
  find("button", HTMLElement, panel).addEventListener("click", () => {
    setEdges(WHOLE);
    cropped();
  });
}
