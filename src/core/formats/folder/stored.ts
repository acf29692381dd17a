import { fileKey } from '../exporter/names.ts';
import type { ExportFolder } from './folder.ts';

export interface Hash {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

function isText(bytes: Uint8Array): boolean {
  return !bytes.subarray(0, 64).includes(0);
}

/** The hashes that a stored file answers to. Git may turn line ends into CRLF, which is no edit of the user's. */
export function hashesOf(bytes: Uint8Array, createHash: () => Hash): string[] {
  const forms = [bytes];
  if (isText(bytes) && bytes[bytes.indexOf(10) - 1] === 13)
    forms.push(bytes.filter((byte, at) => byte !== 13 || bytes[at + 1] !== 10));
  return forms.map((form) => {
    const hash = createHash();
    hash.update(form);
    return hash.digest().toHex();
  });
}

/** For a name from the record, which anyone may have written: one that the folder refuses is no file of Karst's. */
export function readRecorded(folder: ExportFolder, name: string): Promise<Uint8Array | undefined> {
  return folder.read(name).catch(() => undefined);
}

/** Every format names the files that it loads in quotes. An engine that saves one again may add a path. */
const QUOTED_FILE = /"(?:[^"\n]{0,1024}\/)?([^"\n/]{1,1024}\.[a-z]\w*)"/gi;

/** The files that a stored one names, as `fileKey`s. It goes by the text, so it holds for a map edited by hand too. */
export async function filesNamedIn(folder: ExportFolder, name: string): Promise<string[]> {
  const bytes = await readRecorded(folder, name);
  if (!bytes || !isText(bytes)) return [];
  const quoted = new TextDecoder().decode(bytes).matchAll(QUOTED_FILE);
  return Array.from(quoted, ([, file]) => fileKey(file!.replace(/&(amp|#38);/g, '&')));
}
