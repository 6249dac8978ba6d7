// The maker's page: printing, playing, sharing and downloading.

import "./ends.js";
import { dataOf, find, findAll } from "../site/elements.js";
import { download } from "../site/requests.js";
import { say } from "../site/status.js";
import { settled } from "./form.js";

const printButton = find("#print", HTMLButtonElement);
const copyButton = find("#copy", HTMLButtonElement);
const [playLink] = findAll("#play", HTMLAnchorElement);

printButton.addEventListener("click", async () => {
  if ((await settled()) && !printButton.disabled) print();
});

playLink?.addEventListener("click", async (click) => {
  if (click.ctrlKey || click.metaKey) return;
  click.preventDefault();
  if ((await settled()) && playLink.href) location.assign(playLink.href);
});

copyButton.addEventListener("click", async () => {
  if (!(await settled())) return;
  const { done, failed } = dataOf(copyButton);
  try {
    await navigator.clipboard.writeText(location.href);
    say(done);
  } catch {
    say(failed); // browsers give the clipboard to HTTPS and localhost only
  }
});

for (const link of findAll("[data-download]", HTMLAnchorElement)) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    const menu = link.closest("[popover]");
    if (menu instanceof HTMLElement) menu.hidePopover();
    if (!(await settled()) || !link.href) return;
    const address = new URL(link.href);
    if (address.searchParams.has("page")) {
      address.searchParams.set("page", find("#page-number", HTMLSelectElement).value);
    }
    download(address);
  });
}
