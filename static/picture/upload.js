// Sending a teacher's picture to be read, and again whenever she crops it.

import { fillIn, waitFor } from "../form/form.js";
import { parsePage } from "../form/live.js";
import { dataOf, find } from "../site/elements.js";
import { request, tellFailure } from "../site/requests.js";
import { edges, openCrop, showCrop, WHOLE, watchCrop } from "./crop.js";

/**
 * @typedef {object} Upload The server keeps no picture, so the page does.
 * @property {FormData} body
 * @property {ImageBitmap | null} bitmap Once the server has sent it back.
 */

const CROPPING_PAUSE_MS = 300; // an arrow key moves an edge in many small steps
const field = find("#mask", HTMLInputElement);
const file = find("#mask-file", HTMLInputElement);
const error = find("#mask-error", HTMLElement);
const uploadForm = find("#upload", HTMLFormElement);

/** @type {Map<string, {upload: Upload, box: number[]}>} What each mask was cut from, for Back. */
const sources = new Map();
/** @type {Upload | null} The picture in the crop panel. */
let current = null;
/** @type {string | null} */
let shownMask = field.value;
let latest = new AbortController();
/** @type {Promise<boolean> | null} While a picture is on its way: whether it arrives. */
let reading = null;

function supersede() {
  reading = null;
  latest.abort();
  latest = new AbortController();
  return latest.signal;
}

/**
 * @param {Upload | null} upload
 * @param {number[]} [box]
 */
function offer(upload, box = WHOLE) {
  current = upload;
  showCrop(upload?.bitmap ?? null, box);
}

/**
 * Have the cropped part of `upload` made into the mask, after `pause` ms.
 * @param {Upload} upload
 */
function read(upload, pause = 0) {
  const [signal, box] = [supersede(), edges()];
  const address = new URL(uploadForm.action);
  if (String(box) !== String(WHOLE)) address.searchParams.set("crop", box.join());

  async function work() {
    try {
      await new Promise((resume) => setTimeout(resume, pause));
      const mask = await maskFrom(address, { method: "POST", body: upload.body, signal });
      if (mask) {
        sources.set(mask, { upload, box });
        fillIn(field, mask);
      } else openCrop();
      return Boolean(mask);
    } catch (failure) {
      if (!signal.aborted) tellFailure(failure, () => begin(upload, box));
      return false;
    } finally {
      if (!signal.aborted) reading = null;
    }
  }
  reading = work();
}

/**
 * The server answers with this page, holding either the mask or an error, which is then shown.
 * @param {URL} address
 * @param {RequestInit} options
 */
async function maskFrom(address, options) {
  const response = await request(address, options);
  const page = parsePage(await response.text());
  options.signal?.throwIfAborted();
  if (response.status >= 500) throw new Error(response.statusText);
  error.textContent = find("#mask-error", HTMLElement, page).textContent;
  return response.redirected ? find("#mask", HTMLInputElement, page).value : null;
}

/**
 * Few browsers can show HEIC, so the server sends back the picture as it sees it.
 * @param {Upload} upload
 */
async function fetchBitmap(upload) {
  try {
    const response = await request(dataOf(file).preview, { method: "POST", body: upload.body });
    if (response.ok) upload.bitmap = await createImageBitmap(await response.blob());
    if (upload === current) offer(upload, edges());
  } catch (failure) {
    if (upload === current) tellFailure(failure, () => begin(upload, edges()));
  }
}

/**
 * @param {Upload} upload
 * @param {number[]} box
 */
function begin(upload, box) {
  offer(upload, box);
  read(upload);
  if (!upload.bitmap) fetchBitmap(upload);
}

/**
 * Make `mask` the form's, as a touched-up copy of the one that it has.
 * @param {string} mask
 */
export function retouch(mask) {
  const source = sources.get(field.value);
  if (source && !sources.has(mask)) sources.set(mask, source);
  fillIn(field, mask);
}

file.addEventListener("change", () => {
  const [picture] = file.files ?? [];
  if (!picture) return;
  const body = new FormData(uploadForm);
  file.value = ""; // so that the same file can be chosen again
  if (picture.size <= Number(file.dataset.most)) return begin({ body, bitmap: null }, WHOLE);
  error.textContent = dataOf(file).tooLarge;
});

watchCrop(() => current && read(current, CROPPING_PAUSE_MS));

waitFor(async () => (await reading) ?? true);

find("#mask-remove", HTMLElement).addEventListener("click", supersede);
document.addEventListener("returning", () => {
  supersede();
  shownMask = null;
});

// The crop panel shows what the form's mask was cut from, if this page still has that.
document.addEventListener("shown", () => {
  if (field.value === shownMask) return;
  shownMask = field.value;
  const source = sources.get(shownMask);
  if (!reading) offer(source?.upload ?? null, source?.box);
});
