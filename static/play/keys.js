// The keyboard. Arrows take one step; digits number the ways on, however many a cell has.

import { course } from "./course.js";
import { game } from "./game.js";
import { bearing } from "./geometry.js";
import { ink } from "./ink.js";
import { board, view } from "./view.js";
import { choices, choose } from "./ways.js";

const ARROWS = { ArrowUp: 0, ArrowRight: 0.25, ArrowDown: 0.5, ArrowLeft: 0.75 };
const ACROSS = 0.23; // in turns: a way that is further off does not go that way at all

/** Each way gets an arrow of its own if it can, so that none hides behind another. */
function wayOf(key, trail) {
  const pairs = Object.entries(ARROWS)
    .flatMap(([arrow, turn]) =>
      trail.waysFrom(trail.head).map((way) => {
        const off = Math.abs(bearing(trail.tip, course.places[way.to]) - turn);
        return { arrow, way, off: Math.min(off, 1 - off) };
      }),
    )
    .filter(({ off }) => off < ACROSS)
    .sort((a, b) => a.off - b.off);
  const matched = [];
  for (const pair of pairs) {
    if (!matched.some(({ arrow, way }) => arrow === pair.arrow || way === pair.way)) matched.push(pair);
  }
  return [...matched, ...pairs].find(({ arrow }) => arrow === key)?.way;
}

function step(key, trail) {
  const way = wayOf(key, trail);
  if (way) trail.take(way);
}

function actionOf({ key, target }) {
  if (key in ARROWS) return () => game.change((trail) => step(key, trail));
  if (/^[1-9]$/.test(key)) return () => choose(choices()[key - 1]);
  if (key === "Enter" && !target.closest("button")) return () => game.change((trail) => trail.runOn());
  if (key === "Backspace") return () => game.undo();
  if (key === "+" || key === "-") return () => view.zoomOn(game.trail.tip, key === "+" ? 1.5 : 1 / 1.5);
}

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
  action();
});

board.addEventListener("pointerdown", () => {
  isInUse = false;
  showDigits();
});

game.on("settled", showDigits);
