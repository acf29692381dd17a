import { proxy, transfer } from 'comlink';
import { MANIFEST_NAME } from '../../../core/formats/folder/manifest.ts';
import type { ExportFolder } from '../../../core/formats/folder/write-export.ts';

// Only the main thread can reach a host's folder. These two ends lend one to a worker.

export interface LentFolder {
  read: ExportFolder['read'];
  write(name: string, stream: ReadableStream<Uint8Array>): Promise<void>;
}

/** Once `signal` aborts, writes fail, except the record of those that were finished. */
export function lendFolder(folder: ExportFolder, signal: AbortSignal, onWrite: () => void): LentFolder {
  return proxy({
    async read(name) {
      const bytes = await folder.read(name);
      return bytes && transfer(bytes, [bytes.buffer as ArrayBuffer]);
    },
    write(name, stream) {
      onWrite();
      return folder.write(
        name,
        name === MANIFEST_NAME ? stream : stream.pipeThrough(new TransformStream(), { signal }),
      );
    },
  } satisfies LentFolder);
}

export function borrowFolder(label: string, lent: LentFolder): ExportFolder {
  return {
    label,
    read: (name) => lent.read(name),
    write(name, chunks) {
      const source = (async function* () {
        yield* chunks;
      })();
      const stream = new ReadableStream<Uint8Array>({
        async pull(controller) {
          const { done, value } = await source.next();
          if (done) controller.close();
          else controller.enqueue(value);
        },
      });
      return lent.write(name, transfer(stream, [stream]));
    },
  };
}
