/** Stands in a JSON value for a list too long to hold as one. It yields the text between the brackets. */
export class LongList {
  readonly parts: () => Iterable<string | Uint8Array>;

  constructor(parts: () => Iterable<string | Uint8Array>) {
    this.parts = parts;
  }
}

/** A list written one item a line. */
export function lineList(
  items: () => Iterable<unknown>,
  replacer?: (key: string, value: unknown) => unknown,
): LongList {
  return new LongList(function* () {
    let separator = '';
    for (const item of items()) {
      yield separator + JSON.stringify(item, replacer);
      separator = ',\n';
    }
  });
}

function* valueText(value: unknown, indent: string): Generator<string | Uint8Array> {
  if (value instanceof LongList) {
    yield '[\n';
    yield* value.parts();
    yield `\n${indent}]`;
    return;
  }
  const entries =
    typeof value === 'object' && value !== null ? Object.entries(value).filter(([, item]) => item !== undefined) : [];
  const isList = Array.isArray(value);
  if (entries.length === 0 || (isList && entries.every(([, item]) => typeof item !== 'object'))) {
    yield JSON.stringify(value);
    return;
  }
  let separator = isList ? '[' : '{';
  for (const [key, item] of entries) {
    yield `${separator}\n${indent} ${isList ? '' : `${JSON.stringify(key)}: `}`;
    yield* valueText(item, `${indent} `);
    separator = ',';
  }
  yield `\n${indent}${isList ? ']' : '}'}`;
}

/** Indented JSON in parts, so that a file can be larger than any string. */
export function* jsonText(value: unknown): Generator<string | Uint8Array> {
  yield* valueText(value, '');
  yield '\n';
}
