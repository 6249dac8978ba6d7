// The keyboard. Arrows take one step; digits number the ways on, however many a cell has.

import { findAll } from "../site/elements.js";
import { course } from "./course.js";
import { game } from "./game.js";
import { ink } from "./ink.js";
import { refuse } from "./refusal.js";
import { board, view } from "./view.js";
import { bearingOf, choices, choose } from "./ways.js";

/** @import { Trail } from "./trail.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: 0, ArrowRight: 0.25, ArrowDown: 0.5, ArrowLeft: 0.75 };
const ACROSS = 0.23; // in turns: a way that is further off does not go that way at all

/**
 * Each way gets an arrow of its own if it can, so that none hides behind another.
 * @param {string} key
 * @param {Trail} trail
 */
function wayOf(key, trail) {
  const pairs = Object.entries(ARROWS)
    .flatMap(([arrow, turn]) =>
      trail.waysFrom(trail.head).map((way) => {
        const off = Math.abs(bearingOf(way) - turn);
        return { arrow, way, off: Math.min(off, 1 - off) };
      }),
    )
    .filter(({ off }) => off < ACROSS)
    .sort((a, b) => a.off - b.off);
  /** @type {typeof pairs} */
  const matched = [];
  for (const pair of pairs) {
    if (!matched.some(({ arrow, way }) => arrow === pair.arrow || way === pair.way))
      matched.push(pair);
  }
  return [...matched, ...pairs].find(({ arrow }) => arrow === key)?.way;
}

/** @type {(key: string, trail: Trail) => void} */
function step(key, trail) {
  const way = wayOf(key, trail);
  const angle = 2 * Math.PI * ARROWS[key];
  const [x, y] = trail.tip;
  if (way) trail.take(way);
  else refuse([x + course.room * Math.sin(angle), y - course.room * Math.cos(angle)]);
}

/** @param {KeyboardEvent} event */
function actionOf({ key, target, repeat }) {
  // A key that is held down must not answer one question after another.
  if (repeat && (/^(\d|Enter)$/.test(key) || (key in ARROWS && course.asks[game.trail.head])))
    return () => {};
  if (key in ARROWS) return () => game.change((trail) => step(key, trail));
  if (/^[1-9]$/.test(key)) return () => choose(choices()[Number(key) - 1]);
  if (key === "Enter" && !(target instanceof HTMLButtonElement))
    return () => game.change((trail) => trail.runOn());
  if (key === "Backspace") return () => game.undo();
  if (key === "+" || key === "-")
    return () => view.zoomOn(game.trail.tip, key === "+" ? 1.5 : 1 / 1.5);
}

const tools = findAll(".tools button", HTMLElement);
let isInUse = false;

function showDigits() {
  const ways = isInUse && !game.isWon ? choices() : [];
  ink.number(ways.length > 1 ? ways.map((way) => course.places[way.to]) : []);
}

document.addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && actionOf(event);
  if (!action) return;
  event.preventDefault();
  isInUse = true;
  if (tools.some((tool) => tool === event.target)) board.focus();
  action();
});

// A tool that kept the focus would be pressed again by the Enter that is meant to run on.
for (const tool of tools) tool.addEventListener("click", ({ detail }) => detail && board.focus());

board.addEventListener("pointerdown", () => {
  isInUse = false;
  showDigits();
});

game.on("settled", showDigits);
