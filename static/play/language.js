// The language switch. The pupil's work goes with her, and so does a code that she has typed.

import { findAll } from "../site/elements.js";
import { tabStore } from "../site/storage.js";
import { goTo } from "./waiting.js";

document.documentElement.classList.add("scripted");

for (const language of findAll("#language", HTMLSelectElement)) {
  const chosen = language.value;
  addEventListener("pageshow", () => (language.value = chosen));
  language.addEventListener("keydown", (event) => event.stopPropagation()); // they are no moves
  language.addEventListener("change", () => {
    const [code] = findAll("#code", HTMLInputElement);
    if (code) return goTo(`${language.value}&code=${encodeURIComponent(code.value)}`);
    tabStore.write(`play ${language.value}`, tabStore.read(`play ${chosen}`));
    goTo(language.value);
  });
}
