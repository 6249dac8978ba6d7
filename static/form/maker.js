// The maker's page: moving start and finish, printing, sharing and downloading.

import { cellAt } from "./cells.js";
import { field, preview, settled, update } from "./form.js";
import { download, whyNot } from "../site/requests.js";
import { say } from "../site/status.js";

const printButton = document.getElementById("print");
const pageNumber = document.getElementById("page-number");

preview.addEventListener("click", async (click) => {
  const end = document.querySelector("#mover:not([hidden]) :checked")?.value;
  // A poster's maze is drawn on one tile, and shown again on the others.
  const again = click.target.closest('svg:has([href="#tiled-0"])');
  const svg = again ?? preview.querySelector("#tiled-0") ?? preview.querySelector("svg");
  const link = preview.dataset.json;
  if (!end || !link || !svg.contains(click.target)) return;
  try {
    const cell = await cellAt(click, svg, link);
    if (link !== preview.dataset.json) return; // the maze has been replaced since the click
    field(end).value = cell;
    update();
  } catch (error) {
    say(whyNot(error));
  }
});

printButton.addEventListener("click", async () => {
  if ((await settled()) && !printButton.disabled) print();
});

document.getElementById("play")?.addEventListener("click", async (click) => {
  if (click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  if ((await settled()) && click.target.href) location.assign(click.target.href);
});

document.getElementById("copy").addEventListener("click", async ({ target }) => {
  if (!(await settled())) return;
  try {
    await navigator.clipboard.writeText(location.href);
    say(target.dataset.done);
  } catch {
    say(target.dataset.failed); // browsers give the clipboard to HTTPS and localhost only
  }
});

for (const link of document.querySelectorAll("[data-download]")) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    link.closest("[popover]")?.hidePopover();
    if (!(await settled()) || !link.href) return;
    const address = new URL(link.href);
    if (address.searchParams.has("page")) address.searchParams.set("page", pageNumber.value);
    download(address);
  });
}
