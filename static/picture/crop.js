// Choosing a part of the uploaded picture: by dragging a box, or with a slider for each edge.

const WHOLE = [0, 0, 100, 100];
const LEAST = 5; // percent between opposite edges
const panel = document.querySelector(".crop");
const canvas = panel?.querySelector("canvas");
const sliders = [...(panel?.querySelectorAll("[type=range]") ?? [])];

let picture = null;
let anchor = null; // where a drag began
let before = WHOLE; // the box to return to if the drag was only a click

/** Left, top, right and bottom, as the parameter `crop` takes them. */
export const edges = () => sliders.map((slider) => slider.valueAsNumber);

/** Start again with this ImageBitmap, or put the panel away if there is none. */
export function offerCrop(bitmap) {
  picture = bitmap;
  panel.hidden = !bitmap;
  setEdges(WHOLE);
}

export const openCrop = () => (panel.open = true);

function setEdges(box) {
  sliders.forEach((slider, index) => (slider.value = box[index]));
  draw();
}

function draw() {
  if (!picture) return;
  const { width, height } = Object.assign(canvas, { width: picture.width, height: picture.height });
  const [left, top, right, bottom] = edges().map((edge, index) => (edge / 100) * (index % 2 ? height : width));
  const box = [left, top, right - left, bottom - top];
  const pen = canvas.getContext("2d");
  pen.drawImage(picture, 0, 0);
  pen.rect(0, 0, width, height);
  pen.rect(...box);
  pen.fillStyle = "#0009";
  pen.fill("evenodd");
  pen.strokeStyle = "#ff8a00";
  pen.lineWidth = Math.max(width, height) / 120;
  pen.strokeRect(...box);
}

function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return [((clientX - left) / width) * 100, ((clientY - top) / height) * 100];
}

/** Call `cropped` whenever she has chosen another box. */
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
      slider.value = index < 2 ? Math.min(own, opposite - LEAST) : Math.max(own, opposite + LEAST);
      draw();
    });
    slider.addEventListener("change", cropped);
  });
  panel.querySelector("button").addEventListener("click", () => {
    setEdges(WHOLE);
    cropped();
  });
}
