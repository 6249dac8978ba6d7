// What the server says of the puzzle: its squares, its language, and the program's boxes.

import { find } from "../../site/elements.js";

/** @typedef {[steps: (string | null)[], times: number | null][]} Blocks Null is an empty box. */

/** @type {(id: string) => any} */
const data = (id) => JSON.parse(find(`#${id}`, HTMLScriptElement).text);

/** @type {{places: number[][], moves: number[][], start: number, finish: number | null}} */
export const course = data("course");

/**
 * @type {{task: "write" | "follow" | "debug", steps: Record<string, string>, heading: number,
 *   blocks: Blocks, choices: number[]}}
 */
export const given = data("console");
