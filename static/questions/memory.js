// A draft lives in its entry of the tab's history. Until a link holds it, it waits in the tab's
// store instead, so that Back still leads to the questions as they were.

import { tabStore } from "../site/storage.js";

/** @typedef {import("./draft.js").Draft} Draft */

const PREFIX = "questions ";
let waitingAt = "";

/** @param {Draft} draft */
export function keepUnsent(draft) {
  tabStore.remove(waitingAt);
  waitingAt = PREFIX + location.href;
  tabStore.write(waitingAt, draft);
}

/** @param {Draft} draft */
export function keepSent(draft) {
  tabStore.remove(waitingAt);
  waitingAt = "";
  history.replaceState({ ...history.state, questions: draft }, "");
}

/**
 * What was kept for this address, if anything.
 * @returns {{unsent: Draft | null, sent: Draft | undefined}}
 */
export function kept() {
  const keys = tabStore.keys();
  waitingAt = keys.find((key) => key === PREFIX + location.href) ?? keys.find(ledHere) ?? "";
  return { unsent: tabStore.read(waitingAt), sent: structuredClone(history.state?.questions) };
}

/**
 * An address from before editions, with typed rows, is redirected to one with packed rows.
 * @param {string} key
 */
function ledHere(key) {
  if (!key.startsWith(`${PREFIX}${location.origin}${location.pathname}?`)) return false;
  const [old, now] = [key.slice(PREFIX.length), location.href].map((a) => new URL(a).searchParams);
  const isRedirected = old.has("rows") && !old.has("edition") && now.get("edition") === "1";
  return isRedirected && old.get("seed") === now.get("seed");
}
