import { InputError } from '../core/base/errors.ts';
import type { FileType } from './host.ts';

/** The page's own file dialog, which both hosts have. It gives the files to read, and no path to them. */
export function pickFiles({ extensions }: FileType, from: 'files' | 'folder'): Promise<File[]> {
  const endings = extensions.map((extension) => `.${extension}`);
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, accept: endings.join(), webkitdirectory: from === 'folder' });
  const isWanted = ({ name }: File): boolean =>
    from === 'files' || (!name.startsWith('.') && endings.some((ending) => name.toLowerCase().endsWith(ending)));
  return new Promise((resolve, reject) => {
    input.addEventListener('cancel', () => resolve([]));
    input.addEventListener('change', () => {
      const files = [...input.files!].filter(isWanted);
      if (files.length > 0) resolve(files);
      else
        reject(
          new InputError(
            `That folder has no file that ends in ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(endings)}.`,
          ),
        );
    });
    input.click();
  });
}
