import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** An empty folder that goes when the test ends. Its name has the characters that trip up paths and URLs. */
export function scratchFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'karst Höhle 洞 #50% ')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
