// Asking the server, and telling the teacher how it is going.

import { Cancelled, followed } from "./progress.js";
import { messages, offerRetry, say, status, withdrawRetry } from "./status.js";

const RETRIES = 5;
const SLOW_MS = 400;

/**
 * What to tell the teacher of a request that threw `error`.
 * @param {unknown} error
 */
export const whyNot = (error) => (error instanceof Cancelled ? error.message : messages.offline);

/**
 * Tell of a request that threw `error` and, unless she cancelled it, offer to `retry`.
 * @param {unknown} error
 * @param {() => void} retry
 */
export function tellFailure(error, retry) {
  if (error instanceof Cancelled) say(error.message);
  else offerRetry(messages.offline, retry);
}

/**
 * `fetch` that retries while the server is busy, and shows its progress if it takes long.
 * @param {string | URL} address
 * @param {RequestInit} [options]
 */
export async function request(address, options = {}) {
  withdrawRetry();
  const slow = setTimeout(() => say(messages.working, 0), SLOW_MS);
  try {
    return await followed((more) => patiently(address, { ...options, ...more }), options.signal);
  } finally {
    clearTimeout(slow);
    if (status.textContent === messages.working) say("");
  }
}

/**
 * @param {string | URL} address
 * @param {RequestInit} options
 */
async function patiently(address, options) {
  for (let tries = 0; ; tries++) {
    const response = await fetch(address, options);
    if (response.status !== 503 || tries === RETRIES) return response;
    const seconds = Number(response.headers.get("Retry-After")) || 1;
    await new Promise((resume) => setTimeout(resume, seconds * 1000));
  }
}

/**
 * Save the file that the server answers with, or show why there is none.
 * @param {string | URL} address
 * @param {RequestInit} [options]
 */
export async function download(address, options) {
  try {
    const response = await request(address, options);
    if (!response.ok) {
      const { detail } = await response.json();
      if (response.status === 503) return offerRetry(detail, () => download(address, options));
      return say(detail[0].msg ?? detail, 12000);
    }
    await save(response);
  } catch (error) {
    tellFailure(error, () => download(address, options));
  }
}

/** @param {Response} response */
export async function save(response) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  const disposition = response.headers.get("Content-Disposition") ?? "";
  link.download = decodeURIComponent(disposition.split("''")[1]);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
