import { readFileSync } from 'node:fs';

/** The fenced code blocks of a page of the manual. */
export function codeBlocks(page: string): { language: string; code: string }[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return Array.from(text.matchAll(/^```(\w*)\n(.*?)^```/gms), ([, language, code]) => ({ language, code }));
}

/** The block whose first line is a comment that names `file`. */
export function snippet(page: string, file: string): string {
  const block = codeBlocks(page).find(({ code }) => code.split('\n')[0].endsWith(` ${file}`));
  if (!block) throw new Error(`docs/${page} has no snippet called ${file}.`);
  return block.code;
}
