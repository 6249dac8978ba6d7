// The celebration: confetti unless motion is unwelcome, and a chime if the teacher asked for one.

import { find } from "../site/elements.js";

const PIECES = 48;
const NOTES_HZ = [523, 659, 784, 1047];

export function cheer() {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) throwConfetti();
  if ("sound" in document.body.dataset) chime();
}

function throwConfetti() {
  for (let n = 0; n < PIECES; n++) {
    const piece = find("#confetti", HTMLElement).appendChild(document.createElement("i"));
    const [x, rise, spin] = [Math.random() * 90 - 45, 45 + Math.random() * 45, Math.random() * 4];
    piece.style.background = `hsl(${(n * 47) % 360} 85% 58%)`;
    const flight = [
      { transform: "none", easing: "ease-out" },
      { transform: `translate(${x * 0.7}vw, ${-rise}vh) rotate(${spin}turn)`, easing: "ease-in" },
      { transform: `translate(${x}vw, 5vh) rotate(${2 * spin}turn)` },
    ];
    piece.animate(flight, 1700 + Math.random() * 900).onfinish = () => piece.remove();
  }
}

function chime() {
  const audio = new AudioContext();
  NOTES_HZ.forEach((frequency, n) => {
    const start = audio.currentTime + n * 0.12;
    const [note, loudness] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    loudness.gain.setValueAtTime(0.2, start);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.6);
    note.connect(loudness).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.6);
  });
}
