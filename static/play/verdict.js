// The finish. Whether a route is right is known only to the server, which is asked here.

import { dataOf, find, findAll } from "../site/elements.js";
import { course } from "./course.js";
import { game } from "./game.js";
import { ink } from "./ink.js";
import { crossOutButton, showCard } from "./panel.js";
import { DOUBLE_TAP_MS } from "./taps.js";
import { goTo, startWaiting, stopWaiting } from "./waiting.js";

const RETRIES = 5;
const RETRY_MS = 2000;
const PATIENCE_MS = 30_000; // a laptop that has gone to sleep never answers

const addresses = dataOf(find("#panel", HTMLElement));
const another = find("#another", HTMLElement);
let turn = 0; // an answer that comes after the next move is about a line that is gone

/** @param {URLSearchParams} body */
function post(body) {
  const signal = AbortSignal.timeout?.(PATIENCE_MS);
  return fetch(addresses.check, { method: "POST", body, signal }).catch(() => null);
}

/** @param {(slip: number | null) => void} use Is given how many places of the line are right. */
async function withFirstSlip(use) {
  const asked = turn;
  const body = new URLSearchParams({ trail: game.trail.places.join("-") });
  startWaiting("checking");
  let response = await post(body);
  for (let tries = 0; response?.status === 503 && tries < RETRIES && asked === turn; tries++) {
    startWaiting("retrying");
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
    response = await post(body);
  }
  const answer = response?.ok && (await response.json().catch(() => null));
  if (asked !== turn) return;
  stopWaiting();
  if (answer) use(answer.first_slip);
  else announce("offline");
}

/** @param {string} card */
export function announce(card) {
  showCard(card);
  find("#told", HTMLElement).textContent = find(`#${card} p`, HTMLElement).textContent;
}

function win() {
  game.isWon = true;
  announce("won");
  game.tell("won");
  // Later, so that a second press of Enter does not skip the celebration.
  setTimeout(() => game.isWon && another.focus({ preventScroll: true }), DOUBLE_TAP_MS);
}

function judge() {
  const { trail, trails, isWon } = game;
  if (isWon) announce("won");
  else if (!trails.every((each) => each.hasArrived)) {
    if (course.isJudged && !trail.waysOn.length) announce(trail.isCircle ? "circle" : "stuck");
  } else if (course.isJudged) withFirstSlip((slip) => (slip === null ? win() : announce("wrong")));
  else win();
}

/** @param {number | null} slip */
function goBack(slip) {
  if (slip === null) return;
  const wrong = game.trail.ways[slip - 1];
  game.change((trail) => trail.cutTo(slip - 1));
  ink.crossOut(wrong.answer?.at ?? course.places[wrong.to]);
  crossOutButton(wrong);
}

game.on("moved", () => turn++);
game.on("moved", stopWaiting);
game.on("settled", judge);

for (const button of findAll(".to-slip", HTMLElement)) {
  button.addEventListener("click", () => withFirstSlip(goBack));
}
document.getElementById("retry")?.addEventListener("click", judge);
another.addEventListener("click", () => goTo(addresses.following));
