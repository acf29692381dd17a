import { Import } from 'lucide-react';
import { isOfType, MAP_TYPE } from '../../../host/file-types.ts';
import type { GivenMaps } from '../../../host/host.ts';
import { keysAreTaken } from '../../commands/keyboard.ts';
import type { StudioFeature } from '../../state/feature.ts';
import { host } from '../../state/host.ts';
import { notifyError } from '../../state/notify.ts';

async function offerImport(given: GivenMaps | undefined): Promise<void> {
  if (given) (await import('./ImportDialog.tsx')).showImport(given);
}

function mayHoldMaps(item: DataTransferItem): boolean {
  return item.webkitGetAsEntry()?.isDirectory === true || isOfType(item.getAsFile()?.name ?? '', MAP_TYPE);
}

/** It goes first, so that the pictures which come with a map are not offered on their own. */
function takeDroppedMaps(event: DragEvent): void {
  const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === 'file');
  if (!items.some(mayHoldMaps)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!keysAreTaken()) host.droppedMaps(items).then(offerImport).catch(notifyError);
}

export const importingFeature: StudioFeature = {
  commands: [
    {
      id: 'file.import',
      label: 'Import…',
      menu: 'File',
      group: 'open',
      icon: Import,
      run: async () => offerImport(await host.pickMaps()),
    },
  ],
  start: () => addEventListener('drop', takeDroppedMaps, { capture: true }),
};
