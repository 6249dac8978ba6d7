// The class in the browser: for the tab's life, and by name on this device until it is forgotten.

import { rows, setRows } from "./rows.js";
import { field, form, settled, update } from "../form/form.js";
import { say } from "../site/status.js";

const OF_DEVICE = "mazesheets.remembered.";
const section = document.getElementById("class-list");
// On another page than its own, a class brings its names and leaves its settings be.
const isGuest = "guest" in section.dataset;
const OF_TAB = isGuest ? "mazesheets.guest-class" : "mazesheets.class";
const shelf = document.getElementById("remembered");
const className = document.getElementById("class-name");
const rememberButton = document.getElementById("remember");
const sources = [...section.querySelectorAll("input[name], textarea, select")].filter(
  (each) => each.type !== "file" && !each.closest("#pupils"),
);
let isLeaving = false;

const remembered = (name) => JSON.parse(localStorage.getItem(OF_DEVICE + name));

function shownClass() {
  const source = Object.fromEntries(sources.map(({ name, value }) => [name, value]));
  const name = className.value.trim();
  const link = isGuest ? (remembered(name)?.link ?? "") : location.search;
  return { name, link, source, rows: rows() };
}

function keep() {
  if (!isLeaving) sessionStorage.setItem(OF_TAB, JSON.stringify(shownClass()));
}

function restore(kept) {
  for (const each of sources) {
    const value = kept.source[each.name] ?? "";
    // A list's columns are not on offer until the server has read it again.
    const isMissing = each.options && ![...each.options].some((option) => option.value === value);
    if (isMissing) each.add(new Option(value, value));
    each.value = value;
  }
  className.value = kept.name;
  setRows(kept.rows);
  update();
}

/** Load the page of `kept`'s settings, which then finds the class in the tab's memory. */
function open(kept, how) {
  sessionStorage.setItem(OF_TAB, JSON.stringify(kept));
  isLeaving = true;
  location[how](location.pathname + kept.link);
}

function resume() {
  const kept = JSON.parse(sessionStorage.getItem(OF_TAB));
  const [{ type, redirectCount }] = performance.getEntriesByType("navigation");
  const { arrival } = section.dataset;
  history.replaceState(null, "", location.href); // so that a reload posts no old form again
  if (!kept || !(kept.rows.length || kept.source.names || kept.source.kept)) return;
  if (arrival === "posted" && type === "navigate") return (className.value = kept.name);
  if (field("names").value !== field("names").defaultValue) return; // typed before this script came
  if (arrival !== "starter" || !redirectCount || !kept.link) return restore(kept);
  // The menu's link has no settings, so the server has just made some up.
  const link = new URLSearchParams(kept.link);
  link.set("lang", document.documentElement.lang);
  open({ ...kept, link: `?${link}` }, "replace");
}

function showRemembered() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(OF_DEVICE));
  shelf.replaceChildren(...keys.sort().map(shelved));
}

function shelved(key) {
  const name = key.slice(OF_DEVICE.length);
  const button = (properties) =>
    Object.assign(document.createElement("button"), { type: "button" }, properties);
  const opener = button({ className: "button small", textContent: name });
  const label = shelf.dataset.forget.replace("{name}", () => name);
  const forget = button({ className: "remove", textContent: "×", ariaLabel: label, title: label });
  opener.addEventListener("click", () =>
    isGuest ? restore(remembered(name)) : open(remembered(name), "assign"),
  );
  forget.addEventListener("click", () => {
    localStorage.removeItem(key);
    showRemembered();
    document.getElementById("add").focus();
  });
  const item = document.createElement("li");
  item.append(opener, forget);
  return item;
}

async function remember() {
  const { unnamed, done, failed } = rememberButton.dataset;
  if (!className.value.trim()) {
    className.focus();
    return say(unnamed);
  }
  if (!(await settled())) return;
  const shown = shownClass();
  try {
    localStorage.setItem(OF_DEVICE + shown.name, JSON.stringify(shown));
  } catch {
    return say(failed, 12000);
  }
  showRemembered();
  say(done);
}

resume();
keep();
showRemembered();

form.addEventListener("input", keep);
document.addEventListener("edited", keep);
document.addEventListener("shown", keep);
addEventListener("storage", showRemembered);
// A page that the browser kept alive for Back may hold an older list than the tab does.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
rememberButton.addEventListener("click", remember);
className.addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  remember();
});
