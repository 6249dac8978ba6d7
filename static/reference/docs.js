const domNode = document.getElementById("reference");
SwaggerUIBundle({ domNode, url: domNode.dataset.description, validatorUrl: null });

// Swagger UI skips a level of headings, and leaves some fields and tables without a name.
new MutationObserver(() => {
  for (const heading of domNode.querySelectorAll("h3, h4, h5")) {
    heading.ariaLevel = heading.tagName[1] - 1;
  }
  for (const field of domNode.querySelectorAll("tr :is(select, input):not([aria-label])")) {
    field.ariaLabel = field.closest("tr").cells[0].firstChild.textContent;
  }
  for (const copy of domNode.querySelectorAll(".copy-to-clipboard button")) copy.ariaLabel = "Copy";
  for (const code of domNode.querySelectorAll("pre.microlight")) code.tabIndex = 0;
  for (const table of domNode.querySelectorAll("table[role=region]")) table.removeAttribute("role");
}).observe(domNode, { childList: true, subtree: true });
