// The puzzle as the server describes it (layout/course.py), with the ways out of each place.

import { lengthOf } from "./geometry.js";

export const course = JSON.parse(document.getElementById("course").textContent);

const ways = course.places.map(() => []);

for (const [tail, head, bends = [], covered = 0] of course.moves) {
  const line = [course.places[tail], ...bends, course.places[head]];
  const there = { from: tail, to: head, line, length: lengthOf(line), covered };
  const back = { ...there, from: head, to: tail, line: [...line].reverse(), back: there };
  there.back = back;
  ways[tail].push(there);
  if (!course.isOneWay) ways[head].push(back);
}

export const waysFrom = (place) => ways[place];
