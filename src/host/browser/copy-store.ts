import { createStore, del, get, set, values } from 'idb-keyval';
import { InputError } from '../../core/base/errors.ts';
import type { Copy } from '../host.ts';
import { blobOf, type CopyStore } from '../saving.ts';
import { explained } from './failure.ts';

interface StoredCopy {
  copy: Copy;
  contents: Blob;
}

export function browserCopyStore(): CopyStore {
  const store = createStore('karst-copies', 'copies');
  return {
    list: async () => (await values<StoredCopy>(store)).map(({ copy }) => copy).sort((a, b) => b.time - a.time),
    async read(id) {
      const stored = await get<StoredCopy>(id, store);
      if (!stored) throw new InputError('That copy is no longer kept.');
      return stored.contents.bytes();
    },
    async write(copy, chunks) {
      const stored: StoredCopy = { copy, contents: await blobOf(chunks) };
      await explained('keep a copy of', copy.name, () => set(copy.id, stored, store));
    },
    remove: (id) => del(id, store),
  };
}
