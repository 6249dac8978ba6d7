// Having the server read the box, or a file.

import { dataOf, find } from "../site/elements.js";
import { request } from "../site/requests.js";

const { reader } = dataOf(find("#questions-editor", HTMLElement));

/**
 * Throws if the server gave no verdict on the questions, so that asking again may help.
 * @param {Record<string, string | File | undefined>} fields
 * @param {AbortSignal} signal
 * @returns {Promise<import("./draft.js").Reading>}
 */
export async function readingOf(fields, signal) {
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) if (value) body.set(name, value);
  const response = await request(reader, { method: "POST", body, signal });
  if (response.status === 503) throw new Error(response.statusText);
  const { detail, ...reading } = await response.json();
  return response.ok ? reading : { ...reading, fault: detail[0].msg ?? detail };
}
