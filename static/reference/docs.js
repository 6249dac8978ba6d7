// The API's reference, drawn by Swagger UI.

import { find, findAll } from "../site/elements.js";

const domNode = find("#reference", HTMLElement);
const swaggerUi = Reflect.get(window, "SwaggerUIBundle"); // from the script before this one
swaggerUi({ domNode, url: domNode.dataset.description, validatorUrl: null });

/** @param {string} selector */
const each = (selector) => findAll(selector, HTMLElement, domNode);

// Swagger UI skips a level of headings, and leaves some fields and tables without a name.
new MutationObserver(() => {
  for (const heading of each("h3, h4, h5")) heading.ariaLevel = `${Number(heading.tagName[1]) - 1}`;
  for (const field of each("tr :is(select, input):not([aria-label])")) {
    field.ariaLabel = field.closest("tr")?.cells[0].firstChild?.textContent ?? null;
  }
  for (const copy of each(".copy-to-clipboard button")) copy.ariaLabel = "Copy";
  for (const code of each("pre.microlight")) code.tabIndex = 0;
  for (const table of each("table[role=region]")) table.removeAttribute("role");
}).observe(domNode, { childList: true, subtree: true });
