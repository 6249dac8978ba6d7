// The finish. Whether a route is right is known only to the server, which is asked here.

import { course } from "./course.js";
import { game } from "./game.js";
import { ink } from "./ink.js";
import { showCard } from "./panel.js";
import { choices } from "./ways.js";

const panel = document.getElementById("panel");
let turn = 0; // an answer that comes after the next move is about a line that is gone

/** This page's address, with `changes` from playing/link.py. */
function changed(changes) {
  const address = new URL(location.href);
  for (const [name, value] of Object.entries(JSON.parse(changes))) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  return address;
}

async function withFirstSlip(use) {
  const [asked, address] = [turn, changed(panel.dataset.toAlone)];
  address.pathname += "/check";
  const body = new URLSearchParams({ trail: game.trail.places.join("-") });
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  const answer = response?.ok && (await response.json());
  if (asked !== turn) return;
  if (answer) use(answer.first_slip);
  else announce("offline");
}

function announce(card) {
  showCard(card);
  document.getElementById("told").textContent = document.querySelector(`#${card} p`).textContent;
}

function win() {
  game.isWon = true;
  announce("won");
  document.getElementById("another").focus({ preventScroll: true });
  game.tell("won");
}

function judge() {
  if (game.isWon) return;
  if (!game.trails.every((trail) => trail.hasArrived)) {
    if (course.isJudged && !choices().length) announce("stuck");
  } else if (course.isJudged) withFirstSlip((slip) => (slip === null ? win() : announce("wrong")));
  else win();
}

function goBack(slip) {
  if (slip === null) return;
  const wrong = game.trail.places[slip];
  game.change((trail) => trail.backTo(trail.places[slip - 1]));
  ink.crossOut(wrong);
}

game.on("moved", () => turn++);
game.on("settled", judge);

for (const button of panel.querySelectorAll(".to-slip")) {
  button.addEventListener("click", () => withFirstSlip(goBack));
}
document.getElementById("retry")?.addEventListener("click", judge);
document.getElementById("another").addEventListener("click", () => {
  location.assign(changed(panel.dataset.toFollowing));
});
