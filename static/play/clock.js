// The time from the first move to the finish.

const face = document.getElementById("clock");
let ticking = 0;

export const clock = {
  seconds: 0,

  /** @param {boolean} isRunning */
  run(isRunning) {
    if (!face) return;
    if (isRunning) ticking ||= setInterval(() => this.set(this.seconds + 1), 1000);
    else {
      clearInterval(ticking);
      ticking = 0;
    }
  },

  /** @param {number} seconds */
  set(seconds) {
    this.seconds = seconds;
    if (face)
      face.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  },
};
