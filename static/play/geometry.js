// Points, and lines through them.

/** @typedef {number[]} Point x and y */

/** @type {(a: Point, b: Point) => number} */
export const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);

/** @type {(a: Point, b: Point, share: number) => Point} */
export const between = (a, b, share) => a.map((at, axis) => at + (b[axis] - at) * share);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/**
 * The dot product of the steps from `a` to `b` and from `c` to `d`.
 * @type {(a: Point, b: Point, c: Point, d: Point) => number}
 */
export const dot = (a, b, c, d) => (b[0] - a[0]) * (d[0] - c[0]) + (b[1] - a[1]) * (d[1] - c[1]);

/**
 * In turns, clockwise from straight up.
 * @type {(a: Point, b: Point) => number}
 */
export const bearing = ([ax, ay], [bx, by]) =>
  (Math.atan2(bx - ax, ay - by) / (2 * Math.PI) + 1) % 1;

/** @param {Point[]} line */
export function lengthOf(line) {
  return line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);
}

/**
 * How far `point` is from `line`, and how far along the line it comes closest.
 * @param {Point[]} line
 * @param {Point} point
 */
export function nearestOn(line, point) {
  let nearest = { gap: distance(line[0], point), along: 0 };
  let passed = 0;
  for (let i = 1; i < line.length; i++) {
    const [a, b] = [line[i - 1], line[i]];
    const length = distance(a, b);
    const share = length && clamp(dot(a, point, a, b) / length ** 2, 0, 1);
    const gap = distance(between(a, b, share), point);
    if (gap < nearest.gap) nearest = { gap, along: passed + share * length };
    passed += length;
  }
  return nearest;
}
