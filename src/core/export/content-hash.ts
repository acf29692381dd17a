import { joinBytes } from './file.ts';

const BLOCK_BYTES = 32 * 1024 * 1024;

/** SHA-256 in hex. Web Crypto cannot stream, so content over 32 MB gets one hash for each 32 MB, joined by "+". */
export class ContentHash {
  readonly #digests: string[] = [];
  #block: Uint8Array[] = [];
  #length = 0;

  static async of(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
    const hash = new ContentHash();
    for await (const chunk of chunks) await hash.add(chunk);
    return hash.finish();
  }

  async add(chunk: Uint8Array): Promise<void> {
    for (let at = 0; at < chunk.length;) {
      if (this.#length === BLOCK_BYTES) await this.#endBlock();
      const part = chunk.subarray(at, at + BLOCK_BYTES - this.#length);
      this.#block.push(part);
      this.#length += part.length;
      at += part.length;
    }
  }

  async finish(): Promise<string> {
    await this.#endBlock();
    return this.#digests.join('+');
  }

  async #endBlock(): Promise<void> {
    const digest = new Uint8Array(await crypto.subtle.digest('SHA-256', joinBytes(this.#block)));
    this.#digests.push(Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join(''));
    this.#block = [];
    this.#length = 0;
  }
}
