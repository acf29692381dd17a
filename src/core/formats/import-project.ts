import { decodeProject } from '../project/file/decode.ts';
import { writeProject } from '../project/file/write.ts';
import type { Corrections, Imported, Importer } from './import/importer.ts';
import { endingOf, Sources, textOf, type Reach, type ReadFile, type SourceKind } from './import/sources.ts';

export type ImportChoices = Corrections & Reach;

export interface ImportResult extends Imported {
  /** Every file that was read, starting with the one that was given. */
  files: { path: string; kind: SourceKind }[];
}

async function importerFor({ main }: Sources): Promise<Importer> {
  const ending = endingOf(main.path);
  const isLdtk = ending === 'ldtk' || (ending === 'json' && /"jsonVersion"\s*:/.test(textOf(main)));
  if (isLdtk) return (await import('./import/ldtk/ldtk.ts')).importLdtk;
  return (await import('./import/tiled/tiled.ts')).importTiled;
}

/** Makes a project of an LDtk project, or of a Tiled map or world. All files come through `read`. */
export async function importProject(file: string, read: ReadFile, choices: ImportChoices = {}): Promise<ImportResult> {
  const sources = await Sources.open(file, read, choices);
  const importer = await importerFor(sources);
  const { project: made, notes, guesses } = await importer(sources, choices);
  // Reading it back holds it to the schema and the limits, so that what is imported also opens once it is saved.
  const { project, repairs } = decodeProject(sources.main.path, new TextEncoder().encode(writeProject(made)));
  const files = sources.files.map(({ path, kind }) => ({ path, kind }));
  return { project, notes: [...new Set([...notes, ...repairs])], guesses, files };
}
