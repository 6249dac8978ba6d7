// What a reload must not lose. It stays in this tab, so the next pupil on the tablet starts afresh.

import { tabStore } from "../site/storage.js";
import { clock } from "./clock.js";
import { game } from "./game.js";

const key = `play ${location.pathname}${location.search}`;

export function remember() {
  tabStore.write(key, { lines: game.lines, undos: game.undos, seconds: clock.seconds });
}

export function recall() {
  const { lines = [], undos, seconds = 0 } = tabStore.read(key) ?? {};
  clock.set(seconds);
  game.retrace(lines);
  game.undos = undos ?? game.undos;
}
