import { PassThrough } from 'node:stream';
import type { Chunks } from '../src/host/host.ts';

const uploads = new Map<string, PassThrough>();

/** Gives `consume` the bytes that the page sends under `id`. They throw if the page gives up or goes away. */
export async function receive<T>(id: string, consume: (chunks: Chunks) => Promise<T>): Promise<T> {
  const stream = new PassThrough();
  uploads.set(id, stream);
  try {
    return await consume(stream);
  } finally {
    uploads.delete(id);
    stream.destroy();
  }
}

/** Settles once there is room for more, so that a slow disk slows the page down. */
export async function sendChunk(id: string, bytes: Uint8Array): Promise<void> {
  const stream = uploads.get(id);
  if (!stream?.writable || stream.write(bytes)) return;
  const { promise, resolve } = Promise.withResolvers<void>();
  stream.on('drain', resolve).on('close', resolve);
  await promise;
  stream.off('drain', resolve).off('close', resolve);
}

export function endUpload(id: string, complete: boolean): void {
  if (complete) uploads.get(id)?.end();
  else uploads.get(id)?.destroy();
}

export function abortUploads(): void {
  for (const stream of uploads.values()) stream.destroy();
}
