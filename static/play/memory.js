// What a reload must not lose. It stays in this tab, so the next pupil on the tablet starts afresh.

import { dataOf, find } from "../site/elements.js";
import { tabStore } from "../site/storage.js";
import { clock } from "./clock.js";
import { game } from "./game.js";

const opened = location.pathname + location.search;
const { address } = dataOf(find("#panel", HTMLElement));

// The link that was opened may hold the answers in plain text. The page's own address never does.
history.replaceState(null, "", address);

export function remember() {
  const { lines, undos } = game;
  tabStore.write(`play ${address}`, { lines, undos, seconds: clock.seconds });
}

export function recall() {
  // Earlier versions stored lines alone, under the link as it was opened.
  const stored = tabStore.read(`play ${address}`) ?? tabStore.read(`play ${opened}`);
  const { lines = [], undos, seconds = 0 } = stored ?? {};
  clock.set(seconds);
  game.retrace(lines);
  game.undos = undos ?? game.undos;
}
