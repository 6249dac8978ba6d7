// The line that tells the teacher what has happened.

export const status = document.getElementById("status");
export const messages = status.dataset;
let hiding;

export function say(message, ms = 4000) {
  clearTimeout(hiding);
  status.textContent = message;
  if (ms) hiding = setTimeout(() => (status.textContent = ""), ms);
}
