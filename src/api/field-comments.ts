// The fields of an answer are described once, in the doc comments of their types. scripts/build-reference.js collects
// those, and this puts them into the OpenAPI document.

type Comments = Record<string, { description: string; fields: Comments }>;

interface Described {
  $ref?: string;
  description?: string;
  items?: Described;
  properties?: Record<string, Described>;
}

export function withFieldComments<Document extends { components?: { schemas?: object } }>(
  document: Document,
  bySchema: Record<string, Comments>,
): Document {
  const schemas = document.components!.schemas as Record<string, Described>;

  function describe({ $ref, items, properties = {} }: Described, comments: Comments): void {
    const inner = $ref ? schemas[$ref.split('/').at(-1)!] : items;
    if (inner) describe(inner, comments);
    for (const [name, field] of Object.entries(properties)) {
      const { description, fields } = comments[name]!;
      properties[name] = { ...field, description };
      describe(field, fields);
    }
  }

  for (const [name, comments] of Object.entries(bySchema)) describe(schemas[name]!, comments);
  return document;
}
