// The play page, put together. Nothing in this folder knows one kind of puzzle from another.

import "./full-screen.js";
import "./keys.js";
import "./pointer.js";
import "./verdict.js";
import { find } from "../site/elements.js";
import { cheer } from "./cheer.js";
import { clock } from "./clock.js";
import { game } from "./game.js";
import { ink } from "./ink.js";
import { recall, remember } from "./memory.js";
import { view } from "./view.js";

const ZOOM_STEP = 1.6;

/** @type {(selector: string, action: () => void) => void} */
const onClick = (selector, action) => find(selector, HTMLElement).addEventListener("click", action);

function showState() {
  const hasBegun = game.trails.some((trail) => trail.ways.length);
  ink.restAt(game.trail.tip);
  document.body.classList.toggle("waiting", !game.trail.ways.length);
  document.body.classList.toggle("won", game.isWon);
  clock.run(hasBegun && !game.isWon);
}

game.on("moved", showState);
game.on("won", showState);
game.on("won", cheer);
game.on("settled", () => view.keepInSight(game.trail.tip));

onClick("#undo", () => game.undo());
onClick("#again", () => {
  clock.set(0);
  game.erase();
});
onClick("#zoom-in", () => view.zoomOn(game.trail.tip, ZOOM_STEP));
onClick("#zoom-out", () => view.zoomOn(game.trail.tip, 1 / ZOOM_STEP));

recall();
game.on("settled", remember);
addEventListener("pagehide", remember);
