// Starts Swagger UI, which shows the API's reference page at /docs.
declare function SwaggerUIBundle(options: object): void;

interface Outgoing {
  url: string;
  headers: Record<string, string>;
  body?: unknown;
}

interface BodyType {
  example?: { sheets?: string[] };
  examples?: Record<string, { 'x-address': string }>;
}

/** Swagger UI can't put an example in a control that chooses a file. So if none was chosen, this sends the example. */
async function withExampleFile(request: Outgoing): Promise<Outgoing> {
  const { url, headers, body } = request;
  const isEmptyForm =
    body instanceof FormData && ![...(body as unknown as Iterable<[string, unknown]>)].some(([, value]) => value);
  if (!url.includes('/v1/score') || (body && !isEmptyForm)) return request;
  const { paths } = await (await fetch('openapi.json')).json();
  const type = isEmptyForm ? 'multipart/form-data' : headers['Content-Type']!;
  const { example, examples = {} }: BodyType = paths['/v1/score'].post.requestBody.content[type] ?? {};
  if (isEmptyForm) body.set('sheets', new File(example!.sheets!, 'example.csv'));
  for (const [name, { 'x-address': address }] of Object.entries(examples)) {
    request.body = new File([await (await fetch(address)).blob()], name);
  }
  return request;
}

SwaggerUIBundle({
  url: 'openapi.json',
  dom_id: '#docs',
  // Swagger UI would otherwise send this server's address to an online validator.
  validatorUrl: null,
  defaultModelsExpandDepth: 0,
  tryItOutEnabled: true,
  // Its colours for JSON are too faint to read.
  syntaxHighlight: false,
  requestInterceptor: withExampleFile,
  // Swagger UI would refuse to send a request whose file is not chosen yet.
  plugins: [{ statePlugins: { oas3: { wrapSelectors: { validateBeforeExecute: () => () => true } } } }],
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
