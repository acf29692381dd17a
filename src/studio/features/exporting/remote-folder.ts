import { proxy, transfer } from 'comlink';
import type { ExportFolder } from '../../../core/formats/folder/folder.ts';
import type { HostFolder } from '../../../host/host.ts';

// Only the main thread can reach a host's folder. These two ends lend one to a worker.

export interface LentFolder extends Pick<HostFolder, 'read' | 'swap'> {
  write(name: string, stream: ReadableStream<Uint8Array>): Promise<void>;
}

/** Each write is added to `writes`. One that is under way fails once `signal` aborts. */
export function lendFolder(folder: HostFolder, signal: AbortSignal, writes: Promise<unknown>[]): LentFolder {
  function listed<T>(write: Promise<T>): Promise<T> {
    writes.push(write);
    return write;
  }
  return proxy({
    async read(name) {
      const bytes = await folder.read(name);
      return bytes && transfer(bytes, [bytes.buffer as ArrayBuffer]);
    },
    write: (name, stream) => listed(folder.write(name, stream.pipeThrough(new TransformStream(), { signal }))),
    swap: (name, expected, bytes) => listed(folder.swap(name, expected, bytes)),
  } satisfies LentFolder);
}

export function borrowFolder(label: string, lent: LentFolder): ExportFolder {
  return {
    label,
    read: (name) => lent.read(name),
    swap: (name, expected, bytes) => lent.swap(name, expected, bytes),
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
