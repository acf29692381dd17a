// An oxlint plugin. The built-in `import/no-cycle` sees files, not folders, and lets types through.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path/posix';

/** The subfolders of a folder, from the top down. An import may only point down. */
const TIERS: Record<string, string[]> = {
  src: ['cli', 'studio', 'host', 'core'],
  'src/core': ['.', 'formats', 'editing', 'play', 'scene', 'generators', 'terrain', 'project', 'base'],
  'src/studio': ['.', 'shell', 'features', 'canvas', 'widgets', 'commands', 'state', 'workers'],
};

/** Imports of every sort, and the URLs that workers are started from. */
const SPECIFIER = /(?:from |import |import\(|new URL\()'(\.[^']+)'/g;

/** An import, as seen from the deepest folder that holds both its ends. '.' stands for that folder's own files. */
interface Crossing {
  folder: string;
  from: string;
  to: string;
  /** Where it stands in the importing file. */
  range: [number, number];
}

function* crossingsOf(file: string, text: string): Generator<Crossing> {
  const here = dirname(file).split('/');
  for (const { 0: whole, 1: specifier, index } of text.matchAll(SPECIFIER)) {
    const there = dirname(join(dirname(file), specifier!)).split('/');
    let depth = 0;
    while (depth < here.length && here[depth] === there[depth]) depth++;
    const [from, to] = [here[depth] ?? '.', there[depth] ?? '.'];
    if (from !== to) yield { folder: here.slice(0, depth).join('/'), from, to, range: [index, index + whole.length] };
  }
}

/** A chain of imports from one subfolder to another, if there is one. */
function wayBetween(crossings: Crossing[], from: string, to: string, seen = new Set<string>()): string[] | undefined {
  if (from === to) return [to];
  if (seen.has(from)) return undefined;
  seen.add(from);
  const onward = crossings.values().filter((crossing) => crossing.from === from);
  const rest = onward.map((crossing) => wayBetween(crossings, crossing.to, to, seen)).find(Boolean);
  return rest && [from, ...rest];
}

function faultOf({ folder, from, to }: Crossing, siblings: Crossing[]): string | undefined {
  const tiers = TIERS[folder];
  if (!tiers) {
    const back = wayBetween(siblings, to, from);
    return back && `This closes a circle of folders in ${folder}: ${[from, ...back].join(' → ')}.`;
  }
  const stranger = [from, to].find((name) => !tiers.includes(name));
  if (stranger) return `${folder}/${stranger} is not one of the tiers in lint/folders.ts.`;
  return tiers.indexOf(to) < tiers.indexOf(from) ? `Imports point down, and ${to} is above ${from}.` : undefined;
}

let crossingsByFolder: Map<string, Crossing[]> | undefined;

function crossingsIn(folder: string): Crossing[] {
  crossingsByFolder ??= Map.groupBy(
    globSync('src/**/*.{ts,tsx}').flatMap((file) => [...crossingsOf(slashed(file), readFileSync(file, 'utf8'))]),
    (crossing) => crossing.folder,
  );
  return crossingsByFolder.get(folder) ?? [];
}

function slashed(path: string): string {
  return path.replaceAll('\\', '/');
}

interface Context {
  cwd: string;
  filename: string;
  sourceCode: { text: string };
  report(problem: { message: string; node: { range: [number, number] } }): void;
}

function checkFile(context: Context): void {
  const file = relative(resolve(slashed(context.cwd)), resolve(slashed(context.filename)));
  for (const crossing of crossingsOf(file, context.sourceCode.text)) {
    const message = faultOf(crossing, crossingsIn(crossing.folder));
    if (message) context.report({ message, node: crossing });
  }
}

export default {
  meta: { name: 'folders' },
  rules: { 'one-way': { create: (context: Context) => ({ Program: () => checkFile(context) }) } },
};
