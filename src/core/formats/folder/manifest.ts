import * as z from 'zod';

export const MANIFEST_NAME = '.karst-export';

const entrySchema = z.object({
  sha256: z.string(),
  /** The id of the format that wrote the file. */
  format: z.string(),
  /** What the file was made from: a project, a city or a tower. */
  source: z.string(),
  /** The id of the project's first level at the time, which tells it from other projects of the same name. */
  origin: z.string().optional(),
  level: z.string().optional(),
});

export type ManifestEntry = z.output<typeof entrySchema>;
/** What Karst wrote into a folder, by file name. */
export type Manifest = Map<string, ManifestEntry>;

/** Gives undefined for a damaged one, such as after a merge conflict. */
export function parseManifest(bytes: Uint8Array): Manifest | undefined {
  try {
    const { files } = z
      .object({ files: z.record(z.string(), entrySchema) })
      .parse(JSON.parse(new TextDecoder().decode(bytes)));
    return new Map(Object.entries(files));
  } catch {
    return undefined;
  }
}

/** Sorted, with a blank line between files, so that git merges exports of different levels. */
export function manifestText(manifest: Manifest): string {
  const lines = [...manifest.keys()]
    .sort()
    .map((name) => `  ${JSON.stringify(name)}: ${JSON.stringify(manifest.get(name))}`);
  return `{"files": {\n${lines.join(',\n\n')}\n}}\n`;
}
