/** A folder that the user chose. Names are plain file names inside it, never paths. */
export interface Folder {
  /** What to call the folder in messages. */
  label: string;
  /** The file's bytes, or undefined when there is no such file. */
  read(name: string): Promise<Uint8Array | undefined>;
  /** All or nothing: if `chunks` throws or the disk fails, what was there stays. */
  write(name: string, chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<void>;
}
