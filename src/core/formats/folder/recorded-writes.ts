import { clamp } from '../../base/math.ts';
import type { ExportFolder } from './folder.ts';
import { updateRecord, type FolderRecord, type Version } from './record.ts';

const LEAST_HELD_BYTES = 256 << 10;
const HELD_BYTES_AN_ENTRY = 4 << 10;
const BATCH_BYTES = 32 << 20;

interface Write {
  name: string;
  /** Known once the content has ended. */
  version: () => Version;
  /** The version that is there now. */
  replaces: Version | undefined;
}

/** Writes files, each only after the record has it. So whenever the process stops, the record knows what is there. */
export class RecordedWrites {
  readonly #folder: ExportFolder;
  /** What is known to lie under each name. */
  readonly #settled = new Map<string, Version>();
  readonly #batch: (Write & { chunks: Uint8Array[] })[] = [];
  #batchBytes = 0;
  readonly written: string[] = [];
  /** A file up to this size is made in memory, to share a write of the record. A longer record is dearer to write. */
  readonly #heldBytes: number;

  constructor(folder: ExportFolder, entries: number) {
    this.#folder = folder;
    // A streamed file is recorded in the middle of its write, and a plain folder may take only one write at a time.
    this.#heldBytes = folder.swap ? clamp(entries * HELD_BYTES_AN_ENTRY, LEAST_HELD_BYTES, BATCH_BYTES) : Infinity;
  }

  /** Notes what a file holds that needs no writing. */
  keep(name: string, version: Version): void {
    this.#settled.set(name, version);
  }

  /** The file may wait for the next `flush`. */
  async add(write: Write, content: AsyncGenerator<Uint8Array>): Promise<void> {
    const chunks: Uint8Array[] = [];
    let length = 0;
    while (length < this.#heldBytes) {
      const next = await content.next();
      if (next.done) {
        this.#batch.push({ ...write, chunks });
        this.#batchBytes += length;
        // Batches double, so that the first files arrive at once and thousands need few writes of the record.
        if (this.#batch.length >= this.written.length || this.#batchBytes >= BATCH_BYTES) await this.flush();
        return;
      }
      chunks.push(next.value);
      length += next.value.length;
    }
    await this.flush();
    const announce = (): Promise<void> => this.#announce([write]);
    async function* streamed(): AsyncGenerator<Uint8Array> {
      yield* chunks;
      yield* content;
      await announce();
    }
    await this.#folder.write(write.name, streamed());
    this.#wrote(write);
  }

  async flush(): Promise<void> {
    const batch = this.#batch.splice(0);
    this.#batchBytes = 0;
    if (batch.length > 0) await this.#announce(batch);
    for (const write of batch) {
      await this.#folder.write(write.name, write.chunks);
      this.#wrote(write);
    }
  }

  /** Makes the record say just what is there, for each file whose write has ended. */
  settle(record: FolderRecord): void {
    for (const [name, version] of this.#settled) record.set(name, version);
  }

  #announce(writes: Write[]): Promise<void> {
    return updateRecord(this.#folder, (record) => {
      for (const { name, version, replaces } of writes) record.set(name, { ...version(), replaces });
    });
  }

  #wrote({ name, version }: Write): void {
    this.keep(name, version());
    this.written.push(name);
  }
}
