// The button is shown only where the browser, and any frame around the page, allow it.

const button = document.getElementById("full-screen");

button.hidden = !document.fullscreenEnabled;
button.addEventListener("click", () => {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
