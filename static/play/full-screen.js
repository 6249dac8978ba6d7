// The button is shown only where the browser, and any frame around the page, allow it.

import { find } from "../site/elements.js";

const button = find("#full-screen", HTMLElement);

button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
