// The maker's page: playing, sharing and downloading.

import "./ends.js";
import { find, findAll } from "../site/elements.js";
import { download } from "../site/requests.js";
import { copyAndSay } from "../site/status.js";
import { settled } from "./form.js";

const [menu] = findAll("#downloads", HTMLElement);
const copyButton = find("#copy", HTMLButtonElement);

for (const link of findAll("[data-onward]", HTMLAnchorElement)) {
  link.addEventListener("click", async (click) => {
    if (click.ctrlKey || click.metaKey) return;
    click.preventDefault();
    if ((await settled()) && link.href) location.assign(link.href);
  });
}

menu?.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest(".button")) menu.hidePopover();
});

copyButton.addEventListener("click", async () => {
  if (await settled()) copyAndSay(location.href, copyButton);
});

for (const link of findAll("[data-download]", HTMLAnchorElement)) {
  link.addEventListener("click", async (event) => {
    event.preventDefault();
    if (!(await settled()) || !link.href) return;
    const address = new URL(link.href);
    if (address.searchParams.has("page")) {
      address.searchParams.set("page", find("#page-number", HTMLSelectElement).value);
    }
    download(address);
  });
}
