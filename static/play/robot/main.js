// The page of a puzzle that is solved with a program. The robot runs it, and that is the verdict.

import "../full-screen.js";
import "./controls.js";
import { dataOf, find, findAll } from "../../site/elements.js";
import { cheer } from "../cheer.js";
import { clock } from "../clock.js";
import { goTo } from "../waiting.js";
import { showBeat, showProgram } from "./boxes.js";
import { course, given } from "./console.js";
import { showRing, showRun } from "./mat.js";
import { beatsOf, START } from "./running.js";
import { work } from "./work.js";

const BEAT_MS = 500;
const another = find("#another", HTMLElement);
let timer = 0;

/**
 * @param {string} id
 * @param {number} [box] The one that the card's sentence names.
 */
function showCard(id, box = 0) {
  for (const card of findAll(".card", HTMLElement)) card.classList.toggle("shown", card.id === id);
  for (const number of findAll(".card .step", HTMLElement)) number.textContent = `${box + 1}`;
  const { textContent } = find(`#${id} p`, HTMLElement);
  find("#told", HTMLElement).textContent = id === "instructions" ? "" : textContent;
}

function reset() {
  clearInterval(timer);
  showProgram();
  showBeat();
  showRun([START]);
  showRing(work.draft.choice);
  showCard("instructions");
  clock.run(work.undos.length > 0);
}

/** @param {number} place Where the robot stopped. */
function judge(place) {
  if (place !== (course.finish ?? work.draft.choice)) return showCard("wrong");
  showCard("won");
  clock.run(false);
  cheer();
  another.focus({ preventScroll: true });
}

function run() {
  reset();
  if (given.task === "follow" && work.draft.choice === null) return showCard("unchosen");
  const [beats, poses] = [beatsOf(work.draft.blocks), [START]];
  timer = setInterval(() => {
    const { value: beat, done } = beats.next();
    showBeat(beat);
    if (done || beat.fault) clearInterval(timer);
    if (done) judge(poses[poses.length - 1].place);
    else if (beat.fault) showCard(beat.fault, beat.box);
    else {
      poses.push(beat.pose);
      showRun(poses);
    }
  }, BEAT_MS);
}

work.onChange = reset;
reset();
find("#go", HTMLElement).addEventListener("click", run);
another.addEventListener("click", () => goTo(dataOf(find("#panel", HTMLElement)).following));
addEventListener("pagehide", () => work.remember());
