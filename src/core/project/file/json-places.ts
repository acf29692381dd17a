// Says where in a JSON text something is. This is slower than JSON.parse, so it runs only to explain a refusal.
import { printParseErrorCode, visit, type JSONPath, type JSONVisitor } from 'jsonc-parser';
import { InputError } from '../../base/errors.ts';
import { LIMITS } from '../schema/limits.ts';

export type Path = readonly PropertyKey[];

const SYNTAX_CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'A key in double quotes should be here. JSON allows no comma after the last item.',
  ValueExpected: 'A value should be here. JSON allows no comma after the last item.',
  ColonExpected: 'A colon is missing before this.',
  CommaExpected: 'A comma is missing before this.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  EndOfFileExpected: 'There is more text after the end of the project.',
  InvalidCommentToken: 'JSON has no comments.',
  UnexpectedEndOfString: 'This text has no closing quote.',
  InvalidEscapeCharacter: 'A backslash in text must be doubled.',
  InvalidCharacter: 'This text holds a tab or another control character, which must be escaped.',
};

export function shortened(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}

export function refusalAt(text: string, offset: number, cause: string, path: Path = []): InputError {
  let [line, lineStart] = [1, 0];
  for (const end of text.slice(0, offset).matchAll(/\r\n?|\n/g))
    [line, lineStart] = [line + 1, end.index + end[0].length];
  const way = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${shortened(String(step))}`)).join('');
  return new InputError(
    `Line ${line}, column ${offset - lineStart + 1}${way && ` (${way.replace(/^\./, '')})`}: ${cause}`,
  );
}

/** Throws for the first thing that is not JSON, is nested too deeply, or repeats a key. */
export function refuseFaults(text: string): void {
  const open: (Set<string> | undefined)[] = [];
  const begin = (offset: number, keys?: Set<string>): void => {
    if (open.push(keys) > LIMITS.nesting) throw refusalAt(text, offset, `It is nested over ${LIMITS.nesting} deep.`);
  };
  const visitor: JSONVisitor = {
    onObjectBegin: (offset) => begin(offset, new Set()),
    onArrayBegin: (offset) => begin(offset),
    onObjectEnd: () => void open.pop(),
    onArrayEnd: () => void open.pop(),
    onObjectProperty(key, offset) {
      const keys = open.at(-1)!;
      if (keys.has(key)) throw refusalAt(text, offset, `The key "${shortened(key)}" is here twice. Keep one of them.`);
      keys.add(key);
    },
    onLiteralValue(value, offset) {
      if (value === Infinity || value === -Infinity) throw refusalAt(text, offset, 'This number is too large.');
    },
    onError(code, offset, length) {
      const token = text.slice(offset, offset + length);
      const isLast = !/[^\s\0]/.test(text.slice(offset + length));
      if (isLast && (!token || (open.length > 0 && !']}'.includes(token))))
        throw refusalAt(text, offset, 'The file is cut short.');
      const stray = `${JSON.stringify(shortened(token))} is not JSON, which wants a plain number, or text in straight double quotes.`;
      throw refusalAt(text, offset, SYNTAX_CAUSES[printParseErrorCode(code)] ?? stray);
    },
  };
  visit(text, visitor, { disallowComments: true });
}

/** Where the value at `path` starts or, if it is missing, the object that lacks it. */
export function offsetOf(text: string, path: Path): number {
  let found = 0;
  const look = (offset: number, _length: number, _line: number, _column: number, pathHere: () => JSONPath): void => {
    if (pathHere().every((step, depth) => step === path[depth])) found = offset;
  };
  visit(text, { onObjectBegin: look, onArrayBegin: look, onLiteralValue: (_value, ...place) => look(...place) });
  return found;
}
