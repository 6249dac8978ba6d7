// What a reload must not lose. It stays in this tab, so the next pupil on the tablet starts afresh.
// A sandboxed frame has no storage, and playing goes on without.

const key = `play ${location.pathname}${location.search}`;

export function remember(state) {
  try {
    sessionStorage.setItem(key, JSON.stringify(state));
  } catch {}
}

export function recalled() {
  try {
    return JSON.parse(sessionStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}
