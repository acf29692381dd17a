// A signal's handler has to wait for a bake to finish, but a signal with no handler ends the process at once. So the
// command has a handler only while a temporary file is on disk, and computes nothing in that time.
import { randomUUID } from 'node:crypto';
import { mkdir, open, unlink, writeFile, type FileHandle } from 'node:fs/promises';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Chunks, HostFolder } from '../../host/host.ts';
import { explained } from '../../host/node/failure.ts';
import { folderAt } from '../../host/node/folder.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MOST_BYTES_IN_MEMORY = 8 * 2 ** 20;

/** Lets `write` finish, or clear away its temporary file, before Ctrl+C ends the process. */
export async function holdingSignals<T>(write: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  const abort = (name: NodeJS.Signals): void => controller.abort(name);
  for (const name of SIGNALS) process.once(name, abort);
  try {
    return await write(controller.signal);
  } finally {
    // A signal that has arrived would be lost with its handler.
    await setImmediate();
    for (const name of SIGNALS) process.off(name, abort);
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason as NodeJS.Signals);
  }
}

/** A file with no name, which the system removes however the process ends. */
function openNameless(folder: string): Promise<FileHandle> {
  return holdingSignals(async () => {
    await mkdir(folder, { recursive: true });
    const path = join(folder, `.karst-${randomUUID()}`);
    const file = await open(path, 'wx+', 0o600);
    await unlink(path);
    return file;
  });
}

/** Makes all of a file's bytes, and only then hands them to `write`. A large file waits on disk, in `folder`. */
async function makeThenWrite(folder: string, chunks: Chunks, write: (made: Chunks) => Promise<void>): Promise<void> {
  let overflow: FileHandle | undefined;
  const latest: Uint8Array[] = [];
  let length = 0;
  try {
    for await (const chunk of chunks) {
      latest.push(chunk);
      length += chunk.length;
      if (length <= MOST_BYTES_IN_MEMORY) continue;
      await writeFile((overflow ??= await openNameless(folder)), latest.splice(0));
      length = 0;
    }
    await holdingSignals((signal) => write(replay(overflow, latest, signal)));
  } finally {
    await overflow?.close();
  }
}

async function* replay(
  start: FileHandle | undefined,
  rest: Uint8Array[],
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  if (start) yield* start.createReadStream({ start: 0, highWaterMark: 2 ** 20, signal });
  yield* rest;
}

/** An export folder that Ctrl+C can leave at any moment, with no part of a file in it. */
export function stoppableFolderAt(path: string): HostFolder {
  const folder = folderAt(path);
  return {
    ...folder,
    swap: (...change) => holdingSignals(() => folder.swap!(...change)),
    write: (name, chunks) =>
      explained('write', join(path, name), () => makeThenWrite(path, chunks, (made) => folder.write(name, made))),
  };
}
