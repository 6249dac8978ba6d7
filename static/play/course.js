// The puzzle as the server describes it (puzzles/course.py), with the ways out of each place.

import { find } from "../site/elements.js";
import { lengthOf } from "./geometry.js";

/** @import { Point } from "./geometry.js" */
/** @typedef {{text: string, at?: Point}} Answer */

/**
 * A move in one direction.
 * @typedef {object} Way
 * @property {number} from
 * @property {number} to
 * @property {Point[]} line
 * @property {number} length
 * @property {number} covered
 * @property {Answer} [answer] What taking it says to the question at `from`.
 */

/**
 * @type {{
 *   places: Point[], moves: [number, number, Point[]?, number?][], legs: number[][],
 *   room: number, line: number, isOneWay: boolean, isHopped: boolean, isJudged: boolean,
 *   reasons: string[], bars: Record<number, [number, Point | null][]>,
 *   labels: Record<number, string>,
 *   asks: Record<number, {text: string, answers: Record<number, Answer>}>,
 *   outlines: Point[][], tiles: Record<number, number>,
 * }}
 */
export const course = JSON.parse(find("#course", HTMLScriptElement).text);

/** @type {Way[][]} */
const ways = course.places.map(() => []);

/** @param {Way} way */
function add(way) {
  ways[way.from].push({ ...way, answer: course.asks[way.from]?.answers[way.to] });
}

/** @type {(way: Way) => Way} */
export const reversed = ({ from, to, line, length, covered }) => {
  return { from: to, to: from, line: [...line].reverse(), length, covered };
};

for (const [from, to, bends = [], covered = 0] of course.moves) {
  const line = [course.places[from], ...bends, course.places[to]];
  const way = { from, to, line, length: lengthOf(line), covered };
  add(way);
  if (!course.isOneWay) add(reversed(way));
}

/** @param {number} place */
export const waysFrom = (place) => ways[place];
