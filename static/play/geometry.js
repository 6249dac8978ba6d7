// Points are [x, y], and a line is a list of them.

export const distance = ([ax, ay], [bx, by]) => Math.hypot(bx - ax, by - ay);
export const between = ([ax, ay], [bx, by], share) => [ax + (bx - ax) * share, ay + (by - ay) * share];
export const clamp = (value, least, most) => Math.max(least, Math.min(value, most));

/** In turns, clockwise from straight up. */
export const bearing = ([ax, ay], [bx, by]) => (Math.atan2(bx - ax, ay - by) / (2 * Math.PI) + 1) % 1;

export function lengthOf(line) {
  return line.slice(1).reduce((sum, point, i) => sum + distance(line[i], point), 0);
}

/** How far `point` is from `line`, and how far along the line it comes closest. */
export function nearestOn(line, point) {
  let nearest = { gap: distance(line[0], point), along: 0 };
  let passed = 0;
  for (let i = 1; i < line.length; i++) {
    const [a, b] = [line[i - 1], line[i]];
    const length = distance(a, b);
    const dot = (point[0] - a[0]) * (b[0] - a[0]) + (point[1] - a[1]) * (b[1] - a[1]);
    const share = length && clamp(dot / length ** 2, 0, 1);
    const gap = distance(between(a, b, share), point);
    if (gap < nearest.gap) nearest = { gap, along: passed + share * length };
    passed += length;
  }
  return nearest;
}
