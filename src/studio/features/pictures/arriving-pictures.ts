import { checkFileSize } from '../../../core/project/schema/limits.ts';
import { ASEPRITE_NAME, isPictureFile } from '../../../host/file-types.ts';
import { keysAreTaken } from '../../commands/keyboard.ts';
import { notifyError } from '../../state/notify.ts';
import { ask } from '../../widgets/Dialog.tsx';
import { addSheetFrom } from '../tilesets/actions.tsx';
import { useTilesetEditor } from '../tilesets/parts/editor-state.ts';
import { addReference, importAsPainting } from './actions.ts';

async function offerUses(file: File): Promise<void> {
  const { name, size, type } = file;
  checkFileSize(name, size);
  // An Aseprite file can be nothing but a sheet.
  const isSheet = useTilesetEditor.getState().isOpen || ASEPRITE_NAME.test(name);
  const take = isSheet
    ? addSheetFrom
    : await ask({
        title: `Use “${name}” as…`,
        description: 'A painting turns it into shapes. A reference is shown over the level, for you to trace.',
        answers: [
          ...(type === 'image/png' ? [{ value: addSheetFrom, label: 'Tileset' }] : []),
          { value: importAsPainting, label: 'Painting' },
          { value: addReference, label: 'Reference', variant: 'primary' },
        ],
      });
  await take?.({ name, bytes: await file.bytes() });
}

/** Takes a picture that is dropped or pasted. */
export function receivePictures(): void {
  const receive = (event: Event, data: DataTransfer | null): void => {
    const file = data?.files[0];
    if (!file || !isPictureFile(file)) return;
    event.preventDefault();
    const isForEditor = useTilesetEditor.getState().isOpen && document.querySelectorAll('.dialog').length === 1;
    if (isForEditor || !keysAreTaken()) offerUses(file).catch(notifyError);
  };
  addEventListener('drop', (event) => receive(event, event.dataTransfer));
  addEventListener(
    'paste',
    // Office programs put a picture of the text beside the text itself.
    (event) => event.clipboardData?.getData('text/plain') || receive(event, event.clipboardData),
    { capture: true },
  );
}
