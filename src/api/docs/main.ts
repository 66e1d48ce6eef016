// Starts Swagger UI, which shows the API's reference page at /docs.
declare function SwaggerUIBundle(options: object): void;

SwaggerUIBundle({
  url: 'openapi.json',
  dom_id: '#docs',
  // Swagger UI would otherwise send this server's address to an online validator.
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  // Its colours for JSON are too faint to read.
  syntaxHighlight: false,
});

const docs = document.querySelector('#docs')!;

/** Swagger UI leaves several controls with no name for a screen reader, and its long answers out of a keyboard's reach. */
function makeAccessible(): void {
  const all = (selector: string): NodeListOf<HTMLElement> => docs.querySelectorAll(selector);
  for (const row of all('[data-param-name], [data-property-name]')) {
    const { paramName, propertyName } = row.dataset;
    for (const field of row.querySelectorAll('input, select, textarea')) {
      if (!field.closest('label')) field.setAttribute('aria-label', paramName ?? propertyName!);
    }
  }
  for (const [selector, name] of [
    ['#servers', 'Server'],
    ['.body-param__text', 'Request body'],
    ['.close-modal', 'Close'],
  ] as const) {
    for (const control of all(selector)) control.setAttribute('aria-label', name);
  }
  // These buttons' labels differ from the words on them, so someone who uses voice control could not name them.
  for (const button of all('.modal-btn')) button.removeAttribute('aria-label');
  for (const text of all('.highlight-code pre')) text.tabIndex = 0;
}

// Swagger UI draws a route's controls only when the route is opened.
new MutationObserver(makeAccessible).observe(docs, { childList: true, subtree: true });
