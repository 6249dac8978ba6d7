const domNode = document.getElementById("reference");
SwaggerUIBundle({ domNode, url: domNode.dataset.description, validatorUrl: null });
