// Asking the server, and telling the teacher how it is going.

const status = document.getElementById("status");
const RETRIES = 5;
const SLOW_MS = 400;
let hiding;

export const messages = status.dataset;

export function say(message, ms = 4000) {
  clearTimeout(hiding);
  status.textContent = message;
  if (ms) hiding = setTimeout(() => (status.textContent = ""), ms);
}

/** `fetch` that retries while the server is busy, and shows a notice if it takes long. */
export async function request(address, options = {}) {
  const slow = setTimeout(() => say(messages.working, 0), SLOW_MS);
  try {
    for (let tries = 0; ; tries++) {
      const response = await fetch(address, options);
      if (response.status !== 503 || tries === RETRIES) return response;
      const seconds = Number(response.headers.get("Retry-After")) || 1;
      await new Promise((resume) => setTimeout(resume, seconds * 1000));
    }
  } finally {
    clearTimeout(slow);
    if (status.textContent === messages.working) say("");
  }
}

/** Save the file that the server answers with, or show why there is none. */
export async function download(address, options) {
  try {
    const response = await request(address, options);
    if (!response.ok) {
      const { detail } = await response.json();
      return say(detail[0].msg ?? detail, 12000);
    }
    await save(response);
  } catch {
    say(messages.offline);
  }
}

export async function save(response) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob());
  link.download = decodeURIComponent(response.headers.get("Content-Disposition").split("''")[1]);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}
