// The time from the first move to the finish.

const face = document.getElementById("clock");
let ticking;

export const clock = {
  seconds: 0,

  run(isRunning) {
    if (!face) return;
    if (!isRunning) ticking = clearInterval(ticking);
    else ticking ??= setInterval(() => this.set(this.seconds + 1), 1000);
  },

  set(seconds) {
    this.seconds = seconds;
    if (face) face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  },
};
